import { type Random, readTreebank } from "@samesense/datasets";
import { TAGS } from "../src/layout.js";
import { forEachSentence } from "../src/sentences.js";
import type { Word } from "../src/word.js";
import { generateSentences, type TaggedText } from "./templates.js";

export interface Example {
  words: Word[];
  /** -1 where the treebank splits the text otherwise. */
  tags: number[];
}

/** The model learns from the tokenizer's own tokens, so that it meets in training what it meets in use. */
function examplesOf({ text, words: gold }: TaggedText): Example[] {
  const tagAt = new Map(gold.map(({ start, end, pos }) => [`${start} ${end}`, (TAGS as string[]).indexOf(pos)]));
  const examples: Example[] = [];
  forEachSentence(text, undefined, ({ tokens, words }) => {
    examples.push({ words, tags: tokens.map(({ start, end }) => tagAt.get(`${start} ${end}`) ?? -1) });
  });
  return examples;
}

const titleCase = (text: string) =>
  text.replace(/(?<![\w'’])(?!(?:an?|the|of|to|in|on|for|and|or)\b)[a-z]|^[a-z]/g, (letter) => letter.toUpperCase());

/** The sentence as it is, or as people also type it: in one case, in title case, or without its end mark. */
function retyped(sentence: TaggedText, random: Random): TaggedText {
  const draw = random.next();
  let text = random.next() < 0.15 ? sentence.text.replace(/[.?]$/, "") : sentence.text;
  if (draw < 0.15) text = text.toLowerCase();
  else if (draw < (sentence.words.length < 10 ? 0.3 : 0.18)) text = titleCase(text);
  return { text, words: sentence.words };
}

/** Gives a function that draws one epoch's examples. */
export function exampleSource(random: Random): () => Example[] {
  const treebank = readTreebank("ud/ewt-train.conllu.gz");
  return () => {
    const sentences = [...treebank, ...generateSentences(3500, random)];
    return random.shuffle(sentences.flatMap((sentence) => examplesOf(retyped(sentence, random))));
  };
}
