import {
  type Random,
  readCorpusSentences,
  readLines,
  readRatedPairs,
  readRows,
  readWritten,
} from "@samesense/datasets";
import { excuseBy } from "../../src/answer/check-answer.js";
import { measureInOrder, measurePair } from "../../src/measure.js";
import type { Settings } from "../../src/settings.js";
import { evidenceOf } from "../../src/verdict/evidence.js";
import { contrastPairs, unrelatedPairs } from "../aligned/contrast-pairs.js";
import { read, readPassage, respaced, type VectorSource } from "../reading.js";
import type { VerdictExample } from "./fit.js";
import type { Labels } from "./learner.js";

interface LabelledPair {
  a: string;
  b: string;
  labels: Labels;
  question?: string;
}

const SAME: Labels = { same: 1, contradicted: 0, stated: [1, 1] };
const CONTRADICTED: Labels = { same: 0, contradicted: 1, stated: [0, 0] };
/** In these, `a` is the premise. */
const LABELS: Record<string, Labels> = {
  same: SAME,
  contradicts: CONTRADICTED,
  different: CONTRADICTED,
  entails: { contradicted: 0, stated: [undefined, 1] },
  neutral: { same: 0, contradicted: 0, stated: [undefined, 0] },
};

const labelled = (name: string): LabelledPair[] =>
  readRows(`pairs/${name}-train.tsv.gz`).map(([a, b, label]) => ({ a, b, labels: LABELS[label] }));

/** The two entailment models' own probabilities are the labels. */
const mined = (): LabelledPair[] =>
  readRows("pairs/mined-train.tsv.gz").map(([a, b, label, entailment, contradiction]) => ({
    a,
    b,
    labels: {
      same: Number(entailment),
      contradicted: Number(contradiction),
      stated: label === "same" ? [1, 1] : undefined,
    },
  }));

const written = (isQuestion: boolean): LabelledPair[] =>
  readWritten("train")
    .filter(([text]) => text.endsWith("?") === isQuestion)
    .flatMap(([text, rewording, nearMiss]) => [
      { a: text, b: rewording, labels: SAME },
      { a: text, b: nearMiss, labels: { same: 0, contradicted: 0.9, stated: [0.1, 0.1] } },
      { a: rewording, b: nearMiss, labels: { same: 0, stated: [0.1, 0.1] } },
    ]);

/** A rewording or a near miss inside a longer answer, which says other things too. */
function padded(random: Random): LabelledPair[] {
  const triples = readWritten("train").filter(([text], index) => index % 2 === 0 && text.endsWith("."));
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

/** One word answers a question that is the rest of its sentence; another word of the same kind does not. */
function shortAnswers(texts: readonly string[], random: Random): LabelledPair[] {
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
function swapped(pairs: readonly string[][], random: Random): LabelledPair[] {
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
      const spoilt =
        b.slice(0, first.start) + second.text + b.slice(first.end, second.start) + first.text + b.slice(second.end);
      return [{ a, b: spoilt, labels: CONTRADICTED }];
    }),
  );
}

const graded = (name: string): LabelledPair[] =>
  readRows(`grading/${name}-train.tsv.gz`).map(([question, a, b, label]) => ({
    a,
    b,
    question,
    labels: { stated: [label === "correct" ? 1 : label.startsWith("partial") ? 0.1 : 0] },
  }));

/** Each task with the importance of one of its pairs. */
function tasks(random: Random): Record<string, [importance: number, pairs: LabelledPair[]]> {
  const sample = <Item>(items: Item[], count: number) => random.shuffle(items).slice(0, count);
  const encyclopaedic = sample(readCorpusSentences(100_000), 8000);
  const everyday = ["tatoeba", "tldr", "medquad", "sgd", "github-policies"].flatMap((name) =>
    sample(readLines(`everyday/${name}.txt.gz`), 1600),
  );
  const paws = readRatedPairs("sts/paws-train.tsv");
  return {
    mined: [0.5, mined()],
    writtenQuestions: [2.5, written(true)],
    writtenStatements: [1.5, written(false)],
    swaps: [
      2,
      swapped(
        paws.filter(({ gold }) => gold).map(({ a, b }) => [respaced(a), respaced(b)]),
        random,
      ),
    ],
    paws: [4, paws.map(({ a, b, gold }) => ({ a: respaced(a), b: respaced(b), labels: gold ? SAME : CONTRADICTED }))],
    condaqa: [5, labelled("condaqa-edits")],
    refutations: [1, labelled("wikifactcheck")],
    tatoeba: [0.4, labelled("tatoeba-paraphrases")],
    descriptions: [0.5, sample(labelled("sgd-x"), 2000)],
    splits: [0.5, labelled("wikisplit")],
    senseless: [0.6, sample(labelled("comve"), 5000)],
    inference: [
      0.5,
      sample(["snli", "snli-counterfactual", "snli-negation", "scitail", "fever-symmetric"].flatMap(labelled), 24_000),
    ],
    contrasts: [
      0.4,
      contrastPairs([...encyclopaedic, ...everyday], random, 2).map(({ a, b, low }) => ({
        a,
        b,
        labels: low >= 0.9 ? SAME : CONTRADICTED,
      })),
    ],
    unrelated: [
      0.5,
      unrelatedPairs([...encyclopaedic, ...everyday], 2000, 0, random).map(({ a, b }) => ({
        a,
        b,
        labels: { ...CONTRADICTED, contradicted: 0 },
      })),
    ],
    graded: [1.5, ["scientsbank", "beetle"].flatMap(graded)],
    padded: [1, padded(random)],
    shortAnswers: [
      0.5,
      shortAnswers(
        sample(
          encyclopaedic.filter(({ length }) => length < 70),
          1200,
        ),
        random,
      ),
    ],
  };
}

const CHUNK_PAIRS = 5000;

export async function verdictExamples(
  settings: Settings,
  source: VectorSource,
  random: Random,
): Promise<VerdictExample[]> {
  const examples: VerdictExample[] = [];
  for (const [task, [importance, pairs]] of Object.entries(tasks(random))) {
    for (let start = 0; start < pairs.length; start += CHUNK_PAIRS) {
      const chunk = pairs.slice(start, start + CHUNK_PAIRS).flatMap((pair) => {
        const [a, b] = [readPassage(pair.a), readPassage(pair.b)];
        return a && b ? [{ ...pair, a, b }] : [];
      });
      await source.prepare(chunk.flatMap(({ a, b }) => [a, b]));
      for (const { a, b, labels, question } of chunk) {
        const pair =
          question === undefined
            ? measurePair(a, b, settings)
            : measureInOrder(a, b, settings, excuseBy(read(question)));
        const stated = pair.isFlipped && labels.stated ? [labels.stated[1], labels.stated[0]] : labels.stated;
        examples.push({ task, evidence: evidenceOf(pair), labels: { ...labels, stated }, importance });
      }
    }
  }
  return examples;
}
