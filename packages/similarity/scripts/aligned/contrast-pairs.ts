import type { Random, RatedPair } from "@samesense/datasets";
import { linkedWords, synsetWords, wordAt } from "@samesense/wordnet";
import { AnalyzedText } from "../../src/analysis/analysis.js";
import type { Word } from "../../src/analysis/word.js";
import { likelySenses } from "../../src/lexicon/sense-links.js";
import { Category } from "../../src/lexicon/term.js";
import { DEFAULT_SETTINGS } from "../../src/settings.js";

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
}

interface Stock {
  random: Random;
  /** Plain words of each category, to swap in. */
  words: Map<Category, Word[]>;
}

type Rewrite = (sentence: Sentence, stock: Stock) => string | undefined;

const replaced = (text: string, { start, end }: { start: number; end: number }, by: string) =>
  text.slice(0, start) + by + text.slice(end);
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
  (word) => word.category <= Category.Adverb && !word.isStopWord && word.term.senses.length > 0,
  ({ term }, { random }) => {
    const { synset } = term.senses[0];
    const sharesFirstSense = (id: number) => id !== term.wordId && likelySenses(id, undefined)[0].synset === synset;
    const id = random.pick([...synsetWords(synset)].filter(sharesFirstSense));
    return id === undefined ? undefined : wordAt(id);
  },
);

const antonym = ofWord(
  (word) => word.category >= Category.Verb && word.category <= Category.Adverb && word.term.senses.length > 0,
  ({ term }) => {
    const link = linkedWords(term.wordId, "antonym").find(({ fromSynset }) => fromSynset === term.senses[0].synset);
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
  (word) => word.value !== undefined && word.value > 1,
  (word, { random }) => String(Math.round((word.value as number) * (1.2 + 3 * random.next())) + 1),
);
const otherName = ofWord((word) => word.category === Category.Name, another);
const otherWord = ofWord((word) => word.category <= Category.Verb && !word.isStopWord, another);
const otherFunctionWord = ofWord(
  (word) => word.category === Category.Question || (word.category === Category.Pronoun && word.role === "agent"),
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

const swappedRoles: Rewrite = ({ text, words }) => {
  const isHead = (word: Word) => word.category === Category.Noun || word.category === Category.Name;
  const agent = words.find(
    (word) => word.role === "agent" && isHead(word) && words[word.governor]?.category === Category.Verb,
  );
  const patient = words.find((word) => word.role === "patient" && isHead(word) && word.governor === agent?.governor);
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

const reversedList: Rewrite = ({ text, words }) => {
  const and = words.findIndex(
    (word, index) =>
      word.key === "and" &&
      words[index - 1]?.isContent &&
      words[index - 1].role !== "" &&
      words[index - 1].role === words[index + 1]?.role &&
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
  (word) => word.category === Category.Verb && word.term.senses.length > 0,
  ({ term }, { random }) => {
    const nouns = linkedWords(term.wordId, "derivation")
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
export function contrastPairs(texts: readonly string[], random: Random): BoundedPair[] {
  const sentences = texts.map((text): Sentence => {
    const analysis = new AnalyzedText(text, DEFAULT_SETTINGS);
    return { text, words: analysis.grammar && analysis.words };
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
      if (b !== undefined && pairs.push({ a: sentence.text, b, low, high }) === count) break;
    }
    return pairs;
  });
}

export function unrelatedPairs(texts: readonly string[], count: number, high: number, random: Random): BoundedPair[] {
  return Array.from({ length: count }, () => ({ a: random.pick(texts), b: random.pick(texts), low: 0, high }));
}

const MAX_SENTENCES = 10;
const PARAGRAPH_TOLERANCE = 0.04;

/** Paragraphs made of rated pairs of about the same rating, whose rating is the mean of theirs. */
export function paragraphPairs(rated: readonly RatedPair[], count: number, random: Random): BoundedPair[] {
  const closed = (text: string) => (/[.?!]"?$/.test(text) ? text : `${text}.`);
  return Array.from({ length: count }, () => {
    const level = 1.2 * random.next() - 0.1;
    const pool = rated.filter(({ gold }) => Math.abs(gold - level) < 0.25);
    const parts = Array.from({ length: 2 + Math.floor(random.next() * (MAX_SENTENCES - 1)) }, () => random.pick(pool));
    const size = ({ a, b }: RatedPair) => a.length + b.length;
    const gold =
      parts.reduce((sum, part) => sum + part.gold * size(part), 0) / parts.reduce((sum, part) => sum + size(part), 0);
    const order = random.next() < 0.5 ? parts : random.shuffle([...parts]);
    return {
      a: parts.map(({ a }) => closed(a)).join(" "),
      b: order.map(({ b }) => closed(b)).join(" "),
      low: gold - PARAGRAPH_TOLERANCE,
      high: gold + PARAGRAPH_TOLERANCE,
    };
  });
}
