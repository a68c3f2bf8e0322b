import type { SearchStages } from "../stages/stages.js";
import { Dictionary, IntList, IntLists } from "./lists.js";

/** The passages of a run of texts, in a few flat arrays: cheap to send between threads, and to save. */
export interface PassageBatch {
  terms: string[];
  /** Each passage's positions in `terms`, as `IntLists`. */
  passageTerms: Int32Array;
  passageBounds: Int32Array;
  /** Three numbers for each passage: the position of its text, its start and its end. */
  passagePlaces: Int32Array;
}

export const PLACE_FIELDS = 3;

export function readPassages(stages: SearchStages, texts: readonly string[]): PassageBatch {
  const dictionary = new Dictionary();
  const lists = new IntLists();
  const places = new IntList();
  texts.forEach((text, position) => {
    for (const { start, end, terms } of stages.passagesOf(text)) {
      for (const term of terms) lists.values.push(dictionary.intern(term));
      lists.close();
      places.push(position);
      places.push(start);
      places.push(end);
    }
  });
  return {
    terms: dictionary.strings,
    passageTerms: lists.values.view(),
    passageBounds: lists.bounds.view(),
    passagePlaces: places.view(),
  };
}
