import type { TranslationUnit } from "@samesense/core";
import { contextKey, pairKey, sourceKey } from "./keys.js";
import type { Lexicon } from "./lexicon/lexicon.js";
import type { Steps } from "./lookup.js";
import type { ReviewReason } from "./types.js";
import { formFor } from "./units.js";

/** What is asked for, beside the text. */
export interface Wish {
  context?: string;
  /** Narrows the units that may answer. */
  accepts?: (unit: TranslationUnit) => boolean;
}

/** One of the translations that the memory has for a source. */
export interface Choice {
  unit: TranslationUnit;
  reasons: ReviewReason[];
}

export const choiceKeys = (source: string, { context }: Wish) =>
  context ? [sourceKey(source), contextKey(source, context)] : [sourceKey(source)];

const wording = ({ target, plural }: TranslationUnit, { accepts }: Wish) =>
  accepts && plural ? plural.targets.join("\0") : target;

/** The different translations of exactly this source: the one for the context first, then the commonest. */
export function* choicesFor(source: string, wish: Wish, lexicon: Lexicon): Steps<Choice[]> {
  const { context, accepts } = wish;
  const keys = choiceKeys(source, wish);
  yield* lexicon.fetch({ examples: keys });
  const listed = lexicon.examples(keys[0]);
  if (listed.count === 0) return [];
  const [all, inContext = []] = keys.map((key) =>
    lexicon
      .examples(key)
      .units.filter((unit) => (unit.source === source || unit.plural?.source === source) && (accepts?.(unit) ?? true))
      .map((unit) => formFor(unit, source)),
  );
  if (listed.count === 1 && !context) return all.map((unit) => ({ unit, reasons: [] }));
  // A store returns only the first few, so counts must show whether the others agree.
  const isCut = listed.count > listed.units.length;
  if (isCut) yield* lexicon.fetch({ counts: all.map(({ target }) => pairKey(source, target)) });
  const votes = (unit: TranslationUnit) =>
    isCut
      ? lexicon.count(pairKey(source, unit.target))
      : all.filter((other) => wording(other, wish) === wording(unit, wish)).length;
  // Of units that are as common, one without a context suits any.
  const ranked = [
    ...inContext,
    ...all.toSorted((a, b) => votes(b) - votes(a) || Number(Boolean(a.context)) - Number(Boolean(b.context))),
  ];
  const distinct = ranked.filter(
    (unit, index) => ranked.findIndex((other) => wording(other, wish) === wording(unit, wish)) === index,
  );
  const isChosenByContext =
    inContext.length > 0 && inContext.every((unit) => wording(unit, wish) === wording(inContext[0], wish));
  return distinct.map((unit, index) => {
    const reasons: ReviewReason[] = [];
    if (index === 0 && isChosenByContext) return { unit, reasons };
    if (distinct.length > 1 || (isCut && votes(unit) < listed.count)) {
      reasons.push({ code: "ambiguous", message: "The memory has more than one translation of this source." });
    } else if (context && unit.context) {
      reasons.push({
        code: "context",
        message: `The stored translation is for the context ${JSON.stringify(unit.context)}.`,
      });
    }
    return { unit, reasons };
  });
}
