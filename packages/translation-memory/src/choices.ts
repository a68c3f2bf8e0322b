import type { TranslationUnit } from "@samesense/core";
import { fitOfLocales } from "@samesense/messages";
import { wordingOf } from "./forms.js";
import { contextKey, pairKey, sourceKey } from "./keys.js";
import type { Lexicon } from "./lexicon/lexicon.js";
import type { Steps } from "./lookup.js";
import type { ReviewReason } from "./types.js";

/** What is asked for, beside the text. */
export interface Wish {
  context?: string;
  isContextName?: boolean;
  /** The locale to translate into, if that is not the memory's own. */
  language?: string;
  /** Set where all the forms of a plural are wanted, and narrows the units that may give them. */
  acceptsPlural?: (unit: TranslationUnit) => boolean;
}

/** One of the translations that the memory has for a source. */
export interface Choice {
  unit: TranslationUnit;
  reasons: ReviewReason[];
}

const AMBIGUOUS: ReviewReason = {
  code: "ambiguous",
  message: "The memory has more than one translation of this source.",
};
/** The graver a doubt, the later its unit comes. */
const GRAVITY: Partial<Record<ReviewReason["code"], number>> = {
  plural: 1,
  context: 2,
  locale: 4,
  unfinished: 8,
  corrected: 16,
};

export const UNKNOWN_RULE = "The memory does not have this plural's rule. Import its file again.";

/** Why a unit's target is not final for the wish, even if the source is the very same. */
function doubtsAbout(unit: TranslationUnit, wish: Wish, memoryLanguage: string): ReviewReason[] {
  const { context = "", language = memoryLanguage, status, plural } = unit;
  const reasons: ReviewReason[] = [];
  if (status === "unfinished")
    reasons.push({ code: status, message: "Its file marks this translation as unfinished." });
  if (status === "corrected") reasons.push({ code: status, message: "A later import corrected this translation." });
  if (fitOfLocales(language, wish.language ?? memoryLanguage) !== "same") {
    reasons.push({ code: "locale", message: `The stored translation is for ${language}.` });
  }
  if (context !== (wish.context ?? "")) {
    const own = context ? `is for the context ${JSON.stringify(context)}` : "has no context";
    reasons.push({ code: "context", message: `The stored translation ${own}.` });
  }
  if (plural && plural.rule === undefined && plural.categories === undefined) {
    reasons.push({ code: "plural", message: UNKNOWN_RULE });
  } else if (plural && !wish.acceptsPlural && unit.source === plural.source && new Set(plural.targets).size > 2) {
    reasons.push({ code: "plural", message: "This is one of several plural forms." });
  }
  return reasons;
}

/** The different translations of exactly this source: the least doubtful first, then the latest, then the commonest. */
export function* choicesFor(source: string, asked: Wish, lexicon: Lexicon): Steps<Choice[]> {
  const keys = [sourceKey(source)];
  if (asked.isContextName) keys.push(contextKey(source, asked.context));
  yield* lexicon.fetch({ examples: keys });
  const { count, units } = lexicon.examples(keys[0]);
  if (count === 0) return [];
  const isUnknownName = asked.isContextName && lexicon.examples(keys[1]).count === 0;
  const wish = isUnknownName ? { ...asked, context: undefined } : asked;
  const { context } = wish;
  // A store returns only the first few, so the context's own are asked for, and counts show whether they all agree.
  let listed = units;
  let isCut = false;
  if (count > units.length) {
    const key = contextKey(source, context);
    yield* lexicon.fetch({ examples: [key] });
    const own = lexicon.examples(key);
    isCut = own.count > own.units.length;
    if (isCut) yield* lexicon.fetch({ counts: own.units.map((unit) => pairKey(source, unit)) });
    listed = [...own.units, ...units.filter((unit) => (unit.context ?? "") !== (context ?? ""))];
  }
  const choices = servingChoices(source, listed, wish, lexicon);
  return choices.length < 2 && !isCut ? choices : distinctInOrder(choices, wish, isCut, lexicon);
}

function servingChoices(source: string, units: readonly TranslationUnit[], wish: Wish, lexicon: Lexicon): Choice[] {
  const { tag } = lexicon.language;
  const choices: Choice[] = [];
  for (const stored of units) {
    const unit = lexicon.facesOf(stored).find((face) => face.source === source);
    if (!unit || wish.acceptsPlural?.(unit) === false) continue;
    if (fitOfLocales(unit.language ?? tag, wish.language ?? tag) === "none") continue;
    choices.push({ unit, reasons: doubtsAbout(unit, wish, tag) });
  }
  return choices;
}

/** `isCut` says that the context has more units than a store returns, so that their counts must vote. */
function distinctInOrder(
  choices: readonly Choice[],
  { context, acceptsPlural }: Wish,
  isCut: boolean,
  lexicon: Lexicon,
) {
  const all = choices.map(({ unit, reasons }) => ({
    unit,
    reasons,
    gravity: reasons.reduce((sum, { code }) => sum + (GRAVITY[code] ?? 0), 0),
    wording: acceptsPlural ? wordingOf(unit) : unit.target,
    votes: 0,
    isAmbiguous: false,
  }));
  for (const each of all) {
    const peers = all.filter(({ gravity }) => gravity === each.gravity);
    const agreeing = peers.filter(({ wording }) => wording === each.wording).length;
    const { source } = each.unit;
    const total = isCut ? lexicon.count(pairKey(source, each.unit)) : 0;
    each.votes = Math.max(agreeing, total);
    each.isAmbiguous =
      agreeing < peers.length || (total > 0 && total < lexicon.examples(contextKey(source, context)).count);
  }
  const isOlder = ({ unit }: Choice) => Number(unit.status === "older");
  return all
    .sort((a, b) => a.gravity - b.gravity || isOlder(a) - isOlder(b) || b.votes - a.votes)
    .filter((each, index) => all.findIndex(({ wording }) => wording === each.wording) === index)
    .map(({ unit, reasons, isAmbiguous }) => ({ unit, reasons: isAmbiguous ? [AMBIGUOUS, ...reasons] : reasons }));
}
