import {
  type Random,
  readCorpusSentences,
  readLines,
  readRatedPairs,
  readRows,
  readWritten,
  type Triple,
} from "@samesense/datasets";
import { excuseBy } from "../../src/answer/check-answer.js";
import { measureInOrder, measurePair } from "../../src/measure.js";
import type { Settings } from "../../src/settings.js";
import { evidenceOf } from "../../src/verdict/evidence.js";
import { contrastPairs, unrelatedPairs } from "../aligned/contrast-pairs.js";
import { read, readPassage, respaced, type VectorSource } from "../reading.js";
import type { VerdictExample } from "./fit.js";
import { joined, neighbors, padded, shortAnswers, swapped, turned } from "./generated.js";
import { CONTRADICTED, type LabelledPair, SAME } from "./labelled-pair.js";
import type { Labels } from "./learner.js";
import { reopenings } from "./questions.js";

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

const isQuestion = ([text]: readonly string[]) => text.endsWith("?");

const written = (triples: readonly Triple[]): LabelledPair[] =>
  triples.flatMap(([text, rewording, nearMiss]) => [
    { a: text, b: rewording, labels: SAME },
    { a: text, b: nearMiss, labels: { same: 0, contradicted: 0.9, stated: [0.1, 0.1] } },
    { a: rewording, b: nearMiss, labels: { same: 0, stated: [0.1, 0.1] } },
  ]);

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
  const [triples, edits] = [readWritten("train"), readWritten("train", ["edits"])];
  const negations = labelled("condaqa-edits");
  const paws = readRatedPairs("sts/paws-train.tsv");
  return {
    mined: [0.8, mined()],
    writtenQuestions: [1.5, written(triples.filter(isQuestion))],
    writtenStatements: [3, written(triples.filter((triple) => !isQuestion(triple)))],
    edits: [12, written(edits)],
    openings: [1.5, reopenings([...triples, ...triples, ...edits, ...edits, ...edits], random)],
    swaps: [
      2,
      swapped(
        paws.filter(({ gold }) => gold).map(({ a, b }) => [respaced(a), respaced(b)]),
        random,
      ),
    ],
    paws: [5, paws.map(({ a, b, gold }) => ({ a: respaced(a), b: respaced(b), labels: gold ? SAME : CONTRADICTED }))],
    rewordedNegations: [14, negations.filter(({ labels }) => labels === SAME)],
    reversedNegations: [7, negations.filter(({ labels }) => labels !== SAME)],
    refutations: [4, labelled("wikifactcheck")],
    tatoeba: [0.4, labelled("tatoeba-paraphrases")],
    descriptions: [0.5, sample(labelled("sgd-x"), 2000)],
    splits: [1.5, labelled("wikisplit")],
    senseless: [1, sample(labelled("comve"), 5000)],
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
    joined: [
      2,
      joined(
        triples,
        encyclopaedic.filter(({ length }) => length < 120),
        random,
      ),
    ],
    graded: [4, ["scientsbank", "beetle"].flatMap(graded)],
    padded: [1.5, padded(triples, random)],
    neighbors: [
      0.8,
      neighbors([...encyclopaedic.slice(0, 3000), ...everyday, ...triples.map(([text]) => text)], random),
    ],
    turned: [0.5, turned([...everyday, ...triples.map(([text]) => text)], random)],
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
