import type { Lexicon } from "../lexicon/lexicon.js";
import type { Pair } from "../text/pair.js";
import { overlaps, type Range, type Sentence, type Token, weightOf } from "../text/sentence.js";
import { t } from "../tune.js";
import type { Difference, Repair, ReviewReason } from "../types.js";
import { markAccelerator } from "./accelerators.js";
import { diffTokens, NONE, type Step } from "./diff.js";
import { Draft } from "./draft.js";
import { repairCapital, repairEnding, repairOuterSpace } from "./edges.js";
import { repairHindiGender } from "./hindi.js";
import { kindOf, swapLiteral } from "./literals.js";
import { looksLikeName } from "./render.js";
import { Spots } from "./spots.js";
import { type Hunk, repairHunk, type Tally, type WordContext } from "./words.js";

/** What comparing the two English texts has found. Ranges point into their plain texts. */
export interface Meaning {
  queryNames: readonly Range[];
  /** Different words that say the same. */
  synonyms: readonly { a: Range; b: Range }[];
  /** Whether the whole says the same, so that its ordinary words need no repair. */
  isParaphrase: boolean;
}

export interface Outcome extends Tally {
  /** The weight of the query's tokens that the source has too: in place, as a synonym, or elsewhere. */
  kept: number;
  synonymous: number;
  moved: number;
}

const isAllCapitals = ({ text }: Token) => text.length > 1 && !/\p{Ll}/u.test(text);

/** Takes the words that both sides have, in other places, out of the steps. Names and values are swapped instead. */
function withoutMoved(steps: Step[], isChanged: (step: Step) => boolean, context: WordContext, outcome: Outcome): Step[] {
  const { query, draft, isName } = context;
  const source = draft.pair.source.tokens;
  const changed = steps.filter(isChanged);
  const result = new Map(changed.map((step) => [step, { ...step }]));
  for (const step of changed) {
    const token = query.tokens[step.query];
    if (!token || token.key === source[step.source]?.key || token.kind === "punctuation") continue;
    const other = changed.find((each) => source[result.get(each)?.source ?? NONE]?.key === token.key && query.tokens[each.query]?.key !== token.key);
    if (!other) continue;
    const tradesPlaces = step.source !== NONE && other.query !== NONE && (token.kind !== "word" || isName(token) || looksLikeName(token));
    if (tradesPlaces) continue;
    (result.get(step) as Step).query = NONE;
    (result.get(other) as Step).source = NONE;
    outcome.moved += weightOf(token);
    draft.note("order", "unrepaired", { query: token, source: source[other.source] });
  }
  return steps.map((step) => result.get(step) ?? step).filter((step) => step.query !== NONE || step.source !== NONE);
}

/** Takes synonyms out of the steps. */
function withoutSynonyms(steps: Step[], isChanged: (step: Step) => boolean, meaning: Meaning, draft: Draft, outcome: Outcome): Step[] {
  const [query, source] = [draft.query.tokens, draft.pair.source.tokens];
  let result = steps;
  for (const { a, b } of meaning.synonyms) {
    const changed = result.filter(isChanged);
    const ours = changed.filter((step) => step.query !== NONE && overlaps(query[step.query], a));
    const theirs = changed.filter((step) => step.source !== NONE && overlaps(source[step.source], b));
    if (ours.length === 0 || theirs.length === 0) continue;
    for (const step of ours) outcome.synonymous += weightOf(query[step.query]);
    draft.note("synonym", "harmless", { query: a, source: b });
    draft.doubt("paraphrase", `${draft.describe({ query: a, source: b })}, which is taken to mean the same.`);
    result = result
      .map((step) => ({ query: ours.includes(step) ? NONE : step.query, source: theirs.includes(step) ? NONE : step.source }))
      .filter((step) => step.query !== NONE || step.source !== NONE);
  }
  return result;
}

function repairTokens(context: WordContext, meaning: Meaning, outcome: Outcome): void {
  const { draft, lexicon } = context;
  const [query, source] = [draft.query.tokens, draft.pair.source.tokens];
  const swapped = new Set<number>();
  const isChanged = (step: Step) => query[step.query]?.form !== source[step.source]?.form && !swapped.has(step.query);
  let steps = diffTokens(query, source);
  for (const step of steps) {
    const [next, old] = [query[step.query], source[step.source]];
    if (!next || !old) continue;
    const sides = { query: next, source: old };
    if (isChanged(step)) {
      const isSign = next.kind === "punctuation" && /\p{S}/u.test(next.text) && /\p{S}/u.test(old.text);
      const isValue = next.kind !== "word" && old.kind !== "word" && (next.kind === old.kind ? next.kind !== "punctuation" || isSign : false);
      if (!isValue || !swapLiteral(draft, next, old, lexicon.language)) continue;
      swapped.add(step.query);
      draft.note(kindOf(next), "repaired", sides);
    } else if (next.kind === "word" && next.text !== old.text && next.text.toLowerCase() === old.text.toLowerCase()) {
      // "US" is not "us".
      draft.note("case", isAllCapitals(next) || isAllCapitals(old) ? "unrepaired" : "harmless", sides);
    }
    outcome.kept += weightOf(next);
  }
  steps = withoutMoved(withoutSynonyms(steps, isChanged, meaning, draft, outcome), isChanged, context, outcome);
  const hunks: Hunk[] = [];
  let before = NONE;
  let open: Hunk | undefined;
  for (const step of steps) {
    if (!isChanged(step)) {
      if (open) open.after = step.source;
      [before, open] = [step.source, undefined];
    } else if (open) open.steps.push(step);
    else {
      open = { steps: [step], before, after: NONE };
      hunks.push(open);
    }
  }
  for (const hunk of hunks) repairHunk(hunk, context);
  t("", 0);
}

/** Works out the edits that turn a stored target into a translation of the query. */
export function draftRepair(query: Sentence, pair: Pair, meaning: Meaning, lexicon: Lexicon, spells: boolean) {
  const draft = new Draft(query, pair);
  const outcome: Outcome = { kept: 0, synonymous: 0, moved: 0, added: 0, addedSurely: 0, missing: 0, removed: 0, leftOver: 0 };
  const isName = (token: Token) => token.isContent && meaning.queryNames.some((name) => overlaps(name, token));
  repairOuterSpace(draft, "leading");
  repairTokens({ draft, query, lexicon, isName, spells, spots: new Spots(pair, lexicon), tally: outcome }, meaning, outcome);
  return { draft, outcome };
}

export interface Repaired {
  translation: string;
  differences: Difference[];
  repairs: Repair[];
  reasons: ReviewReason[];
}

function guessMessage({ kind, origin, query, target, translation }: Repair, language: string): string {
  const [now, before] = [translation.text.trim(), target.text.trim()].map((text) => JSON.stringify(text));
  if (kind === "accelerator") return "The accelerator is a guess.";
  if (kind === "agreement") return `${before} became ${now}, to agree with the new subject.`;
  if (origin === "transliterator") return `${now} is a guess at the spelling of "${query?.text}".`;
  if (kind === "name" && origin === "query") return `The name ${now} is copied as it is; ${language} may write it otherwise.`;
  if (translation.text === "") return `${before} was taken out.`;
  return query ? `${now} is a guess for "${query.text}".` : `${before} became ${now}.`;
}

/** Adds agreement, punctuation and the accelerator, and writes the translation with its evidence. */
export function finishRepair(draft: Draft, lexicon: Lexicon): Repaired {
  if (lexicon.language.base === "hi") repairHindiGender(draft, lexicon);
  repairCapital(draft, lexicon);
  repairEnding(draft, lexicon);
  repairOuterSpace(draft, "trailing");
  const { plain, placedEdits } = draft.apply();
  const { text, accelerator, difference, repair } = markAccelerator(draft, plain, placedEdits, lexicon);
  const repairs = placedEdits.map((placed) => draft.repairOf(placed, text, accelerator));
  if (repair) repairs.push(repair);
  repairs.sort((a, b) => a.translation.start - b.translation.start);
  for (const each of repairs) {
    const isRecasing = each.kind === "word" && each.origin === "rule";
    if (each.confidence < 1 && !isRecasing) draft.doubt("guessed", guessMessage(each, lexicon.language.tag));
  }
  const differences = [...draft.differences(), ...(difference ? [difference] : [])];
  differences.sort((a, b) => (a.query ?? a.source)!.start - (b.query ?? b.source)!.start);
  return { translation: text, differences, repairs, reasons: draft.reasons };
}
