import { memoize, type Span, spanOf } from "@samesense/core";
import { lemmatize, matchKey } from "@samesense/normalizer";
import { hasWord, tagCount, WORD_CLASSES, wordId } from "@samesense/wordnet/words";
import { derived } from "../derived.js";
import { Category, type Term } from "./term.js";
import type { Word } from "./word.js";

/** Something written as one that holds several words: "Wi-Fi", "maxRetryCount", "KX-200", "desk@example.org". */
export interface Compound extends Span {
  /** The key of the whole, without hyphens. */
  key: string;
  /** The keys of what is in it. */
  parts: readonly string[];
}

const NO_PARTS: readonly string[] = [];
const PIECES = /\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}\p{M}]+|\d+(?:\.\d+)?/gu;
const DOMAIN = /(?:@|^(?:\w+:\/\/)?(?:www\.)?(?!.*@))([\w-]+(?:\.[\w-]+)+)/;
const MIN_HALF_LENGTH = 3;
const MAX_JOINED_LENGTH = 24;

const keyOfPiece = memoize(10_000, (piece) => matchKey(lemmatize(piece.toLowerCase())));

const piecesOf = memoize(10_000, (spelling): readonly string[] => {
  const pieces = spelling.match(PIECES) ?? [];
  return pieces.length > 1 ? pieces.map(keyOfPiece) : NO_PARTS;
});

const usesOf = (id: number) => WORD_CLASSES.reduce((sum, wordClass) => sum + tagCount(id, wordClass), 0);

/** The two dictionary words that a key joins, if it does: "smartwatch". The commonest pair wins. */
export function halvesOf(key: string): readonly string[] {
  let halves = NO_PARTS;
  let best = 0;
  for (let cut = MIN_HALF_LENGTH; key.length <= MAX_JOINED_LENGTH && cut <= key.length - MIN_HALF_LENGTH; cut++) {
    const pair = [key.slice(0, cut), key.slice(cut)];
    if (!hasWord(pair[0]) || !hasWord(pair[1])) continue;
    const commonness = pair.reduce((product, half) => product * (1 + usesOf(wordId(half))), 1);
    if (commonness > best) [halves, best] = [pair, commonness];
  }
  return halves;
}

const halvesOfUnknown = derived(({ key, category }: Term) =>
  category <= Category.Name && key.length >= 2 * MIN_HALF_LENGTH && !hasWord(key) ? halvesOf(key) : NO_PARTS,
);

/** Letters, with no capital but the first. Every word of an index is asked, and this is quicker than a pattern. */
function isPlain(spelling: string): boolean {
  for (let at = 0; at < spelling.length; at++) {
    const unit = spelling.charCodeAt(at) | (at === 0 ? 0x20 : 0);
    if (unit < 0x61 || unit > 0x7a) return false;
  }
  return true;
}

/** The keys of what one word holds: the words of an identifier, an address's domain, a value's figure and unit. */
export function partsOf(word: Word): readonly string[] {
  const { spelling, value } = word;
  if (value && value.kind !== "code") {
    if (value.kind === "number") return word.ignoredAs ? [value.key] : NO_PARTS;
    const figure = value.figure && String(value.figure.value);
    return figure ? [figure, value.unit as string] : value.key.split(/[ :]/).filter((part) => part !== "00");
  }
  if (word.kind === "placeholder" || (word.isStopWord && !word.ignoredAs)) return NO_PARTS;
  const domain = word.kind === "address" ? DOMAIN.exec(word.lower)?.[1] : undefined;
  const pieces = isPlain(spelling) ? NO_PARTS : piecesOf(spelling);
  if (domain && domain !== word.key) return [domain, ...pieces];
  if (pieces.length > 0) return pieces;
  return word.ignoredAs ? [keyOfPiece(spelling)] : halvesOfUnknown(word.term);
}

export function compoundsOf(text: string, words: readonly Word[]): Compound[] {
  const compounds: Compound[] = [];
  for (let first = 0; first < words.length; first++) {
    const word = words[first];
    const parts = word.value && word.value.kind !== "code" ? NO_PARTS : partsOf(word);
    if (parts.length > 1) compounds.push({ ...spanOf(text, word.start, word.end), key: word.key, parts });
    if (word.pause === "hyphen") continue;
    let last = first;
    while (last + 1 < words.length && words[last + 1].pause === "hyphen") last++;
    if (last === first) continue;
    const members = words.slice(first, last + 1);
    const key = members.map((member, at) => (first + at === last ? member.key.toLowerCase() : member.lower)).join("");
    compounds.push({ ...spanOf(text, word.start, words[last].end), key, parts: members.map((member) => member.key) });
  }
  return compounds;
}
