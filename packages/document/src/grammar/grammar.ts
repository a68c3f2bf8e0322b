import type { Word } from "../words/word.js";
import { clausesOf } from "./clauses.js";
import { findOperators, type Operator } from "./operators.js";
import { type Roles, rolesOf } from "./roles.js";
import { tensesOf } from "./tense.js";

/** How a run of words hangs together. Indexes are into `words`, and each part is worked out on first use. */
export class Grammar {
  /** The number of each word's clause. */
  readonly clauses: readonly number[];
  #roles: Roles | undefined;
  #operators: Operator[] | undefined;
  #tenses: Operator[] | undefined;

  constructor(readonly words: readonly Word[]) {
    this.clauses = clausesOf(words);
  }

  /** `agent`, `patient`, `modifier`, a preposition, or "" for a word that has no role. */
  get roles(): readonly string[] {
    this.#roles ??= rolesOf(this.words, this.clauses);
    return this.#roles.roles;
  }

  /** The word that each attaches to, or -1. */
  get governors(): readonly number[] {
    this.#roles ??= rolesOf(this.words, this.clauses);
    return this.#roles.governors;
  }

  /** What the small words say, in order. */
  get operators(): readonly Operator[] {
    this.#operators ??= findOperators(this.words);
    return this.#operators;
  }

  /** One for each clause that has a tense. */
  get tenses(): readonly Operator[] {
    this.#tenses ??= tensesOf(this.words, this.clauses);
    return this.#tenses;
  }

  clauseRanges(): [start: number, end: number][] {
    const ranges: [number, number][] = [];
    const { clauses } = this;
    for (let start = 0, end = 0; start < clauses.length; start = end) {
      while (end < clauses.length && clauses[end] === clauses[start]) end++;
      ranges.push([start, end]);
    }
    return ranges;
  }
}
