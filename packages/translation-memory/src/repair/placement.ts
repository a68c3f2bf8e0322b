import { isCapitalized } from "../text/case.js";
import { type Range, rangeOf, type Sentence, withQuotes } from "../text/sentence.js";
import { type Chunk, isPreposition, startsWithPreposition, tokensOf } from "./chunks.js";
import type { Hunk, RepairContext } from "./context.js";
import { NONE } from "./diff.js";
import type { Slot } from "./splice.js";

/** A new word's place is less sure than a replaced one's. */
const CERTAINTY = 0.8;

const slotAt = (at: number | undefined, space?: Slot["space"]): Slot | undefined =>
  at === undefined ? undefined : { start: at, end: at, space, certainty: CERTAINTY };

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
  const [first, last] = [tokens[0], tokens[tokens.length - 1]];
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
  const opensWithPreposition = isPreposition(
    query.tokens[steps.find((step) => step.query !== NONE)?.query ?? NONE] ?? first,
  );
  if (startsWithPreposition(chunks[0]) || (opensWithPreposition && lexicon.language.isHeadFinal)) {
    if (lexicon.language.isHeadFinal) return ahead(phraseStart(before, context) ?? target.start);
  } else if (tokens.length === 1 && clingsToNext !== clingsToPrevious) {
    // A quote or a tag stays with the word that it touches, wherever that has gone.
    return (clingsToNext ? ahead(around(after)?.start) : behind(around(before)?.end)) ?? edge;
  } else if (edge && (first.kind !== "word" || last.kind !== "word")) return edge;
  const isSurname =
    context.isName(last) &&
    isCapitalized(source.tokens[before]?.text ?? "") &&
    !isCapitalized(source.tokens[after]?.text ?? "");
  const modifiesNext = after !== NONE && source.tokens[after].kind !== "punctuation" && !clingsToPrevious && !isSurname;
  const [next, previous] = [ahead(around(after)?.start), behind(around(before)?.end)];
  const beside = modifiesNext ? (next ?? previous) : (previous ?? next);
  // With no word of the pair placed, the memory knows too little to guess.
  return beside ?? (spots.links.strengths.some((strength) => strength > 0) ? (edge ?? behind(target.end)) : undefined);
}

/** Where a verb that goes last does go: at the end of the target's first clause. */
export function clauseEndSlot({ tokens, plain, start, end }: Sentence): Slot {
  const mark = tokens.find((token) => /^[:(.,]$/.test(token.form) && token.start > start);
  return slotAt(plain.slice(0, mark?.start ?? end).trimEnd().length, "before") as Slot;
}
