import type { SearchStages } from "../stages/stages.js";
import type { RecordFormat } from "../types.js";
import { Dictionary, IntList, IntLists } from "./lists.js";
import { type VectorSections, VectorStore } from "./vector-store.js";

/** The passages of a run of texts, in a few flat arrays: cheap to send between threads, and to save. */
export interface PassageBatch extends VectorSections {
  terms: string[];
  /** Paths of headings, each as JSON. */
  paths: string[];
  /** Each passage's positions in `terms`, as `IntLists`. */
  passageTerms: Int32Array;
  passageBounds: Int32Array;
  /** Four numbers for each passage: the position of its text, its start, its end, and its position in `paths` or -1. */
  passagePlaces: Int32Array;
}

export const PLACE_FIELDS = 4;
export const NO_PATH = -1;

export function readPassages(
  stages: SearchStages,
  texts: readonly string[],
  formats: readonly (RecordFormat | undefined)[] = [],
): PassageBatch {
  const dictionary = new Dictionary();
  const paths = new Dictionary();
  const lists = new IntLists();
  const places = new IntList();
  const vectors = new VectorStore(stages.encoder.dimensions);
  texts.forEach((text, position) => {
    for (const { start, end, terms, headings, vector } of stages.passagesOf(text, formats[position])) {
      for (const term of terms) lists.values.push(dictionary.intern(term));
      lists.close();
      places.push(position);
      places.push(start);
      places.push(end);
      places.push(headings.length > 0 ? paths.intern(JSON.stringify(headings)) : NO_PATH);
      vectors.push(vector);
    }
  });
  return {
    terms: dictionary.strings,
    paths: paths.strings,
    passageTerms: lists.values.view(),
    passageBounds: lists.bounds.view(),
    passagePlaces: places.view(),
    ...vectors.toSections(),
  };
}
