import { NO_OWNER } from "../lexicon/links.js";
import { uncapitalize } from "../text/case.js";
import { isTaggedVerb } from "../text/english.js";
import { isValue, overlaps, type Range, rangeOf, type Sentence, type Token, totalWeight } from "../text/sentence.js";
import { stemOf } from "../text/stem.js";
import { type Chunk, chunksOf, isRendered, type RenderedChunk, tokensOf } from "./chunks.js";
import { withEnding } from "./conjugation.js";
import type { Hunk, RepairContext } from "./context.js";
import { NONE, tokensAt } from "./diff.js";
import { isPostposition } from "./hindi.js";
import { COMMAND } from "./hindi-verbs.js";
import { fitted } from "./inflection.js";
import { kindOf } from "./literals.js";
import { isDateWord } from "./locale-names.js";
import { isPronoun, locate, MIN_STRENGTH_TO_DELETE } from "./locate.js";
import { clauseEndSlot, insertionSlot, SHORT_WORD } from "./placement.js";
import { isArticle } from "./render.js";
import { erase, write } from "./splice.js";
import { runsOf } from "./spots.js";

/** New chunks, and the indexes of the source tokens whose place in the target they take. */
interface Swap {
  hunk: Hunk;
  chunks: Chunk[];
  removed: number[];
}

const AFTER_NOUN = /^(?:of|for|in|is|was|has|not|can|could|must)$/;

/** Neither a function word nor punctuation. */
const isSubstantial = (token: Token) => token.isContent || isValue(token);
const hasSubstance = (tokens: readonly Token[]) => tokens.some(isSubstantial);

/** Pairs each chunk with the source words that it replaces. A chunk with no place of its own goes with the next. */
function swapsOf(hunk: Hunk, context: RepairContext): Swap[] {
  const { query, spots } = context;
  const chunks = chunksOf(tokensAt(hunk.steps, "query", query), context);
  const isPlaced = (index: number) => spots.of(index).length > 0;
  const swaps: Swap[] = [];
  let open: Swap = { hunk, chunks: [], removed: [] };
  let next = 0;
  for (const step of hunk.steps) {
    if (step.source !== NONE) open.removed.push(step.source);
    if (step.query === NONE || chunks[next].tokens.at(-1) !== query.tokens[step.query]) continue;
    const chunk = chunks[next++];
    open.chunks.push(chunk);
    const hasPlace = open.removed.some((index) => spots.pair.source.tokens[index].isContent && isPlaced(index));
    if (hasPlace && chunk.tokens.some(({ isContent }) => isContent)) {
      swaps.push(open);
      open = { hunk, chunks: [], removed: [] };
    }
  }
  const last = swaps.at(-1);
  if (!last || open.chunks.length === 0 || open.removed.some(isPlaced)) return [...swaps, open];
  last.chunks.push(...open.chunks);
  last.removed.push(...open.removed);
  return swaps;
}

/** Takes out a verb that opens the query, if it goes last in the target language and replaces no verb there. */
function takeClosingVerb({ chunks, removed }: Swap, context: RepairContext): RenderedChunk | undefined {
  const { draft, query, spots } = context;
  const [verb] = chunks;
  if (!verb || !isRendered(verb) || !verb.rendering.goesLast || verb.tokens[0] !== query.tokens[0]) return undefined;
  // "Type of list" and "Display is off" start with a noun.
  const opensNounPhrase = AFTER_NOUN.test(query.tokens[verb.tokens.length]?.form ?? "");
  if (opensNounPhrase && !isTaggedVerb(query, verb.tokens[0])) return undefined;
  const { source, target } = draft.pair;
  const slot = clauseEndSlot(target);
  // The old verb may have two short words after it: "सूची को वापस करता है".
  const replacesVerb = removed.some((index) =>
    spots.of(index).some(({ end }) => end >= slot.end - (index === 0 ? 2 * SHORT_WORD + 2 : SHORT_WORD)),
  );
  const isOldLost = removed.some((index) => source.tokens[index].isContent && spots.of(index).length === 0);
  if (replacesVerb || (isOldLost && chunks.length === 1) || target.plain.includes(verb.rendering.text))
    return undefined;
  chunks.shift();
  const [word] = verb.tokens;
  const command = word.isContent && word.form === word.key ? withEnding(verb, COMMAND, context) : undefined;
  return { ...verb, rendering: { ...verb.rendering, text: uncapitalize(command ?? verb.rendering.text) } };
}

/** Translators often spell out what the English leaves unsaid, so a new word may be in the target with no owner. */
function isThereAlready({ tokens, rendering }: RenderedChunk, runs: readonly Range[], context: RepairContext): boolean {
  const { spots, draft } = context;
  if (tokens.length > 1 || !tokens[0].isContent) return false;
  const { parts, owners } = spots.links;
  const own = stemOf(rendering.text);
  return parts.some(
    (part, index) =>
      owners[index] === NO_OWNER &&
      part.isContent &&
      part.key === own &&
      draft.isFree(part) &&
      !runs.some((run) => overlaps(run, part)),
  );
}

/** Writes the swap's new words over the longest of `runs`, which it takes from the list, or else beside a neighbour. */
function writeSwap(
  swap: Swap,
  old: readonly Token[],
  runs: Range[],
  certainty: number,
  context: RepairContext,
): boolean {
  const { draft } = context;
  const { plain } = draft.pair.target;
  const known = swap.chunks.filter(isRendered);
  const rendered = known.filter((chunk) => !isThereAlready(chunk, runs, context));
  if (rendered.length === 0) return known.length > 0;
  const hasWords = hasSubstance(tokensOf(swap.chunks));
  // Function words cannot stand for a word that has no translation: the old one stays, for a person to change.
  if (hasWords && !hasSubstance(tokensOf(known))) return false;
  const textOf = ({ start, end }: Range) => plain.slice(start, end);
  const [place] = runs
    .filter((run) => !hasWords || /[\p{L}\p{N}]/u.test(textOf(run)))
    .sort((a, b) => b.end - b.start - (a.end - a.start));
  const texts = rendered.map(({ rendering }) => rendering.text.toLowerCase());
  if (place) {
    runs.splice(runs.indexOf(place), 1);
    // The old word's article is still there.
    const isAfterLooseWord = context.spots.hasLooseWordAt(place.start - 1, "before");
    if (rendered.length > 1 && isArticle(rendered[0].tokens[0]) && rendered[0].tokens.length === 1 && isAfterLooseWord)
      rendered.shift();
    const isSame = texts.join(" ") === textOf(place).toLowerCase();
    const last = rendered[rendered.length - 1];
    if (last.rendering.kind === "word") {
      const head = old.findLast(({ isContent }) => isContent);
      const { text, end } = fitted(last, place, head, context);
      last.rendering.text = text;
      place.end = end;
    }
    if (!isSame) write(rendered, { start: place.start, end: place.end, certainty }, rangeOf(old), context);
    return true;
  }
  // An old word with no place is still in the target, unless the translator left it out.
  if (hasSubstance(old) && (old.some(isValue) || !context.spots.isAllOwned)) return false;
  // So is an old pronoun, and a second subject beside it is worse than none.
  if (old.some(isPronoun)) return false;
  // An article must agree with its noun, and the stored target may have had one or a reason for none.
  if (tokensOf(rendered).every(isArticle)) return false;
  // A postposition is placed by its object, so another like it in the target does not matter.
  const isPlacedByRule = rendered[0].rendering.origin === "rule";
  const isWordsOnly = tokensOf(rendered).every(({ kind }) => kind === "word");
  if (isWordsOnly && !isPlacedByRule && texts.every((text) => plain.toLowerCase().includes(text))) return true;
  const slot = insertionSlot(rendered, swap.hunk, context);
  if (!slot || !draft.isFree(slot)) return false;
  // A comma is left alone where its word has moved, and parts nothing at an edge.
  const isAtEdge = slot.start <= draft.pair.target.start || slot.end >= draft.pair.target.end;
  if (isAtEdge && texts.join() === ",") return false;
  // The target has a small word of its own there, such as the "für" of "Farbe für Links".
  const isSmallWord = !hasWords && !isPlacedByRule && tokensOf(rendered).some(({ kind }) => kind === "word");
  if (isSmallWord && context.spots.hasLooseWordAt(slot.start)) return false;
  write(rendered, slot, rangeOf(old), context);
  return true;
}

/** A target may be one word for several: "Tonnen" for "metric tons". Deleting must not empty it. */
function leavesWords(runs: readonly Range[], { draft }: RepairContext): boolean {
  const stays = (token: Token) =>
    token.kind !== "punctuation" && draft.isFree(token) && !runs.some((run) => overlaps(run, token));
  return draft.pair.target.tokens.some(stays) || draft.edits.some(({ text }) => text.trim() !== "");
}

/** The first word's postposition goes with it, since no text can start with one. */
function endWithPostposition(run: Range, { draft, spots, lexicon }: RepairContext): number {
  const { parts } = spots.links;
  if (!lexicon.language.isHeadFinal || run.start > draft.pair.target.start) return run.end;
  const after = parts.find(({ start }) => start >= run.end);
  return after && isPostposition(after.form) && draft.isFree(after) ? after.end : run.end;
}

function tallyAdded(chunks: readonly RenderedChunk[], isInPlace: boolean, { tally }: RepairContext): void {
  for (const { tokens, rendering } of chunks) {
    tally.added += totalWeight(tokens);
    if (isInPlace) tally.addedInPlace += totalWeight(tokens);
    tally.addedSurely += totalWeight(tokens) * rendering.confidence;
  }
}

/** Lines are never spliced, and a word of an ICU message stands in several branches, each in a form of its own. */
const mustStay = ({ plain, tokens }: Sentence, range: Range | undefined) =>
  tokens.some(({ kind }) => kind === "syntax") ||
  (range !== undefined && plain.slice(range.start, range.end).includes("\n"));

const chief = (tokens: readonly Token[]) => tokens.find(isSubstantial) ?? tokens[0];

function applySwap(swap: Swap, context: RepairContext): void {
  const { draft, spots, tally } = context;
  const { source, target } = draft.pair;
  const { chunks, removed } = swap;
  const added = tokensOf(chunks);
  const old = removed.map((index) => source.tokens[index]);
  const sides = { query: rangeOf(added), source: rangeOf(old) };
  const located = locate(chunks, removed, context);
  const ranges = spots.between(located, removed);
  let leastStrength = 1;
  for (const index of located) {
    ranges.push(...spots.of(index));
    leastStrength = Math.min(leastStrength, spots.strength(index));
  }
  const runs = runsOf(ranges, target.plain).filter((run) => draft.isFree(run));
  const certainty = Math.sqrt(leastStrength);
  const editCount = draft.edits.length;
  const isFrozen = mustStay(draft.query, sides.query) || mustStay(source, sides.source);
  const isWritten = !isFrozen && writeSwap(swap, old, runs, certainty, context);
  const isDeletion = added.length === 0 || (hasSubstance(old) && !hasSubstance(added));
  const isErased = isWritten || (isDeletion && !isFrozen && leavesWords(runs, context));
  // What a word only may have had as its translation can be written over, but is not worth deleting.
  const spared: number[] = [];
  for (const run of isErased ? runs : []) {
    const owners = located.filter((index) => spots.of(index).some((spot) => overlaps(spot, run)));
    if (owners.every((index) => spots.strength(index) < MIN_STRENGTH_TO_DELETE.word)) spared.push(...owners);
    else
      erase({ start: run.start, end: endWithPostposition(run, context), certainty }, chief(old), sides.source, context);
  }

  const written = isWritten ? chunks.filter(isRendered) : [];
  const missing = added.filter((token) => !written.some(({ tokens }) => tokens.includes(token)));
  const leftOver = old.filter(
    (_, index) => !isErased || !located.includes(removed[index]) || spared.includes(removed[index]),
  );
  const isRenaming =
    located.length > 0 &&
    written.every(({ rendering }) => rendering.kind !== "word") &&
    old.every((token) => context.isName(token) || isValue(token) || isDateWord(token, source) || isArticle(token));
  if (isRenaming && written.length > 0) tally.renamed += totalWeight(tokensOf(written));
  else {
    tallyAdded(written, located.length > 0 && written.length <= old.length, context);
    tally.removed += totalWeight(old) - totalWeight(leftOver);
  }
  tally.missing += totalWeight(missing);
  tally.untranslated.push(...missing);
  tally.leftOver.push(...leftOver);

  const token = chief(added.concat(old));
  const kind =
    written.find(({ tokens }) => tokens.includes(token))?.rendering.kind ??
    (context.isName(token) ? "name" : kindOf(token));
  const hasEdits = draft.edits.length > editCount;
  const isDone = (hasEdits || isWritten) && missing.concat(leftOver).every(isArticle);
  draft.note(kind, isDone ? (hasEdits ? "repaired" : "harmless") : "unrepaired", sides);
  if (isDone && !hasEdits)
    draft.doubt("guessed", `${draft.describe(sides)}, which the stored target seems to fit too.`);
}

/** Swaps, inserts and deletes words, as far as the lexicon is confident. */
export function repairHunks(hunks: readonly Hunk[], context: RepairContext): void {
  const { draft, tally } = context;
  const swaps: Swap[] = [];
  for (const hunk of hunks) swaps.push(...swapsOf(hunk, context));
  const verb = swaps.length > 0 ? takeClosingVerb(swaps[0], context) : undefined;
  for (const swap of swaps) if (swap.chunks.length + swap.removed.length > 0) applySwap(swap, context);
  if (!verb) return;
  const slot = clauseEndSlot(draft.pair.target);
  const isFree = draft.isFree(slot);
  if (isFree) {
    write([verb], slot, undefined, context);
    tallyAdded([verb], false, context);
  } else tally.missing += totalWeight(verb.tokens);
  draft.note("word", isFree ? "repaired" : "unrepaired", { query: rangeOf(verb.tokens) });
}
