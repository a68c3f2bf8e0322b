import type { Random, Triple } from "@samesense/datasets";
import { Category, type Word } from "@samesense/document";
import { Pair, pairFeaturesOf } from "../../src/alignment/pair-features.js";
import { entryOf } from "../../src/lexicon/entry.js";
import { read, readPassage, replaced } from "../reading.js";
import { CONTRADICTED, type LabelledPair, SAME } from "./labelled-pair.js";

/** A rewording or a near miss inside a longer answer, which says other things too. */
export function padded(written: readonly Triple[], random: Random): LabelledPair[] {
  const triples = written.filter(([text], index) => index % 2 === 0 && text.endsWith("."));
  return triples.flatMap(([text, rewording, nearMiss]) =>
    [text, rewording, nearMiss].map((answer) => {
      const extra = random.pick(triples)[0].replace(/^./, (initial) => initial.toLowerCase());
      return {
        a: text,
        b: `${answer.replace(/\.$/, "")}, and ${extra}`,
        labels: { same: 0, stated: [Number(answer !== nearMiss), 0] },
      };
    }),
  );
}

/** Several sentences as one, so that many harmless changes stay harmless, and a harmful one is met among them. */
export function joined(written: readonly Triple[], texts: readonly string[], random: Random): LabelledPair[] {
  const triples = written.filter(([text, rewording]) => text.endsWith(".") && rewording.endsWith("."));
  return triples.flatMap(([text, rewording, nearMiss]) => {
    const kept = random.pick(texts);
    const others = [[kept, kept], random.pick(triples)].filter(() => random.next() < 0.7);
    const place = Math.floor(random.next() * (others.length + 1));
    const link = random.pick([", and ", ", but ", ", while ", ", although "]);
    const join = (own: string, side: number) =>
      others
        .map((other) => other[side])
        .toSpliced(place, 0, own)
        .map((part, at) =>
          (at > 0 ? part.replace(/^(?!I\b)./, (initial) => initial.toLowerCase()) : part).replace(/\.$/, ""),
        )
        .join(link)
        .concat(".");
    if (others.length === 0) return [];
    return [
      { a: join(text, 0), b: join(rewording, 1), labels: SAME },
      { a: join(random.pick([text, rewording]), 0), b: join(nearMiss, 1), labels: CONTRADICTED },
    ];
  });
}

/** One word answers a question that is the rest of its sentence; another word of the same kind does not. */
export function shortAnswers(texts: readonly string[], random: Random): LabelledPair[] {
  const sentences = texts
    .map((text) => ({ text, words: read(text).words.filter(({ isContent }) => isContent) }))
    .filter(({ words }) => words.length > 2);
  return sentences.flatMap(({ text, words }) => {
    const key = words[words.length - 1];
    const question = words
      .slice(0, -1)
      .map((word) => word.text)
      .join(" ");
    const others = [random.pick(random.pick(sentences).words), words[0]].filter((word) => word.key !== key.key);
    return [key, random.pick(others)]
      .filter(Boolean)
      .map((word) => ({ a: text, b: word.text, question, labels: { stated: [Number(word === key)] } }));
  });
}

/** A true rewording is spoilt by two of its words trading places, so that a swap is met among harmless changes. */
export function swapped(pairs: readonly string[][], random: Random): LabelledPair[] {
  return pairs.flatMap((pair) =>
    [pair, pair.toReversed()].flatMap(([a, b]) => {
      const { words, grammar } = readPassage(b) ?? {};
      if (!words || !grammar) return [];
      const x = random.pick([...words.keys()].filter((index) => words[index].isContent));
      if (x === undefined) return [];
      const isRival = (y: number) =>
        y > x + 1 &&
        words[y].category === words[x].category &&
        words[y].key !== words[x].key &&
        grammar.governors[y] + grammar.roles[y] !== grammar.governors[x] + grammar.roles[x];
      const y = random.pick([...words.keys()].filter(isRival));
      if (y === undefined) return [];
      const [first, second] = [words[x], words[y]];
      const spoilt = replaced(replaced(b, second, first.text), first, second.text);
      return [{ a, b: spoilt, labels: CONTRADICTED }];
    }),
  );
}

const NEIGHBOR_COUNT = 4;
const MIN_NEIGHBOR_COSINE = 0.4;

/** A word gives way to one that has a like vector and is no known synonym: "weekly" for "daily". A few are synonyms still. */
export function neighbors(texts: readonly string[], random: Random): LabelledPair[] {
  const isPlain = (word: Word) => word.category <= Category.Adverb && word.text === word.key && !word.isStopWord;
  const sentences = texts.map((text) => ({ text, words: read(text).words.filter(isPlain) }));
  const stock = [...new Set(sentences.flatMap(({ words }) => words.map(({ term }) => entryOf(term))))];
  return sentences.flatMap(({ text, words }) => {
    const word = random.pick(words);
    if (!word) return [];
    const own = entryOf(word.term);
    const nearest = stock
      .filter(({ category, key, vector }) => category === own.category && key !== own.key && vector.isListed)
      .map((entry) => ({ entry, cosine: own.vector.cosine(entry.vector, MIN_NEIGHBOR_COSINE) }))
      .filter(({ cosine }) => cosine >= MIN_NEIGHBOR_COSINE)
      .sort((x, y) => y.cosine - x.cosine);
    const chosen = random.pick(nearest.slice(0, NEIGHBOR_COUNT));
    if (!chosen) return [];
    const features = pairFeaturesOf(own, chosen.entry, chosen.cosine);
    const mayBeSynonym = features[Pair.synonym] + features[Pair.similar] + features[Pair.listedSynonym] > 0;
    const labels = { same: 0.1, contradicted: 0.7, stated: features[Pair.hypernym] > 0 ? undefined : [0.1, 0.1] };
    return mayBeSynonym ? [] : [{ a: text, b: replaced(text, word, chosen.entry.key), labels }];
  });
}

const CONTRASTS = [
  "to from",
  "to by",
  "for against",
  "for from",
  "on off",
  "between within",
  "when before",
  "my your",
  "all any",
]
  .map((pair) => pair.split(" "))
  .flatMap((pair) => [pair, pair.toReversed()]);

/** One small word turns a sentence round. */
export function turned(texts: readonly string[], random: Random): LabelledPair[] {
  return texts.flatMap((text) => {
    const changes = read(text).words.flatMap((word) =>
      CONTRASTS.filter(([own]) => own === word.text && word.pos !== "PART").map(([, by]) => replaced(text, word, by)),
    );
    return changes.length > 0 ? [{ a: text, b: random.pick(changes), labels: CONTRADICTED }] : [];
  });
}
