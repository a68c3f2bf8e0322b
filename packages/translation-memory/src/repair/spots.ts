import type { Lexicon } from "../lexicon/lexicon.js";
import { type Links, NO_OWNER } from "../lexicon/links.js";
import { isCapitalized } from "../text/case.js";
import type { Pair } from "../text/pair.js";
import type { Range } from "../text/sentence.js";
import { stemOf } from "../text/stem.js";
import { findLiteral } from "./literals.js";
import { calendarNames, countryName, isDateWord } from "./locale-names.js";

const MIN_FUNCTION_WORD_STRENGTH = 0.3;
const LONG_WORD = 4;
/** For a word found without a link: by elimination, or by its name in the locale. */
const UNLINKED_STRENGTH = 0.4;

/** Finds the translation of each source token in one stored target. */
export class Spots {
  #links: Links | undefined;
  readonly #found: Range[][] = [];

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
    return this.pair.source.tokens[index].kind === "word" ? this.links.strengths[index] || UNLINKED_STRENGTH : 1;
  }

  of(index: number): Range[] {
    this.#found[index] ??= this.#find(index);
    return this.#found[index];
  }

  #find(index: number): Range[] {
    const { source, target } = this.pair;
    const token = source.tokens[index];
    if (token.kind !== "word") return findLiteral(this.pair, token).ranges.slice(0, 1);
    if (isDateWord(token, source)) {
      const stems = calendarNames(token.form, this.lexicon.language.tag).map(stemOf);
      const name = target.tokens.find(({ key }) => stems.includes(key));
      if (name) return [name];
    }
    const country = isCapitalized(token.text) ? this.#country(index) : undefined;
    if (country) return [country];
    const { parts, owners, strengths } = this.links;
    if (strengths[index] > (token.isContent ? 0 : MIN_FUNCTION_WORD_STRENGTH))
      return parts.filter((_, part) => owners[part] === index);
    return token.isContent ? this.#byElimination(index) : [];
  }

  /** The target's name for the country that this word is, or is the first or second word of. */
  #country(index: number): Range | undefined {
    const { source, target } = this.pair;
    for (const [first, last] of [
      [index, index + 1],
      [index - 1, index],
      [index, index],
    ]) {
      const english =
        source.tokens[first] &&
        source.tokens[last] &&
        source.plain.slice(source.tokens[first].start, source.tokens[last].end);
      const name = english && countryName(english, this.lexicon.language.tag);
      if (!name) continue;
      const start = target.tokens.find((token) => target.plain.startsWith(name, token.start))?.start;
      const end = target.tokens.find((token) => start !== undefined && token.end >= start + name.length)?.end;
      if (start !== undefined && end !== undefined) return { start, end };
    }
    return undefined;
  }

  /** The one long word that is left in the target, where this is the one word left in the source. */
  #byElimination(index: number): Range[] {
    const { parts, owners, strengths } = this.links;
    if (this.pair.source.tokens.some(({ isContent }, other) => isContent && other !== index && strengths[other] === 0))
      return [];
    const left = parts.filter(
      ({ isContent, text }, part) => isContent && owners[part] === NO_OWNER && text.length >= LONG_WORD,
    );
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
