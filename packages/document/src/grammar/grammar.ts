import type { Word } from "../words/word.js";
import { clausesOf } from "./clauses.js";
import { findOperators, type Operator } from "./operators.js";
import { type Roles, rolesOf } from "./roles.js";
import { tenseOf } from "./tense.js";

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
    this.#tenses ??= this.clauseRanges().flatMap(([start, end]) => tenseOf(this.words, start, end) ?? []);
    return this.#tenses;
  }

  clauseRanges(): [start: number, end: number][] {
    const ranges: [number, number][] = [];
    this.clauses.forEach((clause, index) => {
      ranges[clause] ??= [index, index];
      ranges[clause][1]++;
    });
    return ranges;
  }
}
