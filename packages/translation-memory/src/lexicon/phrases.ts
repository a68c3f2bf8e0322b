import { isLexical } from "../keys.js";
import type { Language } from "../language.js";
import { capitalize, isAllCapitals, isCapitalized, uncapitalize } from "../text/case.js";
import type { Pair } from "../text/pair.js";
import type { Token } from "../text/sentence.js";
import type { Entry } from "./entry.js";
import { type Links, linkWords, NO_OWNER } from "./links.js";

/** A translation of a word or phrase that the memory's units show. */
export interface Phrase {
  /** In the case that it has inside a sentence, as far as that is known. */
  text: string;
  /** False where it was only seen at the start of a text, and the language gives some words a capital anywhere. */
  isCaseKnown: boolean;
  /** Its form as the first part of a compound. */
  joined?: string;
  /** Whether it ends the target when it starts the source, as a command's verb does in Hindi or German. */
  goesLast: boolean;
  /** Whether any example has the English words in this very form. */
  isSameForm: boolean;
  confidence: number;
  example: Pair;
}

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
/** How much more one counts that is in a unit close to the query. */
const IN_NEIGHBOUR = 4;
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

/** The sightings that agree in `field`, and together weigh most. */
function heaviest(sightings: readonly Sighting[], field: "stems" | "lower"): readonly Sighting[] {
  const total = weightOfAll(sightings);
  let best: Sighting[] = [];
  let most = 0;
  for (let at = 0; at < sightings.length && most < total / 2; at++) {
    const value = sightings[at][field];
    const agreeing = sightings.filter((other) => other[field] === value);
    const weight = weightOfAll(agreeing);
    if (weight <= most) continue;
    best = agreeing;
    most = weight;
  }
  return best;
}

function weightOfAll(sightings: readonly Sighting[]): number {
  let sum = 0;
  for (let at = 0; at < sightings.length; at++) sum += sightings[at].weight;
  return sum;
}

/** The first word of a sentence has a capital whatever it is, and the tail of a compound has none. */
function textInside(sightings: readonly Sighting[], examples: readonly Pair[], language: Language) {
  const inside = sightings.find(({ place }) => place === "inside");
  const { text, place } = inside ?? sightings[0];
  if (inside || language.base !== "de") return { text: inside ? text : uncapitalize(text), isCaseKnown: true };
  if (place !== "first" || !isCapitalized(text))
    return { text: place === "first" ? text : capitalize(text), isCaseKnown: true };
  const [word] = text.toLowerCase().split(" ");
  for (const { target } of examples) {
    const seen = target.tokens.find(({ form }, index) => form === word && target.tokens[index - 1]?.isContent);
    if (seen) return { text: isCapitalized(seen.text) ? text : uncapitalize(text), isCaseKnown: true };
  }
  return { text, isCaseKnown: false };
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

/** Lets sightings vote on a translation. `near` are those in the units closest to the query. */
export function phraseFrom(
  wordCount: number,
  anywhere: readonly Sighting[],
  near: readonly Sighting[],
  examples: readonly Pair[],
  language: Language,
): Phrase | undefined {
  const sightings = anywhere.concat(near);
  for (const sighting of near) sighting.weight *= IN_NEIGHBOUR;
  if (sightings.length === 0) return undefined;
  const agreeing = heaviest(sightings, "stems");
  const chosen = heaviest(agreeing, "lower");
  const { text, isCaseKnown } = textInside(chosen, examples, language);
  let strength = 0;
  let drift = 0;
  let joined: string | undefined;
  for (const sighting of agreeing) {
    strength = Math.max(strength, sighting.strength);
    drift += sighting.drift;
    if (sighting.place === "joined") joined ??= sighting.text;
  }
  // One long example cannot show which of its rare words is meant.
  const isLone = agreeing.length === 1 && strength < 1;
  const support = isLone ? 1 / (1 + 0.15 * (chosen[0].example.source.tokens.length - wordCount)) : 1;
  return {
    text,
    isCaseKnown,
    joined,
    goesLast: drift > 0,
    isSameForm: chosen.some(({ isSameForm }) => isSameForm),
    confidence: 0.95 * support * strength * (weightOfAll(agreeing) / weightOfAll(sightings)) ** 0.5,
    example: chosen[0].example,
  };
}
