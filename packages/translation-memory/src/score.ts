import { Category, type Word } from "@samesense/document";
import type { Conflict } from "@samesense/similarity";
import { evidenceOf, USUAL } from "./evidence.js";
import type { Meaning, RepairContext, Tally } from "./repair/context.js";
import type { Draft } from "./repair/draft.js";
import { wordAt } from "./text/english.js";
import { lineCount, overlaps, totalWeight, WORD_WEIGHT } from "./text/sentence.js";
import type { MatchBand } from "./types.js";

/** Below this, a suggestion is more trouble than translating afresh. */
export const DEFAULT_MIN_SCORE = 0.6;

/** What a suggestion's score means, highest first. */
export const MATCH_BANDS: readonly { band: MatchBand; from: number; label: string }[] = [
  { band: "exact", from: 1, label: "the same source" },
  { band: "near", from: 0.95, label: "only values, punctuation or case differ" },
  { band: "close", from: 0.75, label: "a name or a few words differ" },
  { band: "partial", from: 0, label: "partly the same" },
];

/** The band of a score, or `none` for no suggestion. */
export const bandOf = (score: number | undefined): MatchBand =>
  MATCH_BANDS.find(({ from }) => score !== undefined && score >= from)?.band ?? "none";

const EVIDENCE_WEIGHT = 0.5;
/** A source that is nearly the query is worth seeing, however unusual its translator's words. */
const LEAST_BELIEF = 2 / 3;
const PARAPHRASE_FIT = 0.92;
const OTHER_MOOD = 0.9;
const OTHER_OPENING = 0.9;
/** Takes any score below the default. */
const MISLEADING = 0.55;

const BEST_NEAR = 0.99;
const WORST_NEAR = 0.95;
export const BEST_GUESS = 0.94;
/** However well new words are borne out, a whole translation by a person is surer. */
const BEST_PATCH = 0.92;
/** Higher scores are squeezed under `BEST_GUESS`, and so under the band of near matches. */
const SQUEEZED_FROM = 0.8;

/** Only values, punctuation, case and accelerators differ. Each costs a little, so that the closest comes first. */
function nearScore({ draft, query }: RepairContext): number {
  const { source } = draft.pair;
  const blemishes =
    draft.differenceCount +
    draft.doubts.length +
    Number(query.ending !== source.ending) +
    Number(query.accelerator?.letter !== source.accelerator?.letter) / 2;
  return Math.max(WORST_NEAR, BEST_NEAR - 0.003 * blemishes);
}

/** The share of the query that the translation is likely to say, less what else it says. */
function fitOf(tally: Tally, isParaphrase: boolean) {
  const { kept, synonymous, moved, inflected, renamed, added, addedSurely, addedInPlace, missing, removed, leftOver } =
    tally;
  // Words in another order are left as they are, which does less harm where the meaning is the same.
  const reordered = (isParaphrase ? 0.45 : 0.25) * moved;
  const wanted = kept + synonymous + moved + inflected + renamed + added + missing;
  const frame = kept + synonymous + inflected + moved;
  // A name is easy to swap inside a sentence, but two texts that are all names have nothing in common.
  const framed = Math.min(renamed, 3 * frame);
  const reused = kept + 0.9 * framed + 0.75 * synonymous + 0.85 * inflected + reordered + 0.4 * (renamed - framed);
  return (
    (reused + 0.35 * addedInPlace + 0.5 * addedSurely) /
    (wanted + missing + 0.6 * totalWeight(leftOver) + 0.4 * removed || 1)
  );
}

/** What is left of a score after a conflict. An opposite can be replaced as any word can, but a negation reshapes its sentence. */
function conflictFactor({ kind, a, b }: Conflict, { edits }: Draft): number {
  const isMended = edits.some(
    ({ query, source }) => (a && query && overlaps(a, query)) || (b && source && overlaps(b, source)),
  );
  if (kind === "role") return isMended ? 0.9 : 0.75;
  return isMended && kind !== "negation" ? 1 : MISLEADING;
}

/** Without its main verb a translation reads well and says something else: "follow" where the query has "ignore". */
function lacksItsVerb({ query, tally }: RepairContext): boolean {
  const isVerb = ({ category }: Word) => category === Category.Verb;
  const isMain = (word?: Word) => word !== undefined && word === query.document().words.find(isVerb);
  return tally.untranslated.some((token) => token.isContent && isMain(wordAt(query, token)));
}

/** About 1 where the memory's other units have nothing to say, and more or less as they bear the translation out. */
function beliefIn(context: RepairContext): number {
  const { wording, consensus, fluency, fullness } = evidenceOf(context);
  const usual = 2 * USUAL.wording + USUAL.consensus + USUAL.fluency + USUAL.fullness;
  const gain = 2 * wording + consensus + fluency + fullness - usual;
  const belief = Math.max(LEAST_BELIEF, 1 + EVIDENCE_WEIGHT * gain);
  // With nothing kept, the other units only bear out the words that were taken from them.
  return context.tally.kept === 0 ? Math.min(1, belief) : belief;
}

/** A text that starts in another way is another kind of sentence, which a translator builds in another way too. */
function startsAlike({ query, draft }: RepairContext): boolean {
  const [[now, second], [before, other]] = [query.tokens, draft.pair.source.tokens];
  return now?.key === before?.key ? now?.form === before?.form : second !== undefined && second.key === other?.key;
}

/** How good the repaired translation is likely to be. */
export function scoreOf(context: RepairContext, { conflicts, isParaphrase }: Meaning): number {
  const { draft, query, tally } = context;
  // A person's translation of the same thing in other words is as good as one with a name replaced.
  const isReworded =
    isParaphrase &&
    tally.added + tally.missing + tally.removed / 2 < WORD_WEIGHT / 2 &&
    tally.leftOver.length === 0 &&
    tally.synonymous > 0;
  const fit = Math.max(fitOf(tally, isParaphrase), isReworded ? PARAPHRASE_FIT : 0);
  const isSameMood = query.ending.includes("?") === draft.pair.source.ending.includes("?");
  const isWhole = fit === 1 || query.tokens.length + draft.pair.source.tokens.length === 0;
  if (isWhole && isSameMood && conflicts.length === 0 && draft.isAllRepaired) return nearScore(context);
  const mayMislead = lacksItsVerb(context) || lineCount(query) !== lineCount(draft.pair.source);
  const shape = (isSameMood ? 1 : OTHER_MOOD) * (isReworded || startsAlike(context) ? 1 : OTHER_OPENING);
  const blend = fit * shape * beliefIn(context);
  const ceiling = tally.added > 0 ? BEST_PATCH : BEST_GUESS;
  const room = ceiling - SQUEEZED_FROM;
  const capped = blend <= SQUEEZED_FROM ? blend : ceiling - room * Math.exp((SQUEEZED_FROM - blend) / room);
  return conflicts.reduce(
    (product, conflict) => product * conflictFactor(conflict, draft),
    mayMislead ? capped * MISLEADING : capped,
  );
}
