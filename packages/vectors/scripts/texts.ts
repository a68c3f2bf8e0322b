import {
  CORPUS_FILES,
  readLines,
  readRows,
  readTreebank,
  readWritten,
  seededRandom,
  trainingFiles,
} from "@samesense/datasets";
import { glossOf, synsetCount, synsetWords, wordAt, wordCount } from "@samesense/wordnet";

/** Texts of one kind, and how many times an epoch shows each. */
export interface Source {
  name: string;
  texts: string[];
  repeats: number;
}

const source = (name: string, texts: string[], repeats = 1): Source => ({ name, texts: [...new Set(texts)], repeats });
const sample = (texts: string[], count: number) => seededRandom(1).shuffle(texts).slice(0, count);
const columnsOf = (files: string[], columns: number) =>
  files.flatMap((name) => readRows(name).flatMap((row) => row.slice(0, columns)));

function glosses(): Source[] {
  const random = seededRandom(1);
  const definitions: string[] = [];
  const examples: string[] = [];
  for (let synset = 0; synset < synsetCount(); synset++) {
    const [definition, ...quoted] = glossOf(synset).split(/[;:] "/);
    definitions.push(`${wordAt(random.pick([...synsetWords(synset)]))}: ${definition}`);
    examples.push(...quoted.map((example) => example.split('"')[0]));
  }
  return [source("definitions", sample(definitions, 80_000)), source("examples", examples)];
}

function corpus(): Source[] {
  const paragraphs = sample(CORPUS_FILES.flatMap(readLines), 160_000);
  const sentences = paragraphs.slice(20_000).flatMap((paragraph) => paragraph.split(/(?<=[.?!]) (?=[A-Z])/));
  const fitting = (texts: string[], min: number, max: number) =>
    texts.filter(({ length }) => length >= min && length <= max);
  return [
    source("paragraphs", fitting(paragraphs.slice(0, 20_000), 200, 900), 2),
    source("sentences", sample(fitting(sentences, 20, 200), 230_000)),
  ];
}

/** All the public text that the table learns from. No part of a dev set is in it. */
export function publicSources(pieces: readonly string[]): Source[] {
  const dictionary = Array.from({ length: wordCount() }, (_, id) => wordAt(id)).filter((word) => /^[a-z]+$/.test(word));
  const pairFiles = trainingFiles("pairs").filter((name) => !name.includes("mined"));
  return [
    source("words", [...pieces.map((piece) => piece.replace("##", "")), ...dictionary]),
    source("intents", columnsOf(trainingFiles("intents"), 1), 6),
    source("rated", columnsOf(trainingFiles("sts"), 2), 2),
    source("answers", columnsOf(trainingFiles("grading"), 3)),
    source(
      "web",
      readTreebank("ud/ewt-train.conllu.gz").map(({ text }) => text),
      2,
    ),
    ...trainingFiles("everyday").map((name) => source(name, readLines(name))),
    source("pairs", columnsOf(pairFiles, 2)),
    ...glosses(),
    ...corpus(),
  ];
}

export const writtenSource = (): Source => source("written", readWritten("train").flat(), 4);

/** A number for each text that is known to say what some other does: the same intent, or a rewording. */
export function labelsOfTexts(): Map<string, number> {
  const intents = trainingFiles("intents").filter((name) => !name.includes("snips"));
  const groups = new Map<string, string[]>();
  for (const [text, intent] of intents.flatMap(readRows)) groups.set(intent, [...(groups.get(intent) ?? []), text]);
  const rewordings = [...readWritten("train"), ...readRows("pairs/sgd-x-train.tsv.gz")].map((row) => row.slice(0, 2));
  return new Map([...groups.values(), ...rewordings].flatMap((texts, group) => texts.map((text) => [text, group + 1])));
}
