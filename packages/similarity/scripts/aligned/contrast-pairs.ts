import type { Random } from "@samesense/datasets";
import { Category, type Grammar, type Word } from "@samesense/document";
import { linkedWords, synsetWords, wordAt } from "@samesense/wordnet";
import { entryOf } from "../../src/lexicon/entry.js";
import { likelySenses } from "../../src/lexicon/sense-links.js";
import { readPassage, replaced } from "../reading.js";

/** A pair whose score should lie from `low` to `high`. */
export interface BoundedPair {
  a: string;
  b: string;
  low: number;
  high: number;
}

interface Sentence {
  text: string;
  words: readonly Word[];
  grammar: Grammar;
}

interface Stock {
  random: Random;
  /** Plain words of each category, to swap in. */
  words: Map<Category, Word[]>;
}

type Rewrite = (sentence: Sentence, stock: Stock) => string | undefined;

const isPlain = (word: Word) => word.text === word.key;

/** Rewrites one word that passes `test`, chosen at random. */
const ofWord =
  (
    test: (word: Word, index: number, words: readonly Word[]) => boolean,
    rewrite: (word: Word, stock: Stock) => string | undefined,
  ): Rewrite =>
  ({ text, words }, stock) => {
    const word = stock.random.pick(words.filter(test));
    const by = word && rewrite(word, stock);
    return by === undefined || by === word.text ? undefined : replaced(text, word, by);
  };

const another = (word: Word, { random, words }: Stock) => random.pick(words.get(word.category) ?? [])?.text;

const synonym = ofWord(
  (word) => word.category <= Category.Adverb && !word.isStopWord && entryOf(word.term).senses.length > 0,
  ({ term }, { random }) => {
    const { synset } = entryOf(term).senses[0];
    const sharesFirstSense = (id: number) =>
      id !== entryOf(term).wordId && likelySenses(id, undefined)[0].synset === synset;
    const id = random.pick([...synsetWords(synset)].filter(sharesFirstSense));
    return id === undefined ? undefined : wordAt(id);
  },
);

const antonym = ofWord(
  (word) => word.category >= Category.Verb && word.category <= Category.Adverb && entryOf(word.term).senses.length > 0,
  ({ term }) => {
    const link = linkedWords(entryOf(term).wordId, "antonym").find(
      ({ fromSynset }) => fromSynset === entryOf(term).senses[0].synset,
    );
    return link && wordAt(link.word);
  },
);

const negation = ofWord(
  (word, index, words) =>
    (word.category === Category.Auxiliary || word.category === Category.Modal) &&
    words[index + 1]?.isContent &&
    /^[a-z]{2,}$/.test(word.text),
  (word) => `${word.text} not`,
);

const otherNumber = ofWord(
  (word) => word.value?.kind === "number" && Number(word.key) > 1,
  (word, { random }) => String(Math.round(Number(word.key) * (1.2 + 3 * random.next())) + 1),
);
const otherName = ofWord((word) => word.category === Category.Name, another);
const otherWord = ofWord((word) => word.category <= Category.Verb && !word.isStopWord, another);
const otherFunctionWord = ofWord(
  (word) => word.category === Category.Question || /^(?:i|you|he|she|we|they)$/.test(word.lower),
  another,
);
const otherPreposition = ofWord(
  (word) => word.category === Category.Preposition && word.key !== "of",
  (_, { random }) =>
    random.pick(["from", "for", "before", "after", "under", "against", "behind", "near", "by", "until"]),
);
const droppedArticle = ofWord(
  (word) => word.key === "the" || word.key === "a",
  () => "",
);

const swappedRoles: Rewrite = ({ text, words, grammar: { roles, governors } }) => {
  const isHead = (word: Word) => word.category === Category.Noun || word.category === Category.Name;
  const agent = words.find(
    (word, at) => roles[at] === "agent" && isHead(word) && words[governors[at]]?.category === Category.Verb,
  );
  const patient = words.find(
    (word, at) => roles[at] === "patient" && isHead(word) && agent && governors[at] === governors[words.indexOf(agent)],
  );
  if (!agent || !patient || patient.start < agent.start) return undefined;
  return replaced(replaced(text, patient, agent.text), agent, patient.text);
};

const SIMPLE_PROGRESSIVE = /^((?:An?|The) [a-z ]+) is ([a-z]+)ing ((?:an?|the) [a-z]+)\.$/;
const passive: Rewrite = ({ text, words }) => {
  const [, agent, stem, patient] = SIMPLE_PROGRESSIVE.exec(text) ?? [];
  const verb = words.find((word) => word.text === `${stem}ing`);
  return verb && `${patient} is being ${verb.key.replace(/e$/, "")}ed by ${agent.toLowerCase()}.`;
};

/** "He left on Monday" to "On Monday, he left". */
const frontedPhrase: Rewrite = ({ text, words }) => {
  const preposition = words.findLast((word) => /^(in|on|at|after|during|for)$/.test(word.text));
  if (!preposition || preposition.start < text.length / 2) return undefined;
  return `${text.slice(preposition.start).replace(/\.$/, "")}, ${text.slice(0, preposition.start - 1)}.`;
};

const reversedList: Rewrite = ({ text, words, grammar: { roles } }) => {
  const and = words.findIndex(
    (word, index) =>
      word.key === "and" &&
      words[index - 1]?.isContent &&
      roles[index - 1] !== "" &&
      roles[index - 1] === roles[index + 1] &&
      words[index - 1].category === words[index + 1].category,
  );
  return and < 0
    ? undefined
    : replaced(replaced(text, words[and + 1], words[and - 1].text), words[and - 1], words[and + 1].text);
};

/** "From Leeds to York" to "to York from Leeds". */
const reorderedPhrases: Rewrite = ({ text }) => {
  const reordered = text.replace(
    / ((?:from|in|on|with|to|at)(?: \w+){1,3}) ((?:from|in|on|with|to|at)(?: \w+){1,3})\.?$/,
    " $2 $1.",
  );
  return reordered === text ? undefined : reordered;
};

const LIGHT_OPENINGS = [
  "I think",
  "It is true that",
  "Well,",
  "Actually,",
  "Please note that",
  "So",
  "You can see that",
  "Basically,",
  "It turns out that",
];
const lightOpening: Rewrite = ({ text }, { random }) =>
  `${random.pick(LIGHT_OPENINGS)} ${text.replace(/^(An?|The) /, (article) => article.toLowerCase())}`;

/** "They discussed X" to "they had a discussion of X". */
const nominalized = ofWord(
  (word) => word.category === Category.Verb && entryOf(word.term).senses.length > 0,
  ({ term }, { random }) => {
    const nouns = linkedWords(entryOf(term).wordId, "derivation")
      .map((link) => wordAt(link.word))
      .filter((noun) => /(ion|ment|al|ure|ance)$/.test(noun));
    return nouns.length > 0 ? `${random.pick(["made", "gave", "had", "did"])} the ${random.pick(nouns)} of` : undefined;
  },
);

const REWRITES: [rewrite: Rewrite, count: number, low: number, high: number][] = [
  [synonym, 700, 0.94, 1],
  [passive, 80, 0.95, 1],
  [frontedPhrase, 400, 0.94, 1],
  [reorderedPhrases, 200, 0.92, 1],
  [droppedArticle, 150, 0.95, 1],
  [lightOpening, 250, 0.9, 1],
  [nominalized, 300, 0.9, 1],
  [negation, 400, 0.4, 0.62],
  [antonym, 400, 0.3, 0.6],
  [otherNumber, 200, 0.4, 0.68],
  [otherName, 300, 0.3, 0.66],
  [swappedRoles, 400, 0.35, 0.58],
  [otherWord, 600, 0.2, 0.76],
  [otherFunctionWord, 300, 0.5, 0.8],
  [otherPreposition, 300, 0.5, 0.82],
  [reversedList, 150, 0.94, 1],
];

/** Sentences beside rewritings that keep their meaning, or that change it with as few words as possible. */
export function contrastPairs(texts: readonly string[], random: Random, multiple = 1): BoundedPair[] {
  const sentences = texts.flatMap((text): Sentence[] => {
    const passage = readPassage(text);
    return passage ? [{ text, words: passage.words, grammar: passage.grammar }] : [];
  });
  const words = new Map<Category, Word[]>();
  for (const word of sentences.flatMap((sentence) => sentence.words)) {
    if (!words.has(word.category)) words.set(word.category, []);
    if (isPlain(word) || word.category === Category.Name) words.get(word.category)?.push(word);
  }
  return REWRITES.flatMap(([rewrite, count, low, high]) => {
    const pairs: BoundedPair[] = [];
    for (const sentence of random.shuffle([...sentences])) {
      const b = rewrite(sentence, { random, words });
      if (b !== undefined && pairs.push({ a: sentence.text, b, low, high }) === multiple * count) break;
    }
    return pairs;
  });
}

export function unrelatedPairs(texts: readonly string[], count: number, high: number, random: Random): BoundedPair[] {
  return Array.from({ length: count }, () => ({ a: random.pick(texts), b: random.pick(texts), low: 0, high }));
}
