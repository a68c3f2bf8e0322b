import type { Lexicon } from "../lexicon/lexicon.js";
import { type Links, NO_OWNER } from "../lexicon/links.js";
import type { Pair } from "../text/pair.js";
import type { Range } from "../text/sentence.js";
import { stemOf } from "../text/stem.js";
import { t } from "../tune.js";
import { calendarNames } from "./calendar.js";
import { findLiteral } from "./literals.js";
import { isDateWord } from "./render.js";

/** Finds the translation of each source token in one stored target. */
export class Spots {
  #links: Links | undefined;

  constructor(
    readonly pair: Pair,
    readonly lexicon: Lexicon,
  ) {}

  get links(): Links {
    this.#links ??= this.lexicon.link(this.pair);
    return this.#links;
  }

  /** How sure `of` is, 0 to 1. */
  strength(index: number): number {
    return this.pair.source.tokens[index].kind === "word" ? Math.max(this.links.strengths[index], 0.4) : 1;
  }

  of(index: number): Range[] {
    const { source, target } = this.pair;
    const token = source.tokens[index];
    if (token.kind !== "word") return findLiteral(this.pair, token).ranges.slice(0, 1);
    if (isDateWord(token, source)) {
      const stems = calendarNames(token.form, this.lexicon.language.tag).map(stemOf);
      const name = target.tokens.find(({ key }) => stems.includes(key));
      if (name) return [name];
    }
    const { parts, owners, strengths } = this.links;
    if (strengths[index] >= (token.isContent ? t("spot", 0.15) : t("stopspot", 0.3))) return parts.filter((_, part) => owners[part] === index);
    return token.isContent ? this.#byElimination(index) : [];
  }

  /** The one long word that is left in the target, where this is the one word left in the source. */
  #byElimination(index: number): Range[] {
    const { parts, owners, strengths } = this.links;
    if (this.pair.source.tokens.some(({ isContent }, other) => isContent && other !== index && strengths[other] === 0)) return [];
    const left = parts.filter(({ isContent, text }, part) => isContent && owners[part] === NO_OWNER && text.length >= t("elim", 4));
    return left.length === 1 ? left : [];
  }
}

/** Joins ranges that only spaces or a hyphen keep apart. */
export function runsOf(ranges: readonly Range[], plain: string): Range[] {
  const runs: Range[] = [];
  for (const { start, end } of ranges.toSorted((a, b) => a.start - b.start)) {
    const last = runs.at(-1);
    if (last && /^[ -]*$/.test(plain.slice(last.end, start))) last.end = Math.max(last.end, end);
    else runs.push({ start, end });
  }
  return runs;
}
