import { loadMiniLm, type Random, readRatedPairs, type Simd, teacherVectors } from "@samesense/datasets";
import { CONTINUATION } from "../src/pieces.js";
import { readExamples } from "./examples.js";
import type { Lessons } from "./fit.js";
import { fitProjection } from "./projection.js";
import { labelsOfTexts, publicSources, writtenSource } from "./texts.js";

export async function prepareLessons(simd: Simd, random: Random): Promise<Lessons> {
  const teachersPieces = (await loadMiniLm()).pieces().filter((piece) => /^(##)?[a-z0-9]+$|^[!-~]$/.test(piece));
  const sources = [...publicSources(teachersPieces), writtenSource()];
  const texts = sources.flatMap((source) => source.texts);
  const vectors: Int8Array[][] = [];
  for (const source of sources) vectors.push(await teacherVectors(source.texts));
  const project = fitProjection(vectors.flat(), simd, random);
  const examples = readExamples(texts, teachersPieces);
  const labels = labelsOfTexts();
  const positions = new Map(texts.map((text, position) => [text, position]));
  const positionOf = (text: string) => positions.get(text) as number;
  return {
    ...examples,
    rated: readRatedPairs("sts/stsb-train.tsv").map(({ a, b, gold }) => [positionOf(a), positionOf(b), gold / 5]),
    targets: vectors.flat().map(project),
    pieceTargets: (await teacherVectors(examples.pieces.map((piece) => piece.replace(CONTINUATION, "")))).map(project),
    labels: texts.map((text) => labels.get(text) ?? 0),
    repeats: sources.flatMap((source) => source.texts.map(() => source.repeats)),
  };
}
