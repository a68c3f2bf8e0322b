import { lazy } from "@samesense/core";
import type { Lexicon } from "../lexicon/lexicon.js";
import { isCapitalized } from "../text/case.js";
import { type English, readEnglish } from "../text/english.js";
import type { Pair } from "../text/pair.js";
import { overlaps, type Sentence, type Token } from "../text/sentence.js";
import { MIN_LIKENESS, soundLikeness } from "../text/sound.js";
import type { Difference, Repair, ReviewReason } from "../types.js";
import { markAccelerator } from "./accelerators.js";
import { settleAlike } from "./alignment.js";
import { numberArguments } from "./arguments.js";
import { type Meaning, type RepairContext, Tally } from "./context.js";
import { diffTokens, type Step } from "./diff.js";
import { Draft } from "./draft.js";
import { repairEnding, repairOuterSpace } from "./edges.js";
import { repairGender } from "./gender.js";
import { repairCase } from "./letter-case.js";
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

const FREQUENT = 4;

/** The names among the words that differ. Finding them is slow, so it is not done for words that the memory knows as ordinary. */
function namesOf(steps: readonly Step[], query: English, source: Sentence, lexicon: Lexicon): Set<Token> {
  const names = new Set<Token>();
  const differing = steps.filter((step) => query.tokens[step.query]?.form !== source.tokens[step.source]?.form);
  const english = lazy(() => readEnglish(source.text));
  const isFound = (token: Token | undefined, text: () => English) =>
    token?.kind === "word" &&
    isCapitalized(token.text) &&
    !lexicon.entry(token)?.isCommonWord &&
    // "Returns" may be seen only at the start of a text.
    (token.start > 0 || token.form === token.key || (lexicon.entry(token)?.count ?? 0) < FREQUENT) &&
    text()
      .document()
      .names.some((name) => overlaps(name, token));
  const mayBeName = (token: Token) => {
    if (!token.isContent || !isCapitalized(token.text)) return false;
    const words = lexicon.phrase([token])?.text.toLowerCase().split(" ");
    return words?.some((word) => soundLikeness(token.form, word) >= MIN_LIKENESS) ?? true;
  };
  for (const step of differing) {
    const next = query.tokens[step.query];
    const old = source.tokens[step.source];
    const isNew = isFound(next, () => query);
    const wasOld = isFound(old, english);
    // "Rose" is a name where it stands for one, unless the memory translates it.
    if (isNew || (wasOld && next && mayBeName(next))) names.add(next);
    if (wasOld || (isNew && old && mayBeName(old))) names.add(old);
  }
  return names;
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
  const isName = (token: Token) => names.has(token);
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
