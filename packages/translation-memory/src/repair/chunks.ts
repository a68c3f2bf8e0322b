import { bigramKey, isLexical } from "../keys.js";
import type { Language } from "../language.js";
import { isTaggedVerb } from "../text/english.js";
import type { Token } from "../text/sentence.js";
import { withEnding } from "./conjugation.js";
import type { RepairContext } from "./context.js";
import { isDateWord } from "./locale-names.js";
import { postpositionFor } from "./postpositions.js";
import { isArticle, type Rendering, renderPhrase, renderPlace, renderToken } from "./render.js";

/** Adjacent query tokens that are translated as one. */
export interface Chunk {
  tokens: Token[];
  rendering: Rendering | undefined;
}

export interface RenderedChunk extends Chunk {
  rendering: Rendering;
}

const MAX_PHRASE_WORDS = 6;

export const isRendered = (chunk: Chunk): chunk is RenderedChunk => chunk.rendering !== undefined;
export const tokensOf = (chunks: readonly Chunk[]): readonly Token[] =>
  chunks.length === 1 ? chunks[0].tokens : ([] as Token[]).concat(...chunks.map(({ tokens }) => tokens));
export const isPreposition = ({ form }: Token) => postpositionFor(form) !== undefined;
export const startsWithPreposition = ({ tokens }: Chunk) => isPreposition(tokens[0]);

function renderWords(words: readonly Token[], context: RepairContext): Rendering | undefined {
  const { lexicon, isName } = context;
  // "The file" is no better known than "file", and has fewer examples.
  if (words.length === 2 && words.some(isArticle)) return undefined;
  // A postposition stands beside its own object, so it is no part of a phrase that has only some of that.
  const edges = [words[0], words.findLast((word) => !isArticle(word)) ?? words[0]];
  if (lexicon.language.isHeadFinal && edges.some(isPreposition)) return undefined;
  const rendering = renderPhrase(words, lexicon, context);
  if (rendering) return words.every(isName) ? { ...rendering, kind: "name" } : rendering;
  return isName(words[0]) ? renderPlace(words.map(({ text }) => text).join(" "), lexicon) : undefined;
}

/** "To save" is "सहेजने के लिए" in Hindi. */
function purposeAt(tokens: readonly Token[], first: number, context: RepairContext): Chunk | undefined {
  const verb = tokens[first + 1];
  const isInfinitive = context.lexicon.language.base === "hi" && tokens[first].form === "to" && verb?.isContent;
  const rendering = isInfinitive && isTaggedVerb(context.query, verb) ? renderToken(verb, context) : undefined;
  const text = rendering && withEnding({ tokens: [verb], rendering }, "ने", context);
  return text ? { tokens: [tokens[first], verb], rendering: { ...rendering, text: `${text} के लिए` } } : undefined;
}

function chunkAt(tokens: readonly Token[], first: number, context: RepairContext): Chunk {
  const { query, lexicon, isName } = context;
  const isPlain = (token: Token) => isLexical(token) && !isDateWord(token, query);
  const joins = (previous: Token, token: Token | undefined) =>
    token !== undefined &&
    query.tokens[query.tokens.indexOf(previous) + 1] === token &&
    (isName(tokens[first]) || lexicon.examples(bigramKey(previous, token)).count > 0) &&
    isPlain(previous) &&
    isPlain(token);
  const purpose = purposeAt(tokens, first, context);
  if (purpose) return purpose;
  let end = first + 1;
  while (end < first + MAX_PHRASE_WORDS && joins(tokens[end - 1], tokens[end])) end++;
  for (; end > first + 1; end--) {
    const words = tokens.slice(first, end);
    const rendering = renderWords(words, context);
    if (rendering) return { tokens: words, rendering };
  }
  return { tokens: [tokens[first]], rendering: renderToken(tokens[first], context) };
}

/** Cuts new query tokens into the longest phrases that the memory can translate. */
export function chunksOf(tokens: readonly Token[], context: RepairContext): Chunk[] {
  const chunks: Chunk[] = [];
  for (let first = 0; first < tokens.length; first += chunks[chunks.length - 1].tokens.length) {
    // A comma or a hyphen goes with the word before it.
    const dangles = /^[,-]$/.test(tokens[first].text) && first > 0 && !chunks[chunks.length - 1].rendering;
    chunks.push(dangles ? { tokens: [tokens[first]], rendering: undefined } : chunkAt(tokens, first, context));
  }
  // A postposition is no use without its object.
  for (const [index, chunk] of chunks.entries()) {
    if (chunk.rendering?.origin !== "rule" || !startsWithPreposition(chunk)) continue;
    const object = chunks.slice(index + 1).filter(({ tokens }) => !isArticle(tokens[0]));
    if (object.length > 0 && !object.some(isRendered)) chunk.rendering = undefined;
  }
  return chunks;
}

/** "Name of the table" becomes "the table of name", as a head-final language has it. Marks and tags pin the order. */
export function inTargetOrder(chunks: readonly RenderedChunk[], language: Language): readonly RenderedChunk[] {
  const pinsOrder = ({ tokens: [{ kind }] }: Chunk) => kind === "punctuation" || kind === "tag";
  if (!language.isHeadFinal || chunks.some(pinsOrder)) return chunks;
  const groups: RenderedChunk[][] = [[]];
  for (const chunk of chunks) {
    if (startsWithPreposition(chunk)) groups.unshift([], [chunk]);
    else groups[0].push(chunk);
  }
  return groups.flat();
}
