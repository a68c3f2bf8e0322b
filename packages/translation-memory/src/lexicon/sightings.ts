import { isLexical } from "../keys.js";
import type { Language } from "../language.js";
import { isAllCapitals } from "../text/case.js";
import type { Pair } from "../text/pair.js";
import type { Token } from "../text/sentence.js";
import type { Entry } from "./entry.js";
import { type Links, linkWords, NO_OWNER } from "./links.js";

/** How one example translates some words. */
export interface Sighting {
  text: string;
  lower: string;
  /** A hash of its stems. */
  stems: number;
  strength: number;
  weight: number;
  isSameForm: boolean;
  /** 1 if it went from first to last, -1 if it stayed ahead, and otherwise 0. */
  drift: number;
  place: "first" | "inside" | "joined" | "tail";
  example: Pair;
}

/** How much less a sighting counts: for another form of the English word, and inside a compound. */
const OTHER_FORM = 0.2;
const IN_COMPOUND = 0.3;
const MAX_SIGHTINGS = 10;

function indexOfPhrase(tokens: readonly Token[], words: readonly Token[]): number {
  for (let at = 0; at + words.length <= tokens.length; at++) {
    let length = 0;
    while (length < words.length && tokens[at + length].id === words[length].id) length++;
    if (length === words.length) return at;
  }
  return -1;
}

/** The parts of a target from `first` to `last`, and how sure it is that they translate some words. */
interface Run {
  parts: readonly Token[];
  first: number;
  last: number;
  strength: number;
}

/** Only a few short function words may stand between the parts, and the example's other words must keep something. */
function isClean({ parts, owners }: Links, first: number, last: number, wordCount: number, otherWords: number) {
  let gaps = 0;
  let otherParts = 0;
  for (let at = 0; at < parts.length; at++) {
    const part = parts[at];
    if (at < first || at > last) otherParts += isLexical(part) ? 1 : 0;
    else if (owners[at] === NO_OWNER && part.text !== "-") {
      if (++gaps >= wordCount || !part.isContent || part.text.length > 3) return false;
    }
  }
  return otherParts >= otherWords * 0.5 && last - first <= 2 * wordCount;
}

/** The run of the example's target that stands for its source words from `at` on. */
function extract(
  example: Pair,
  at: number,
  entries: readonly (Entry | undefined)[],
  language: Language,
): Run | undefined {
  const { tokens } = example.source;
  const end = at + entries.length;
  let ownWords = 0;
  let otherWords = 0;
  for (let index = 0; index < tokens.length; index++) {
    if (!tokens[index].isContent) continue;
    if (index >= at && index < end) ownWords++;
    else otherWords++;
  }
  // A label such as "To:" says little of the word inside a sentence.
  if (tokens.length === entries.length && ownWords > 0) {
    const parts = example.target.tokens;
    return { parts, first: 0, last: parts.length - 1, strength: 1 };
  }
  const links = linkWords(example, entries, language, at);
  const { parts, owners, strengths } = links;
  let first = 0;
  let last = parts.length - 1;
  while (first <= last && owners[first] === NO_OWNER) first++;
  while (first <= last && owners[last] === NO_OWNER) last--;
  if (first > last || !isClean(links, first, last, entries.length, otherWords)) return undefined;
  let strength = 1;
  for (let index = at; index < end; index++) {
    if (ownWords === 0 || tokens[index].isContent) strength = Math.min(strength, strengths[index]);
  }
  return { parts, first, last, strength };
}

const touches = (left: Token, right: Token) => left.isContent && right.isContent && left.end === right.start;

function placeOf({ parts, first, last }: Run, { hasCompounds }: Language): Sighting["place"] {
  if (hasCompounds && last + 1 < parts.length && touches(parts[last], parts[last + 1])) return "joined";
  if (first === 0) return "first";
  return hasCompounds && touches(parts[first - 1], parts[first]) ? "tail" : "inside";
}

function sightingIn(
  example: Pair,
  words: readonly Token[],
  entries: readonly (Entry | undefined)[],
  language: Language,
): Sighting | undefined {
  const { source, target } = example;
  const at = indexOfPhrase(source.tokens, words);
  if (at < 0) return undefined;
  // "OR" and "VALUE" are keywords, whose translations are not those of the words.
  const isKeyword = isAllCapitals(source.tokens[at].text) && !isAllCapitals(words[0].text);
  const run = isKeyword ? undefined : extract(example, at, entries, language);
  if (!run || run.last < 0 || run.strength === 0) return undefined;
  const { parts, first, last, strength } = run;
  let stems = 0;
  for (let index = first; index <= last; index++) {
    const { kind, id } = parts[index];
    if (kind === "placeholder" || kind === "tag" || kind === "address") return undefined;
    stems = (Math.imul(stems, 0x9e3779b1) >>> 2) ^ id;
  }
  let isSameForm = true;
  for (let index = 0; index < words.length; index++)
    isSameForm &&= source.tokens[at + index].form === words[index].form;
  const place = placeOf(run, language);
  const extraWords = source.tokens.length - words.length;
  const weight =
    (strength * (isSameForm ? 1 : OTHER_FORM) * (place === "joined" ? IN_COMPOUND : 1)) / (1 + 0.3 * extraWords);
  const drift = at > 0 || extraWords === 0 ? 0 : last >= parts.length - 2 && first > 0 ? 1 : -1;
  const text = first === last ? parts[first].text : target.plain.slice(parts[first].start, parts[last].end);
  const lower = first === last ? parts[first].form : text.toLowerCase();
  return { text, lower, stems, strength, weight, isSameForm, drift, place, example };
}

/** How the first few examples that show it translate `words`. Short ones, with the words in the same form, weigh most. */
export function sightingsIn(
  examples: readonly Pair[],
  words: readonly Token[],
  entries: readonly (Entry | undefined)[],
  language: Language,
): Sighting[] {
  const sightings: Sighting[] = [];
  for (const example of examples) {
    const sighting = sightingIn(example, words, entries, language);
    if (sighting && sightings.push(sighting) >= MAX_SIGHTINGS) break;
  }
  return sightings;
}
