import type { Lexicon } from "../lexicon/lexicon.js";
import { type Links, NO_OWNER } from "../lexicon/links.js";
import { objectEnd } from "../text/english.js";
import type { Pair } from "../text/pair.js";
import { type Range, type Token, withQuotes } from "../text/sentence.js";
import { MIN_LIKENESS, soundLikeness } from "../text/sound.js";
import { stemOf } from "../text/stem.js";
import { isPostposition } from "./hindi.js";
import { findLiteral } from "./literals.js";
import { calendarNames, isDateWord, placeName } from "./locale-names.js";
import { postpositionAfter, postpositionFor } from "./postpositions.js";

const MIN_FUNCTION_WORD_STRENGTH = 0.3;
const LONG_WORD = 4;
const MIN_SPELT_LIKENESS = 0.8;
const POSTPOSITION_STRENGTH = 0.8;
/** For a word found without a link: by elimination, or by its name in the locale. */
const UNLINKED_STRENGTH = 0.4;

/** Finds the translation of each source token in one stored target. */
export class Spots {
  #links: Links | undefined;
  readonly #found: Range[][] = [];

  constructor(
    readonly pair: Pair,
    readonly lexicon: Lexicon,
    readonly isName: (token: Token) => boolean,
  ) {}

  get links(): Links {
    this.#links ??= this.lexicon.link(this.pair);
    return this.#links;
  }

  /** Whether each long word of the target translates a known word, so that a word with no place was left out. */
  get isAllOwned(): boolean {
    const { parts, owners } = this.links;
    return !parts.some((part, index) => part.isContent && owners[index] === NO_OWNER && part.text.length >= LONG_WORD);
  }

  /** How sure `of` is, 0 to 1. */
  strength(index: number): number {
    if (this.#postposition(index)) return POSTPOSITION_STRENGTH;
    return this.pair.source.tokens[index].kind === "word" ? this.links.strengths[index] || UNLINKED_STRENGTH : 1;
  }

  of(index: number): Range[] {
    this.#found[index] ??= this.#find(index);
    return this.#found[index];
  }

  /** Where the translation ends of the noun phrase that follows a source token. */
  endOfObject(index: number): number | undefined {
    let end: number | undefined;
    for (let word = objectEnd(this.pair.source, index) ?? index; word > index; word--) {
      for (const spot of this.of(word)) end = Math.max(end ?? 0, spot.end);
    }
    return end;
  }

  /** The words without an owner that lie between the translations of `located`, if no word outside `removed` has one there. */
  between(located: readonly number[], removed: readonly number[]): Range[] {
    if (located.length < 2) return [];
    const ranges = located.flatMap((index) => this.of(index)).sort((a, b) => a.start - b.start);
    const { parts, owners } = this.links;
    return ranges.slice(1).flatMap(({ start }, index) => {
      const inside = parts.filter((part) => part.start >= ranges[index].end && part.end <= start);
      const isLoose = (part: Token) => part.isContent && [NO_OWNER, ...removed].includes(owners[parts.indexOf(part)]);
      return inside.every(isLoose) ? inside : [];
    });
  }

  /** Whether a part is a short word that translates no word with meaning, as a preposition or an article is. */
  isLoose(part: Token): boolean {
    const { parts, owners } = this.links;
    return (
      part.isContent && part.text.length < LONG_WORD && !this.pair.source.tokens[owners[parts.indexOf(part)]]?.isContent
    );
  }

  hasLooseWordAt(at: number, side?: "before"): boolean {
    const isBeside = ({ start, end }: Token) => (!side && Math.abs(start - at) <= 1) || Math.abs(end - at) <= 1;
    return this.links.parts.some((part) => isBeside(part) && this.isLoose(part));
  }

  #find(index: number): Range[] {
    const { source, target } = this.pair;
    const token = source.tokens[index];
    if (token.kind !== "word") return findLiteral(this.pair, token).ranges.slice(0, 1).map(withQuotes);
    const postposition = this.#postposition(index);
    if (postposition) return [postposition];
    if (isDateWord(token, source)) {
      const stems = calendarNames(token.form, this.lexicon.language.tag).map(stemOf);
      const name = target.tokens.find(({ key }) => stems.includes(key));
      if (name) return [name];
    }
    const place = this.isName(token) ? this.#place(index) : undefined;
    if (place) return [place];
    const { parts, owners, strengths } = this.links;
    if (this.isName(token)) {
      // The word beside a name goes with it in every unit, as "को" does, and is no part of it.
      const likeness = (part: Token) =>
        (part.isContent ? soundLikeness(token.form, part.form) : 0) + Number(part.form === token.form);
      const free = parts.filter((_, part) => owners[part] === index || owners[part] === NO_OWNER);
      const [best] = free.sort((a, b) => likeness(b) - likeness(a));
      if (best && likeness(best) >= MIN_LIKENESS) return [best];
      const own = parts.filter(({ text }, part) => owners[part] === index && !isPostposition(text));
      if (own.length > 0) return own;
    }
    const own = parts.filter((_, part) => owners[part] === index);
    if (!token.isContent) return strengths[index] > MIN_FUNCTION_WORD_STRENGTH ? own : [];
    if (own.length > 0) return own;
    let found = this.#bySound(index);
    if (found.length === 0) found = this.#byElimination(index);
    return found.length > 0 ? found : this.#byNeighbour(index);
  }

  /** In Hindi a preposition's translation follows its object's. */
  #postposition(index: number): Range | undefined {
    const { source, target } = this.pair;
    if (this.lexicon.language.base !== "hi" || !postpositionFor(source.tokens[index].form)) return undefined;
    const end = this.endOfObject(index);
    const found = end === undefined ? undefined : postpositionAfter(target, end);
    // One postposition may serve for two prepositions: "in the body of the message" is "संदेश में".
    const isGenitive = found && /^क[ाीे]$/.test(target.plain.slice(found.start, found.end));
    return isGenitive === (source.tokens[index].form === "of") ? found : undefined;
  }

  /** The target's name for the place that this word is, or is the first or second word of. */
  #place(index: number): Range | undefined {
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
      const name = english && placeName(english, this.lexicon.language.tag);
      if (!name) continue;
      const start = target.tokens.find((token) => target.plain.startsWith(name, token.start))?.start;
      const end = target.tokens.find((token) => start !== undefined && token.end >= start + name.length)?.end;
      if (start !== undefined && end !== undefined) return { start, end };
    }
    return undefined;
  }

  /** One translator spells out the English word, "ट्री", where the others translate it. */
  #bySound(index: number): Range[] {
    if (this.lexicon.language.script === "Latn") return [];
    const { parts, owners } = this.links;
    const { form } = this.pair.source.tokens[index];
    const isAlike = (part: Token) => part.isContent && soundLikeness(form, part.form) >= MIN_SPELT_LIKENESS;
    return parts
      .filter((part, at) => owners[at] === NO_OWNER && !isPostposition(part.text) && isAlike(part))
      .slice(0, 1);
  }

  /** A long word without an owner beside the translation of the next word or the last, as an adjective or a verb stands. */
  #byNeighbour(index: number): Range[] {
    const { parts, owners } = this.links;
    const { tokens } = this.pair.source;
    const isLoose = (part: number) =>
      owners[part] === NO_OWNER && parts[part].isContent && parts[part].text.length >= LONG_WORD;
    const past = (part: number, step: number) => (parts[part + step]?.text === "-" ? part + 2 * step : part + step);
    const places = [
      tokens[index + 1]?.isContent && owners.includes(index + 1) ? past(owners.indexOf(index + 1), -1) : -1,
      tokens[index - 1]?.isContent && owners.includes(index - 1) ? past(owners.lastIndexOf(index - 1), 1) : -1,
    ];
    return places
      .filter(isLoose)
      .slice(0, 1)
      .map((part) => parts[part]);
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
