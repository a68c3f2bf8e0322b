import type { English } from "../text/english.js";
import type { Pair } from "../text/pair.js";
import type { Sentence, Token } from "../text/sentence.js";
import type { Difference, Repair, ReviewReason } from "../types.js";
import { markAccelerator } from "./accelerators.js";
import { settleAlike } from "./alignment.js";
import { numberArguments } from "./arguments.js";
import { type Meaning, type RepairContext, Tally } from "./context.js";
import { diffTokens } from "./diff.js";
import { Draft } from "./draft.js";
import { repairEnding, repairOuterSpace } from "./edges.js";
import { repairGender } from "./gender.js";
import { repairCase } from "./letter-case.js";
import { namesOf } from "./names.js";
import { withDigits } from "./spelled-numbers.js";
import { Spots } from "./spots.js";
import { repairHunks } from "./words.js";

export interface Repaired {
  translation: string;
  differences: Difference[];
  repairs: Repair[];
  reasons: ReviewReason[];
}

/** All of a text but the values that a final translation may have had replaced. */
function withoutValues({ plain, tokens, accelerator }: Sentence): string {
  const values = tokens.filter(
    ({ kind, text }) => kind !== "word" && (kind !== "punctuation" || /^\p{Sc}/u.test(text)),
  );
  const rest = values.reduceRight((text, { start, end }) => `${text.slice(0, start)}\0${text.slice(end)}`, plain);
  return rest + (accelerator ? accelerator.marker + accelerator.letter : "");
}

/** Works out the edits that turn a stored target into a translation of the query. */
export function draftRepair(
  asked: English,
  pair: Pair,
  meaning: Meaning,
  { lexicon, neighbours, spells }: Pick<RepairContext, "lexicon" | "neighbours" | "spells">,
): RepairContext {
  const query = withDigits(asked, pair.source);
  const draft = new Draft(query, pair);
  const steps = diffTokens(query.tokens, pair.source.tokens);
  const names = namesOf(steps, query, pair.source, lexicon);
  const isName = (token: Token) => names.includes(token);
  const context = {
    query,
    neighbours,
    draft,
    lexicon,
    spots: new Spots(pair, lexicon, isName),
    tally: new Tally(),
    keptPlaceholders: new Map(),
    isName,
    spells,
  };
  repairOuterSpace(draft, "leading");
  repairHunks(settleAlike(steps, meaning, context), context);
  return context;
}

function guessMessage({ kind, origin, query, target, translation }: Repair): string {
  const now = JSON.stringify(translation.text.trim());
  const before = JSON.stringify(target.text.trim());
  if (kind === "accelerator") return "The accelerator is a guess.";
  if (kind === "agreement") return `${before} became ${now}, to agree with the new subject.`;
  if (origin === "transliterator") return `${now} is a guess at the spelling of ${JSON.stringify(query?.text)}.`;
  if (kind === "name" && origin === "query") return `${now} is copied as it is, and may be written otherwise.`;
  if (translation.text.trim() === "") return `${before} was taken out.`;
  return query ? `${now} is a guess for ${JSON.stringify(query.text)}.` : `${before} became ${now}.`;
}

/** Adds agreement, punctuation and the accelerator, and writes the translation with its evidence. */
export function finishRepair(context: RepairContext): Repaired {
  const { draft, lexicon } = context;
  repairGender(context);
  numberArguments(draft, context.keptPlaceholders);
  repairCase(context);
  repairEnding(draft, lexicon);
  repairOuterSpace(draft, "trailing");
  const { plain, placedEdits } = draft.apply();
  const { text, accelerator, difference, repair } = markAccelerator(draft, plain, placedEdits, lexicon);
  const repairs = placedEdits.map((placed) => draft.repairOf(placed, text, accelerator));
  if (repair) repairs.push(repair);
  repairs.sort((a, b) => a.translation.start - b.translation.start);
  for (const each of repairs) {
    const isRecasing = each.origin === "rule" && each.kind === "word" && each.query === undefined;
    if (each.confidence < 1 && !isRecasing) draft.doubt("guessed", guessMessage(each));
  }
  const differences = draft.differences();
  if (difference) differences.push(difference);
  // "No." is not "No", nor is "Polish" "polish".
  const reasons = draft.reasons();
  if (reasons.length === 0 && withoutValues(draft.query) !== withoutValues(draft.pair.source)) {
    reasons.push({
      code: "inexact",
      message: "The stored source differs in case, punctuation, spacing or accelerator.",
    });
  }
  const placeOf = ({ query, source }: Difference) => (query ?? source)?.start ?? 0;
  differences.sort((a, b) => placeOf(a) - placeOf(b));
  return { translation: text, differences, repairs, reasons };
}
