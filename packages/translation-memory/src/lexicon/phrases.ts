import { isLexical } from "../keys.js";
import type { Language } from "../language.js";
import { capitalize, isAllCapitals, isCapitalized, uncapitalize } from "../text/case.js";
import type { Pair } from "../text/pair.js";
import type { Token } from "../text/sentence.js";
import type { Entry } from "./entry.js";
import { linkWords, NO_OWNER } from "./links.js";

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
  stems: string;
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
/** How much more one counts that has the same word beside it as the query. */
const BESIDE_SAME_WORD = 4;
const MAX_SIGHTINGS = 10;

function indexOfPhrase(tokens: readonly Token[], words: readonly Token[]): number {
  for (let at = 0; at + words.length <= tokens.length; at++) {
    if (tokens[at].key === words[0].key && words.every(({ key }, i) => tokens[at + i].key === key)) return at;
  }
  return -1;
}

/** The run of the example's target that stands for its source words from `at` on. */
function extract(example: Pair, at: number, entries: readonly (Entry | undefined)[], language: Language) {
  const { source, target } = example;
  const words = source.tokens.slice(at, at + entries.length);
  const hasContent = words.some(({ isContent }) => isContent);
  // A label such as "To:" says little of the word inside a sentence.
  if (source.tokens.length === words.length && hasContent) {
    return { parts: target.tokens, first: 0, last: target.tokens.length - 1, strength: 1 };
  }
  const links = linkWords(
    example,
    source.tokens.map((_, index) => (index < at ? undefined : entries[index - at])),
    language,
  );
  const { parts, owners } = links;
  const first = owners.findIndex((owner) => owner !== NO_OWNER);
  const last = owners.findLastIndex((owner) => owner !== NO_OWNER);
  if (first < 0) return undefined;
  const needed = hasContent ? (word: Token) => word.isContent : () => true;
  const strengths = links.strengths.slice(at, at + words.length).filter((_, i) => needed(words[i]));
  const gaps = parts.slice(first, last).filter((part, i) => owners[first + i] === NO_OWNER && part.text !== "-");
  // Only a short function word may stand between the parts, and the example's other words must keep something.
  const isBroken = gaps.length >= words.length || gaps.some((gap) => !gap.isContent || gap.text.length > 3);
  const otherWords = source.tokens.filter((token) => token.isContent && !words.includes(token)).length;
  const otherParts = parts.filter((part, i) => isLexical(part) && (i < first || i > last)).length;
  if (isBroken || otherParts < otherWords * 0.5 || last - first > 2 * words.length) return undefined;
  return { parts, first, last, strength: Math.min(...strengths) };
}

function sightingIn(
  example: Pair,
  words: readonly Token[],
  entries: readonly (Entry | undefined)[],
  language: Language,
) {
  const { source, target } = example;
  const at = indexOfPhrase(source.tokens, words);
  // "OR" and "VALUE" are keywords, whose translations are not those of the words.
  const isKeyword = at >= 0 && isAllCapitals(source.tokens[at].text) && !isAllCapitals(words[0].text);
  const found = at < 0 || isKeyword ? undefined : extract(example, at, entries, language);
  if (!found || found.last < 0 || found.strength === 0) return undefined;
  const { parts, first, last, strength } = found;
  const run = parts.slice(first, last + 1);
  if (run.some(({ kind }) => kind === "placeholder" || kind === "tag" || kind === "address")) return undefined;
  const touches = (left?: Token, right?: Token) =>
    language.hasCompounds && left?.isContent && right?.isContent && left.end === right.start;
  const place = touches(parts[last], parts[last + 1])
    ? "joined"
    : first > 0 && touches(parts[first - 1], parts[first])
      ? "tail"
      : first === 0
        ? "first"
        : "inside";
  const isSameForm = words.every(({ form }, i) => source.tokens[at + i].form === form);
  const extraWords = source.tokens.length - words.length;
  const weight =
    (strength * (isSameForm ? 1 : OTHER_FORM) * (place === "joined" ? IN_COMPOUND : 1)) / (1 + 0.3 * extraWords);
  const drift = at > 0 || extraWords === 0 ? 0 : last >= parts.length - 2 && first > 0 ? 1 : -1;
  const stems = run.length === 1 ? run[0].key : run.map(({ key }) => key).join(" ");
  const text = run.length === 1 ? run[0].text : target.plain.slice(run[0].start, run[run.length - 1].end);
  return {
    text,
    lower: run.length === 1 ? run[0].form : text.toLowerCase(),
    stems,
    strength,
    weight,
    isSameForm,
    drift,
    place,
    example,
  } satisfies Sighting;
}

function heaviest(sightings: readonly Sighting[], field: "stems" | "lower"): Sighting[] {
  let best = "";
  let most = 0;
  for (const { [field]: value } of sightings) {
    let weight = 0;
    if (value !== best) for (const other of sightings) if (other[field] === value) weight += other.weight;
    if (weight > most) [best, most] = [value, weight];
  }
  return sightings.filter((each) => each[field] === best);
}

const weightOfAll = (sightings: readonly Sighting[]) => sightings.reduce((sum, { weight }) => sum + weight, 0);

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

/** Lets sightings vote on a translation. `beside` are those with the same word beside it as the query has. */
export function phraseFrom(
  wordCount: number,
  anywhere: readonly Sighting[],
  beside: readonly Sighting[],
  examples: readonly Pair[],
  language: Language,
): Phrase | undefined {
  const sightings = anywhere.concat(beside.map((each) => ({ ...each, weight: BESIDE_SAME_WORD * each.weight })));
  if (sightings.length === 0) return undefined;
  const agreeing = heaviest(sightings, "stems");
  const chosen = heaviest(agreeing, "lower");
  const { text, isCaseKnown } = textInside(chosen, examples, language);
  const strength = Math.max(...agreeing.map((sighting) => sighting.strength));
  // One long example cannot show which of its rare words is meant.
  const isLone = agreeing.length === 1 && strength < 1;
  const support = isLone ? 1 / (1 + 0.15 * (chosen[0].example.source.tokens.length - wordCount)) : 1;
  return {
    text,
    isCaseKnown,
    joined: agreeing.find(({ place }) => place === "joined")?.text,
    goesLast: agreeing.reduce((sum, { drift }) => sum + drift, 0) > 0,
    isSameForm: chosen.some(({ isSameForm }) => isSameForm),
    confidence: 0.95 * support * strength * (weightOfAll(agreeing) / weightOfAll(sightings)) ** 0.5,
    example: chosen[0].example,
  };
}
