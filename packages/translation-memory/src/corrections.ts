import type { TranslationUnit } from "@samesense/core";
import { isSound, wordingOf } from "./forms.js";
import { contextKey } from "./keys.js";
import type { Steps } from "./lookup.js";
import type { Correction } from "./types.js";
import { identityOf } from "./units.js";

export interface ImportPlan {
  /** The stored units that are outranked, each with its new `status`, and then the new ones. */
  units: TranslationUnit[];
  corrections: Correction[];
}

const KEYS_PER_LOOKUP = 500;
/** A file is a later version of one in the memory if the memory has this share of its sources. */
const MIN_KNOWN_SHARE = 0.5;

const placeOf = ({ source, context = "", language }: TranslationUnit) => JSON.stringify([source, context, language]);

/** Works out which stored translations the units of a newly imported file outrank. */
export function* importSteps(units: readonly TranslationUnit[]): Steps<ImportPlan> {
  const known: { unit: TranslationUnit; stored: TranslationUnit[] }[] = [];
  for (let start = 0; start < units.length; start += KEYS_PER_LOOKUP) {
    const batch = units.slice(start, start + KEYS_PER_LOOKUP);
    const { examples } = yield {
      examples: batch.map(({ source, context }) => contextKey(source, context)),
      counts: [],
    };
    for (const [index, unit] of batch.entries()) {
      const stored = examples[index].units.filter((other) => placeOf(other) === placeOf(unit));
      if (stored.length > 0) known.push({ unit, stored });
    }
  }
  const isLaterVersion = known.length >= MIN_KNOWN_SHARE * units.length;
  const sayingOf = (unit: TranslationUnit) => placeOf(unit) + wordingOf(unit);
  const said = new Set(known.map(({ unit }) => sayingOf(unit)));
  const outranked = new Map<string, TranslationUnit>();
  const corrections: Correction[] = [];
  for (const { unit, stored } of known.filter((each) => isSound(each.unit))) {
    for (const old of stored) {
      const identity = identityOf(old);
      const isOtherEntry = unit.id && old.id && unit.id !== old.id;
      const isCorrected = identity === identityOf(unit) || (isLaterVersion && !isOtherEntry);
      const status = isCorrected ? "corrected" : "older";
      const isOtherKind = !old.plural !== !unit.plural;
      if (!isSound(old) || isOtherKind || old.status === status || said.has(sayingOf(old)) || outranked.has(identity))
        continue;
      outranked.set(identity, { ...old, status });
      const [before, after] = [old, unit].map(({ target, plural }) => plural?.targets.join(" | ") ?? target);
      corrections.push({ source: unit.source, ...(unit.context && { context: unit.context }), before, after, status });
    }
  }
  return { units: [...outranked.values(), ...units], corrections };
}
