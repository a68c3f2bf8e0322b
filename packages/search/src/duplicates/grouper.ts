import type { Analysis, Comparer } from "@samesense/similarity";
import { type Analyzer, cachingAnalyzer } from "../stages/analyses.js";
import { wordingOf } from "./sketch.js";

/** Every member is checked for conflicts with every other up to this many, and from then on each new wording is. */
const ALWAYS_CHECKED = 32;
/** Checking takes time by the square of a group's wordings, so past this many a new group is begun. */
const MAX_WORDINGS = 100;

interface Group {
  /** The members that a newcomer must not be in conflict with. The first is the representative. */
  witnesses: number[];
  wordings: Set<string>;
}

export interface Link {
  /** An earlier text. */
  other: number;
  score: number;
}

/** Puts each text in turn with the closest representative that it may join. A chain of look-alikes forms no group. */
export class Grouper {
  /** For each text, its representative, which may be itself. */
  readonly representatives: Int32Array;
  readonly scores: Float64Array;
  readonly #groups = new Map<number, Group>();
  readonly #analyze: Analyzer;

  constructor(
    private readonly texts: readonly string[],
    private readonly comparer: Comparer,
    private readonly threshold: number,
    private readonly allowConflicts: boolean,
  ) {
    this.representatives = Int32Array.from(texts, (_, text) => text);
    this.scores = new Float64Array(texts.length).fill(1);
    this.#analyze = cachingAnalyzer(comparer);
  }

  /** `links` are the earlier texts that reach the threshold with this one. */
  place(text: number, links: readonly Link[]): void {
    const analysis = this.#analyze(this.texts[text]);
    if (!analysis) return;
    const choices = Array.from(new Set(links.map(({ other }) => this.representatives[other])), (other): Link => {
      const known = links.find((link) => link.other === other);
      return known ?? { other, score: this.comparer.similarity(analysis, this.#comparable(other)) };
    });
    for (const { other, score } of choices.sort((x, y) => y.score - x.score || x.other - y.other)) {
      if (score < this.threshold) return;
      if (!this.allowConflicts && !this.#admit(other, text, analysis)) continue;
      this.representatives[text] = other;
      this.scores[text] = score;
      return;
    }
  }

  #admit(representative: number, text: number, analysis: Analysis): boolean {
    const group = this.#groups.get(representative) ?? {
      witnesses: [representative],
      wordings: new Set([wordingOf(this.comparer.analyze(this.#comparable(representative)))]),
    };
    const agrees = (member: number) => this.comparer.compare(analysis, this.#comparable(member)).conflicts.length === 0;
    const wording = wordingOf(analysis);
    const isKnown = group.wordings.has(wording);
    if (isKnown && group.witnesses.length >= ALWAYS_CHECKED) return agrees(representative);
    if ((!isKnown && group.wordings.size === MAX_WORDINGS) || !group.witnesses.every(agrees)) return false;
    group.witnesses.push(text);
    group.wordings.add(wording);
    this.#groups.set(representative, group);
    return true;
  }

  #comparable(text: number): Analysis | string {
    return this.#analyze(this.texts[text]) ?? this.texts[text];
  }
}
