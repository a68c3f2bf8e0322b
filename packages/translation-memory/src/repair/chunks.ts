import { isLexical } from "../keys.js";
import type { Language } from "../language.js";
import { capitalize, uncapitalize } from "../lexicon/phrases.js";
import { isCapitalized, type Token } from "../text/sentence.js";
import { t } from "../tune.js";
import { isDateWord, type RenderContext, type Rendering, renderPhrase, renderToken } from "./render.js";

/** Adjacent query tokens that are translated as one. */
export interface Chunk {
  tokens: Token[];
  rendering: Rendering | undefined;
}

const MAX_PHRASE_WORDS = 6;
const PREPOSITIONS = new Set("of in on at to for from with by into about as after before without".split(" "));

function chunkAt(tokens: readonly Token[], first: number, context: RenderContext): Chunk {
  let end = first;
  const joinsPhrase = (token: Token, previous: Token | undefined) =>
    isLexical(token) && !isDateWord(token, context.query) && (!previous || context.query.plain.slice(previous.end, token.start).trim() === "");
  while (end < tokens.length && end - first < MAX_PHRASE_WORDS && joinsPhrase(tokens[end], end > first ? tokens[end - 1] : undefined)) end++;
  for (; end > first + 1; end--) {
    const words = tokens.slice(first, end);
    // "The file" is no better known than "file", and has fewer examples.
    if (words.length === 2 && words.some(({ form }) => form === "the" || form === "a") && t("art", 1)) continue;
    const rendering = renderPhrase(words, context.lexicon);
    if (rendering) return { tokens: words, rendering: words.every(context.isName) ? { ...rendering, kind: "name" } : rendering };
  }
  return { tokens: [tokens[first]], rendering: renderToken(tokens[first], context) };
}

/** Cuts new query tokens into the longest phrases that the memory can translate. */
export function chunksOf(tokens: readonly Token[], context: RenderContext): Chunk[] {
  const chunks: Chunk[] = [];
  for (let first = 0; first < tokens.length; first += chunks[chunks.length - 1].tokens.length) {
    chunks.push(chunkAt(tokens, first, context));
  }
  return chunks;
}

export const startsWithPreposition = ({ tokens }: Chunk) => PREPOSITIONS.has(tokens[0].form);

/** "Name of the table" becomes "table of name", as a head-final language has it. */
export function inTargetOrder(chunks: readonly Chunk[], language: Language): Chunk[] {
  if (!language.isHeadFinal || chunks.some(({ tokens }) => tokens[0].kind === "punctuation" || tokens[0].kind === "tag")) return [...chunks];
  const groups: Chunk[][] = [[]];
  for (const chunk of chunks) {
    if (!startsWithPreposition(chunk)) groups[0].push(chunk);
    else groups.unshift([], [chunk]);
  }
  return groups.flat();
}

/** The chunk's text as the first part of a compound, if it can be one. */
export function asModifier({ text, joined }: Rendering): string | undefined {
  if (joined) return capitalize(joined);
  if (!isCapitalized(text) || text.includes(" ")) return undefined;
  if (/^.+\p{Lu}/u.test(text)) return `${text}-`;
  return /(?:ung|ion|heit|keit|schaft|tät)$/.test(text) ? `${text}s` : text;
}

/** The tail of a compound has no capital, unless a hyphen comes first. */
export const asTail = (text: string, head: string) => (head.endsWith("-") ? text : uncapitalize(text));
