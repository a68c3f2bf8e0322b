import { isCapitalized } from "../text/case.js";
import { type Range, rangeOf, type Sentence, withQuotes } from "../text/sentence.js";
import { type Chunk, isPreposition, startsWithPreposition, tokensOf } from "./chunks.js";
import type { Hunk, RepairContext } from "./context.js";
import { NONE, tokensAt } from "./diff.js";
import { postpositionAfter } from "./postpositions.js";
import { isArticle } from "./render.js";
import type { Slot } from "./splice.js";

/** A new word's place is less sure than a replaced one's. */
const CERTAINTY = 0.8;
/** The room for a short word after a verb that goes last: "लागू करें". */
export const SHORT_WORD = 5;
/** These open a sentence in any language. */
const OPENERS = new Set(["whether", "if", "when", "please"]);

const slotAt = (at: number | undefined, space?: Slot["space"]): Slot | undefined =>
  at === undefined ? undefined : { start: at, end: at, space, certainty: CERTAINTY, isBeforeVerb: false };

/** Grows a range over the compound or the quotes that it is in, which new words must not split. */
function unbroken({ start, end }: Range, target: Sentence): Range {
  while (start > target.start && /[^\s([>]/.test(target.plain[start - 1])) start--;
  while (end < target.end && /[^\s,:;.)\]<]/.test(target.plain[end])) end++;
  return { start, end };
}

/** Where the translation of the run of nouns and adjectives that ends with a source word starts. */
function phraseStart(last: number, { draft, spots }: RepairContext): number | undefined {
  const { source, target } = draft.pair;
  const starts: number[] = [];
  for (
    let index = last;
    index >= 0 && source.tokens[index] && (index === last || source.tokens[index].isContent);
    index--
  ) {
    starts.push(...spots.of(index).map((spot) => unbroken(withQuotes(spot), target).start));
  }
  return starts.length > 0 ? Math.min(...starts) : undefined;
}

/** Where new tokens go when they replace nothing: beside the translation of a neighbour. */
export function insertionSlot(chunks: readonly Chunk[], { steps, before, after }: Hunk, context: RepairContext) {
  const { draft, spots, lexicon, query } = context;
  const { source, target } = draft.pair;
  const tokens = tokensOf(chunks);
  const first = tokens[0];
  const last = tokens[tokens.length - 1];
  const around = (index: number) => {
    const spot = index === NONE ? undefined : rangeOf(spots.of(index));
    const maySplit = lexicon.language.wordBreaker || (!lexicon.language.hasCompounds && first.kind !== "word");
    return spot && !maySplit && source.tokens[index].kind !== "punctuation" ? unbroken(spot, target) : spot;
  };
  const clingsToNext =
    last.kind !== "word" && /\S/.test(query.plain[withQuotes(last).end] ?? "") && withQuotes(last).end < query.end;
  const clingsToPrevious = first.kind !== "word" && /\S/.test(query.plain[withQuotes(first).start - 1] ?? "");
  const ahead = (at?: number) => slotAt(at, clingsToNext ? undefined : "after");
  const behind = (at?: number) => slotAt(at, clingsToPrevious ? undefined : "before");
  const edge = before === NONE ? ahead(target.start) : after === NONE ? behind(target.end) : undefined;
  const added = tokensAt(steps, "query", query);
  const opensWithPreposition = isPreposition(added[0] ?? first);
  const isWordy = tokens.every(({ kind }) => kind !== "punctuation");
  const endsPhrase =
    isWordy && !clingsToPrevious && source.tokens[before]?.isContent && !source.tokens[after]?.isContent;
  const previousSpot = around(before);
  if (endsPhrase && previousSpot) {
    // An object goes ahead of a verb that has gone last.
    const isLast =
      before === 0 && (source.tokens.length === 1 || previousSpot.end >= clauseEndSlot(target).end - SHORT_WORD);
    if (isLast && lexicon.phrase([source.tokens[0]])?.goesLast) {
      const slot = ahead(target.start) as Slot;
      // A noun may go last too, as the head of a compound. A German command ends in "n".
      const isCommand = source.tokens[0].form === source.tokens[0].key && target.plain[previousSpot.end - 1] === "n";
      slot.isBeforeVerb = lexicon.language.base === "de" && isCommand && previousSpot.start === target.start;
      return slot;
    }
    // What names a thing stays with it: "the folder %s".
    if (!opensWithPreposition && (first.isContent || first.kind !== "word")) return behind(previousSpot.end);
  }
  if (before === NONE && OPENERS.has(first.form) && !tokens.slice(1).some(({ isContent }) => isContent)) return edge;
  // "Name of" follows the table, where it is "the table of name".
  const closing = added.findLast((token) => !isArticle(token));
  const isLone = tokens.length === 1;
  if (
    lexicon.language.isHeadFinal &&
    after !== NONE &&
    closing &&
    isPreposition(closing) &&
    (isLone || !opensWithPreposition)
  ) {
    const end = spots.endOfObject(after - 1);
    if (end !== undefined)
      return isLone && isPreposition(first) && postpositionAfter(target, end)
        ? undefined
        : behind(lexicon.language.wordBreaker ? end : unbroken({ start: end, end }, target).end);
  }
  if (startsWithPreposition(chunks[0]) || (opensWithPreposition && lexicon.language.isHeadFinal)) {
    if (lexicon.language.isHeadFinal) return ahead(phraseStart(before, context) ?? target.start);
  } else if (tokens.length === 1 && clingsToNext !== clingsToPrevious) {
    // A quote or a tag stays with the word that it touches, wherever that has gone.
    return (clingsToNext ? ahead(around(after)?.start) : behind(previousSpot?.end)) ?? edge;
  } else if (edge && (first.kind !== "word" || last.kind !== "word")) return edge;
  const isSurname =
    context.isName(last) &&
    isCapitalized(source.tokens[before]?.text ?? "") &&
    !isCapitalized(source.tokens[after]?.text ?? "");
  const modifiesNext = after !== NONE && source.tokens[after].kind !== "punctuation" && !clingsToPrevious && !isSurname;
  const next = ahead(around(after)?.start);
  const previous = behind(previousSpot?.end);
  const beside = modifiesNext ? (next ?? previous) : (previous ?? next);
  // With no word of the pair placed, the memory knows too little to guess.
  return beside ?? (spots.links.strengths.some((strength) => strength > 0) ? (edge ?? behind(target.end)) : undefined);
}

/** Where a verb that goes last does go: at the end of the target's first clause. */
export function clauseEndSlot({ tokens, plain, start, end }: Sentence): Slot {
  const mark = tokens.find((token) => /^[:(.,]$/.test(token.form) && token.start > start);
  return slotAt(plain.slice(0, mark?.start ?? end).trimEnd().length, "before") as Slot;
}
