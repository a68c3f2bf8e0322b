import { MIN_SAMENESS } from "@samesense/similarity";
import { type Job, step } from "../jobs.js";
import { type Likeness, likenessAt } from "./compare-pairs.js";
import { NO_TEXT } from "./nearest.js";

/** Checking takes time by the square of a group's wordings, so past this many a new group is begun. */
const MAX_WORDINGS = 100;

/** When two texts may share a group. */
export interface Criterion {
  accepts(likeness: Likeness): boolean;
  allowsConflicts: boolean;
  /** Where grouping goes by the score: a text without what many others share. */
  ownTextOf?(text: string): string;
}

export interface Link extends Likeness {
  /** An earlier text. */
  other: number;
}

function* compare(a: string, b: string): Job<Likeness> {
  const found: Likeness[] = [];
  yield [step("pairs", [a, b], (results) => found.push(likenessAt(results, 0)))];
  return found[0];
}

/** Puts each text in turn with the closest representative that it may join. A chain of look-alikes forms no group. */
export class Grouper {
  /** For each text, its representative, which may be itself. */
  readonly representatives: Int32Array;
  readonly scores: Float64Array;
  /** For each representative, one member of each other wording. A newcomer must be in conflict with none. */
  readonly #witnesses = new Map<number, number[]>();

  constructor(
    private readonly texts: readonly string[],
    /** For each text, the first with the same wording, if it is not the first itself. */
    private readonly originals: Int32Array,
    private readonly criterion: Criterion,
  ) {
    this.representatives = Int32Array.from(texts, (_, text) => text);
    this.scores = new Float64Array(texts.length).fill(1);
  }

  /** `links` are the earlier texts that the criterion accepts beside this one. */
  *place(text: number, links: readonly Link[]): Job<void> {
    const choices: Link[] = [];
    for (const other of new Set(links.map((link) => this.representatives[link.other]))) {
      choices.push(
        links.find((link) => link.other === other) ?? {
          other,
          ...(yield* compare(this.texts[text], this.texts[other])),
        },
      );
    }
    for (const choice of choices.sort((x, y) => y.score - x.score || x.other - y.other)) {
      if (!this.criterion.accepts(choice) || !(yield* this.#ownPartsAgree(text, choice))) continue;
      if (!this.criterion.allowsConflicts && !(yield* this.#admit(choice.other, text, links))) continue;
      this.representatives[text] = choice.other;
      this.scores[text] = choice.score;
      return;
    }
  }

  *#ownPartsAgree(text: number, { other, sameness }: Link): Job<boolean> {
    const { ownTextOf, accepts } = this.criterion;
    if (!ownTextOf || sameness >= MIN_SAMENESS) return true;
    const [a, b] = [ownTextOf(this.texts[text]), ownTextOf(this.texts[other])];
    return (a === this.texts[text] && b === this.texts[other]) || (a !== b && accepts(yield* compare(a, b)));
  }

  *#admit(representative: number, text: number, links: readonly Link[]): Job<boolean> {
    const original = this.originals[text];
    if (original !== NO_TEXT && this.representatives[original] === representative) return true;
    const witnesses = this.#witnesses.get(representative) ?? [];
    if (witnesses.length + 1 === MAX_WORDINGS) return false;
    for (const member of witnesses) {
      const likeness =
        links.find(({ other }) => other === member) ?? (yield* compare(this.texts[text], this.texts[member]));
      if (likeness.hasConflict) return false;
    }
    this.#witnesses.set(representative, [...witnesses, text]);
    return true;
  }
}
