import type { TranslationUnit } from "@samesense/core";
import type { Language } from "../language.js";
import { readSource } from "./english.js";
import { type Gist, gistOf } from "./gist.js";
import type { Sentence } from "./sentence.js";
import { readTarget } from "./target.js";

/** Longer texts match only when identical, since comparing and repairing take quadratic time. */
export const MAX_REPAIR_LENGTH = 2000;

export interface Pair {
  source: Sentence;
  target: Sentence;
  gist: Gist;
}

export const isRepairable = ({ source, target }: TranslationUnit) =>
  source.length <= MAX_REPAIR_LENGTH && target.length <= 3 * MAX_REPAIR_LENGTH;

export function readPair(unit: TranslationUnit, language: Language): Pair {
  const source = readSource(unit.source);
  return { source, target: readTarget(unit.target, source, language), gist: gistOf(source) };
}
