import { capitalize } from "../lexicon/phrases.js";
import { type Range, rangeOf, type Token, totalWeight, weightOf } from "../text/sentence.js";
import { t } from "../tune.js";
import { asModifier, asTail, type Chunk, chunksOf, inTargetOrder, startsWithPreposition } from "./chunks.js";
import { NONE, type Step } from "./diff.js";
import type { Draft } from "./draft.js";
import { kindOf } from "./literals.js";
import type { RenderContext, Rendering } from "./render.js";
import { runsOf, type Spots } from "./spots.js";

/** A stretch in which the query and the source differ. */
export interface Hunk {
  steps: Step[];
  /** The source tokens on either side that the query keeps, or `NONE`. */
  before: number;
  after: number;
}

/** Token weights, for scoring: what was put in or taken out (times its confidence), and what was not. */
export interface Tally {
  added: number;
  addedSurely: number;
  missing: number;
  removed: number;
  leftOver: number;
}

export interface WordContext extends RenderContext {
  draft: Draft;
  spots: Spots;
  tally: Tally;
}

/** New chunks, and the source tokens whose place in the target they take. */
interface Swap {
  chunks: Chunk[];
  removed: number[];
}

const LETTER = /[\p{L}\p{M}]/u;
const isArticle = ({ form }: Token) => form === "the" || form === "a" || form === "an";
const tokensOf = (chunks: readonly Chunk[]) => chunks.flatMap(({ tokens }) => tokens);

/** Writes chunks one after another as edits at `place`, of which the first takes the place's text away. */
function write(chunks: readonly Chunk[], place: Range, source: Range | undefined, certainty: number, pad: Padding, context: WordContext) {
  const { draft, lexicon, query } = context;
  const { language } = lexicon;
  const { plain } = draft.pair.target;
  const ordered = inTargetOrder(chunks, language).filter((chunk) => chunk.rendering);
  const space = language.wordBreaker ? "" : " ";
  const isInCompound = (at: number) => language.hasCompounds && LETTER.test(plain[at] ?? "");
  for (const [index, { tokens, rendering }] of ordered.entries()) {
    const own = rendering as Rendering;
    const next = ordered[index + 1];
    let { text } = own;
    if (index === 0 && !pad.before && isInCompound(place.start - 1)) text = asTail(text, "");
    if (index === 0 && pad.before) text = space + text;
    if (next) {
      const touches = tokens[tokens.length - 1].end === next.tokens[0].start && !/['’]/.test(query.plain[next.tokens[0].start]);
      text += touches ? "" : space;
    } else if (pad.after) text += space;
    else if (isInCompound(place.end)) {
      const modifier = asModifier(own);
      text = modifier ? (text === own.text ? modifier : asTail(modifier, "")) : `${text} `;
      const tail = plain[place.end];
      if (!LETTER.test(text.at(-1) ?? "")) draft.edit({ start: place.end, end: place.end + 1, text: capitalize(tail), kind: "word", origin: "rule", confidence: 0.9 });
    }
    const range = index === 0 ? place : { start: place.end, end: place.end };
    const { joined: _, ...fields } = own;
    const confidence = own.confidence * certainty;
    draft.edits.push({ ...fields, start: range.start, end: range.end, text, confidence, query: rangeOf(tokens), source });
  }
}

interface Padding {
  before?: boolean;
  after?: boolean;
}

/** Takes a run out of the target, with one of the spaces beside it. */
function remove(run: Range, source: Range | undefined, token: Token, certainty: number, { draft, lexicon }: WordContext): void {
  const { plain, start: first, end: last } = draft.pair.target;
  let { start, end } = run;
  const isGap = (at: number) => at >= first && at < last && /[ -]/.test(plain[at]) && draft.isFree({ start: at, end: at + 1 });
  const isWordAt = (at: number) => LETTER.test(plain[at] ?? "");
  const isWhole = token.kind !== "punctuation" || !(isWordAt(start - 1) || isWordAt(end));
  if (isWhole && plain[end] === "-" && isGap(end) && !isWordAt(start - 1)) end++;
  else if (isWhole && isGap(start - 1) && !isWordAt(end)) start--;
  else if (isWhole && isGap(end) && !isWordAt(start - 1)) end++;
  const edit = { kind: kindOf(token), origin: token.kind === "word" ? "memory" : "query", confidence: 0.85 * certainty } as const;
  draft.edit({ start, end, text: "", ...edit, source });
  if (lexicon.language.base === "de" && token.isContent && end === run.end && isWordAt(end) && !isWordAt(start - 1)) {
    draft.edit({ start: end, end: end + 1, text: capitalize(plain[end]), kind: "word", origin: "rule", confidence: 0.9 });
  }
}

/** Where new words go when they replace nothing: beside the translation of a neighbour. */
function insertionPoint(chunks: readonly Chunk[], { before, after }: Hunk, { draft, spots, lexicon }: WordContext) {
  const { source, target } = draft.pair;
  const wordAround = (index: number) => {
    const spot = index === NONE ? undefined : rangeOf(spots.of(index));
    if (!spot || !lexicon.language.hasCompounds) return spot;
    return rangeOf(target.tokens.filter(({ start, end }) => start < spot.end && spot.start < end));
  };
  const ahead = (at?: number) => (at === undefined ? undefined : { at, pad: { after: true } as Padding });
  const behind = (at?: number) => (at === undefined ? undefined : { at, pad: { before: true } as Padding });
  const tokens = tokensOf(chunks);
  const isAside = !/\p{L}/u.test(tokens[0].text) && !startsWithPreposition(chunks[0]);
  const edge = before === NONE ? ahead(target.start) : after === NONE ? behind(target.end) : undefined;
  if (edge && (isAside || !/\p{L}/u.test(tokens[tokens.length - 1].text)) && !startsWithPreposition(chunks[0])) return edge;
  if (lexicon.language.isHeadFinal && startsWithPreposition(chunks[0])) return ahead(wordAround(before)?.start) ?? ahead(target.start);
  const modifiesNext = after !== NONE && source.tokens[after].kind !== "punctuation";
  const beside = (modifiesNext ? ahead(wordAround(after)?.start) : undefined) ?? behind(wordAround(before)?.end) ?? ahead(wordAround(after)?.start);
  // With no word of the pair placed, the memory knows too little to guess.
  return beside ?? (spots.links.strengths.some((strength) => strength > 0) ? (edge ?? behind(target.end)) : undefined);
}

function insert(chunks: readonly Chunk[], hunk: Hunk, source: Range | undefined, context: WordContext): boolean {
  const point = insertionPoint(chunks, hunk, context);
  if (!point) return false;
  const { draft, query } = context;
  const { at, pad } = point;
  if (draft.edits.some(({ start, end }) => start < at && at < end)) return false;
  const { start, end } = rangeOf(tokensOf(chunks)) as Range;
  const isSpaced = /[\s'’]/.test(query.plain[pad.before ? start - 1 : end] ?? " ") || LETTER.test(query.plain[pad.before ? start : end - 1]) && LETTER.test(draft.pair.target.plain[pad.before ? at - 1 : at] ?? "");
  write(chunks, { start: at, end: at }, source, t("insc", 0.8), isSpaced ? pad : {}, context);
  return true;
}

function applySwap({ chunks, removed }: Swap, hunk: Hunk, context: WordContext): void {
  const { draft, spots, tally } = context;
  const { source, target } = draft.pair;
  const old = removed.map((index) => source.tokens[index]);
  const added = tokensOf(chunks);
  const sides = { query: rangeOf(added), source: rangeOf(old) };
  const found = removed.filter((index) => spots.of(index).length > 0 && spots.of(index).every((range) => draft.isFree(range)));
  const runs = runsOf(found.flatMap((index) => spots.of(index)), target.plain).filter((run) => draft.isFree(run));
  const rendered = chunks.filter(({ rendering }) => rendering);
  const isWorded = (list: readonly Token[]) => list.some(({ isContent, kind }) => isContent || (kind !== "word" && kind !== "punctuation"));
  // Small words alone cannot stand for a word that has no translation: the old one stays, for a person to change.
  const canWrite = rendered.length > 0 && (isWorded(tokensOf(rendered)) || !isWorded(added));
  const certainty = Math.sqrt(Math.min(1, ...found.map((index) => spots.strength(index))));
  const editCount = draft.edits.length;
  let isWritten = false;
  if (canWrite && runs.length > 0) {
    const place = runs.reduce((longest, run) => (run.end - run.start > longest.end - longest.start ? run : longest));
    runs.splice(runs.indexOf(place), 1);
    const isSame = rendered.length === 1 && rendered[0].rendering?.text.toLowerCase() === target.plain.slice(place.start, place.end).toLowerCase();
    if (!isSame) write(chunks, place, sides.source, certainty, {}, context);
    isWritten = true;
  } else if (canWrite && (old.every(({ isContent, kind }) => kind === "punctuation" || (kind === "word" && !isContent)) || (t("blind", 1) && old.every(({kind}) => kind === "word") && rendered.every(({rendering}) => rendering?.kind === "word")))) {
    const isThere = rendered.every(({ rendering, tokens }) => tokens[0].kind === "word" && target.plain.toLowerCase().includes((rendering as Rendering).text.toLowerCase()));
    isWritten = (isThere && t("there", 1) > 0) || insert(chunks, hunk, sides.source, context);
  }
  const isRemoved = isWritten || (!isWorded(added) && (isWorded(old) || added.length === 0 || t("stopdel", 0) > 0));
  if (isRemoved) for (const run of runs) remove(run, sides.source, old.find(({ isContent }) => isContent) ?? old[0], certainty, context);

  const missing = tokensOf(isWritten ? chunks.filter(({ rendering }) => !rendering) : chunks);
  const leftOver = old.filter((_, i) => !isRemoved || !found.includes(removed[i]));
  for (const { tokens, rendering } of isWritten ? rendered : []) {
    tally.added += totalWeight(tokens);
    tally.addedSurely += totalWeight(tokens) * (rendering?.confidence ?? 0);
  }
  tally.missing += totalWeight(missing);
  tally.leftOver += totalWeight(leftOver);
  for (const token of old) if (!leftOver.includes(token)) tally.removed += weightOf(token);
  const kind = rendered.find(({ tokens }) => tokens[0].kind !== "punctuation")?.rendering?.kind ?? kindOf([...added, ...old].find(({ kind }) => kind !== "punctuation") ?? added[0] ?? old[0]);
  const hasEdits = draft.edits.length > editCount;
  const isDone = [...missing, ...leftOver].every(isArticle) && (hasEdits || isWritten);
  draft.note(kind, isDone ? (hasEdits ? "repaired" : "harmless") : "unrepaired", sides);
  if (isDone && !hasEdits) draft.doubt("guessed", `${draft.describe(sides)}, and the memory translates both alike.`);
}

/** Pairs each chunk with the source words that it replaces. A chunk with no place of its own goes with the next. */
function swapsOf(hunk: Hunk, context: WordContext): Swap[] {
  const { query, spots } = context;
  const chunks = chunksOf(hunk.steps.filter((step) => step.query !== NONE).map((step) => query.tokens[step.query]), context);
  const swaps: Swap[] = [];
  let open: Swap = { chunks: [], removed: [] };
  for (const step of hunk.steps) {
    const chunk = chunks.find(({ tokens }) => tokens.at(-1) === query.tokens[step.query]);
    if (step.source !== NONE) open.removed.push(step.source);
    if (!chunk) continue;
    open.chunks.push(chunk);
    const isPlaced = open.removed.some((index) => spots.pair.source.tokens[index].isContent && spots.of(index).length > 0);
    if (isPlaced && chunk.tokens.some(({ isContent }) => isContent)) {
      swaps.push(open);
      open = { chunks: [], removed: [] };
    }
  }
  const last = swaps.at(-1);
  if (open.chunks.length + open.removed.length === 0) return swaps;
  const isPlaced = open.removed.some((index) => spots.of(index).length > 0);
  if (!last || isPlaced || open.chunks.length === 0) return [...swaps, open];
  last.chunks.push(...open.chunks);
  last.removed.push(...open.removed);
  return swaps;
}

/** Swaps, inserts and deletes words, as far as the lexicon is confident. */
export function repairHunk(hunk: Hunk, context: WordContext): void {
  for (const swap of swapsOf(hunk, context)) applySwap(swap, hunk, context);
}
