import { readCorpusSentences, readTreebank, type TreebankSentence, type TreebankWord } from "@samesense/datasets";
import { normalize, type TaggedSpan } from "@samesense/normalizer";
import { tokenize } from "@samesense/tokenizer";
import compromise from "compromise";
import model from "wink-eng-lite-web-model";
import winkNLP from "wink-nlp";
import type { Suite } from "../suite.js";
import { ratesOf } from "../timing.js";

interface Lemma {
  start: number;
  end: number;
  lemma: string;
}

type Lemmatizer = (text: string) => Lemma[];

const DEV_FILE = "ud/ewt-dev.conllu.gz";

const singleWords = (text: string) => tokenize(text, { phrases: false });
const ours: Lemmatizer = (text) => normalize(singleWords(text));

/** The peers' words are found again in the text, as wink-nlp gives no offsets. */
function located(text: string, words: string[], lemmas: string[]): Lemma[] {
  let end = 0;
  return words.map((word, i) => {
    const start = Math.max(end, text.indexOf(word, end));
    end = start + word.length;
    return { start, end, lemma: lemmas[i] };
  });
}

function peers(): Record<string, Lemmatizer> {
  const wink = winkNLP(model, ["sbd", "pos"]);
  return {
    "wink-nlp": (text) => {
      const tokens = wink.readDoc(text).tokens();
      // Its declarations do not let `out` take `its.lemma`, which its documentation does.
      return located(text, tokens.out(), tokens.out(wink.its.lemma as typeof wink.its.value));
    },
    compromise: (text) => {
      const terms: { text: string; normal: string; root?: string }[] = compromise(text).compute("root").termList();
      return located(
        text,
        terms.map((term) => term.text),
        terms.map((term) => term.root ?? term.normal),
      );
    },
  };
}

const isContentWord = ({ pos }: TreebankWord) => ["NOUN", "VERB", "ADJ", "ADV"].includes(pos);
const isInflected = (word: TreebankWord) => isContentWord(word) && word.form.toLowerCase() !== word.lemma.toLowerCase();

/** Percentages right, ignoring case. A word is wrong unless a token has its exact span. */
function accuracy(sentences: TreebankSentence[], lemmasOf: (sentence: TreebankSentence) => Lemma[]) {
  const marks = sentences.flatMap((sentence) => {
    const found = new Map(lemmasOf(sentence).map(({ start, end, lemma }) => [`${start} ${end}`, lemma.toLowerCase()]));
    return sentence.words
      .filter(({ lemma }) => lemma !== "_")
      .map((word) => ({ word, isRight: found.get(`${word.start} ${word.end}`) === word.lemma.toLowerCase() }));
  });
  return [() => true, isContentWord, isInflected].map((counts) => {
    const counted = marks.filter(({ word }) => counts(word));
    return (100 * counted.filter(({ isRight }) => isRight).length) / counted.length;
  });
}

const withGoldTags = ({ words }: TreebankSentence) =>
  normalize(words.map(({ form, start, end, pos }) => ({ text: form, start, end, pos: pos as TaggedSpan["pos"] })));

export const suite: Suite = {
  async floors() {
    const [all, , inflected] = accuracy(readTreebank(DEV_FILE), ({ text }) => ours(text));
    return [
      { name: "lemmas, EWT dev", value: all, atLeast: 98 },
      { name: "lemmas of inflected words, EWT dev", value: inflected, atLeast: 93.5 },
    ];
  },

  async tables() {
    const tools = { "samesense (tokenize, normalize)": ours, ...peers() };
    const texts = readCorpusSentences(15_000);
    const rates: Record<string, number> = ratesOf(texts.slice(0, 5000), tools);
    const { alone } = ratesOf(texts.slice(5000).map(singleWords), { alone: normalize });
    const dev = readTreebank(DEV_FILE);
    const unchanged = ({ text }: TreebankSentence) =>
      singleWords(text).map((token) => ({ ...token, lemma: token.text }));
    return [
      {
        title: "Lemmas: % right on UD English EWT dev, from raw text (compromise has no punctuation tokens)",
        columns: ["Tool", "All words", "Nouns, verbs, adjectives, adverbs", "Those that change", "Sentences a second"],
        rows: [
          ...Object.entries(tools).map(([name, tool]) => [
            name,
            ...accuracy(dev, ({ text }) => tool(text)),
            rates[name],
          ]),
          ["normalize alone, on gold tokens and tags", ...accuracy(dev, withGoldTags), alone],
          ["The word itself (baseline)", ...accuracy(dev, unchanged), ""],
        ],
      },
    ];
  },
};
