import { isLexical } from "../keys.js";
import type { Language } from "../language.js";
import type { Pair } from "../text/pair.js";
import { isCapitalized, type Token } from "../text/sentence.js";
import { t } from "../tune.js";
import type { Entry } from "./entry.js";
import { linkWords, NO_OWNER } from "./links.js";

/** A translation of a word or phrase that the memory's units show. */
export interface Phrase {
  /** In the case that it has inside a sentence, as far as that is known. */
  text: string;
  /** Its form as the first part of a compound. */
  joined?: string;
  confidence: number;
  example: Pair;
}

interface Sighting {
  text: string;
  stems: string;
  strength: number;
  weight: number;
  place: "first" | "inside" | "joined" | "tail";
  example: Pair;
}

const MAX_SIGHTINGS = 8;

function indexOfPhrase(tokens: readonly Token[], words: readonly Token[]): number {
  for (let at = 0; at + words.length <= tokens.length; at++) {
    if (tokens[at].key === words[0].key && words.every(({ key }, i) => tokens[at + i].key === key)) return at;
  }
  return -1;
}

/** The run of the example's target that stands for its source words from `at` on. */
function extract(example: Pair, at: number, entries: readonly (Entry | undefined)[], language: Language) {
  const { source, target } = example;
  if (source.tokens.length === entries.length) {
    return { parts: target.tokens, first: 0, last: target.tokens.length - 1, strength: 1 };
  }
  const links = linkWords(example, source.tokens.map((_, index) => entries[index - at]), language);
  const { parts, owners } = links;
  const first = owners.findIndex((owner) => owner !== NO_OWNER);
  const last = owners.findLastIndex((owner) => owner !== NO_OWNER);
  if (first < 0) return undefined;
  const words = source.tokens.slice(at, at + entries.length);
  const needed = words.some(({ isContent }) => isContent) ? (word: Token) => word.isContent : () => true;
  const strengths = links.strengths.slice(at, at + words.length).filter((_, i) => needed(words[i]));
  const gaps = parts.slice(first, last).filter((part, i) => owners[first + i] === NO_OWNER && part.text !== "-");
  // Only a short function word may stand between the parts, and the example's other words must keep something.
  const isBroken = gaps.length >= words.length || gaps.some((gap) => !gap.isContent || gap.text.length > 3);
  const otherWords = source.tokens.filter((token) => token.isContent && !words.includes(token)).length;
  const otherParts = parts.filter((part, i) => isLexical(part) && (i < first || i > last)).length;
  if (isBroken || otherParts < otherWords / 2 || last - first > 2 * words.length) return undefined;
  return { parts, first, last, strength: Math.min(...strengths) };
}

function sightingIn(example: Pair, words: readonly Token[], entries: readonly (Entry | undefined)[], language: Language) {
  const { source, target } = example;
  const at = indexOfPhrase(source.tokens, words);
  const found = at < 0 ? undefined : extract(example, at, entries, language);
  if (!found || found.last < 0 || found.strength === 0) return undefined;
  const { parts, first, last, strength } = found;
  const run = parts.slice(first, last + 1);
  if (run.some(({ kind }) => kind === "placeholder" || kind === "tag" || kind === "address")) return undefined;
  const touches = (left?: Token, right?: Token) =>
    language.hasCompounds && left?.isContent && right?.isContent && left.end === right.start;
  const place = touches(parts[last], parts[last + 1]) ? "joined" : touches(parts[first - 1], parts[first]) ? "tail" : first === 0 ? "first" : "inside";
  const isSameForm = words.every(({ form }, i) => source.tokens[at + i].form === form);
  const extraWords = source.tokens.length - words.length;
  const weight =
    (strength * (isSameForm ? 1 : t("form", 0.3)) * (place === "joined" ? t("joinw", 0.3) : 1)) /
    (1 + t("short", 0.3) * extraWords);
  const stems = run.map(({ key }) => key).join(" ");
  return { text: target.plain.slice(run[0].start, run[run.length - 1].end), stems, strength, weight, place, example } satisfies Sighting;
}

function heaviest(sightings: readonly Sighting[], groupOf: (sighting: Sighting) => string): Sighting[] {
  const groups = new Map<string, Sighting[]>();
  for (const sighting of sightings) groups.set(groupOf(sighting), [...(groups.get(groupOf(sighting)) ?? []), sighting]);
  return [...groups.values()].reduce((best, group) => (weightOfAll(group) > weightOfAll(best) ? group : best));
}

const weightOfAll = (sightings: readonly Sighting[]) => sightings.reduce((sum, { weight }) => sum + weight, 0);

export const capitalize = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
/** Leaves "PDF" and "OpenGL" alone. */
export const uncapitalize = (text: string) =>
  /^\S+\p{Lu}/u.test(text) ? text : text.charAt(0).toLowerCase() + text.slice(1);

/** The first word of a sentence has a capital whatever it is, and the tail of a compound has none. */
function textInside(sightings: readonly Sighting[], language: Language): string {
  const inside = sightings.find(({ place }) => place === "inside");
  if (inside) return inside.text;
  const { text } = sightings[0];
  if (language.base === "de") return capitalize(text);
  return isCapitalized(text) && language.script === "Latn" ? uncapitalize(text) : text;
}

/** Lets the examples vote on the translation of `words`. Short ones, with the words in the same form, count most. */
export function phraseFrom(
  words: readonly Token[],
  entries: readonly (Entry | undefined)[],
  examples: readonly Pair[],
  language: Language,
): Phrase | undefined {
  const sightings: Sighting[] = [];
  for (const example of examples) {
    const sighting = sightingIn(example, words, entries, language);
    if (sighting && sightings.push(sighting) >= t("sight", MAX_SIGHTINGS)) break;
  }
  if (sightings.length === 0) return undefined;
  const agreeing = heaviest(sightings, ({ stems }) => stems);
  const chosen = heaviest(agreeing, ({ text }) => text.toLowerCase());
  const strength = Math.max(...agreeing.map((sighting) => sighting.strength));
  return {
    text: textInside(chosen, language),
    joined: agreeing.find(({ place }) => place === "joined")?.text,
    confidence: 0.95 * strength * (weightOfAll(agreeing) / weightOfAll(sightings)) ** t("agree", 0.5),
    example: chosen[0].example,
  };
}
