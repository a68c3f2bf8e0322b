import type { Language } from "../language.js";
import { capitalize, isCapitalized, uncapitalize } from "../text/case.js";
import type { Pair } from "../text/pair.js";
import type { Sighting } from "./sightings.js";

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

/** How much more a sighting counts that is in a unit close to the query. */
const IN_NEIGHBOUR = 4;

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

/** Lets sightings vote on a translation. `near` are those in the units closest to the query. */
export function phraseFrom(
  wordCount: number,
  anywhere: readonly Sighting[],
  near: readonly Sighting[],
  examples: readonly Pair[],
  language: Language,
): Phrase | undefined {
  const sightings = anywhere.concat(near.map((each) => ({ ...each, weight: IN_NEIGHBOUR * each.weight })));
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
