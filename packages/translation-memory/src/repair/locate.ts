import { wordSet } from "@samesense/document";
import type { Token } from "../text/sentence.js";
import { type Chunk, isRendered } from "./chunks.js";
import type { RepairContext } from "./context.js";
import { isDateWord } from "./locale-names.js";

export const MIN_STRENGTH_TO_DELETE = { word: 0.55, functionWord: 0.7 };
/** A few whole sentences link a word to much that only happens to stand beside it. */
const MIN_STRENGTH_TO_REPLACE = { word: 0.2, rareWord: 0.45 };
const RARE_WORD_UNITS = 8;
const LABEL_LENGTH = 3;

const PRONOUNS = wordSet("i you he she we they me him her us them my your his our their");

export const isPronoun = ({ form }: Token) => PRONOUNS.has(form);

/** The removed tokens whose translation is known well enough to touch. Deleting asks for more than replacing does. */
export function locate(
  chunks: readonly Chunk[],
  removed: readonly number[],
  { draft, spots, lexicon, isName }: RepairContext,
): number[] {
  const { source } = draft.pair;
  const rendered = chunks.filter(isRendered);
  const hasPerson = rendered.some(({ tokens, rendering }) => isPronoun(tokens[0]) || rendering.kind === "name");
  function leastStrength(index: number): number {
    const token = source.tokens[index];
    if (!token.isContent)
      return hasPerson && isPronoun(token) ? MIN_STRENGTH_TO_REPLACE.word : MIN_STRENGTH_TO_DELETE.functionWord;
    if (rendered.length === 0) return MIN_STRENGTH_TO_DELETE.word;
    const isRare =
      (lexicon.entry(token)?.count ?? 0) <= RARE_WORD_UNITS && !isName(token) && !isDateWord(token, source);
    const isLinkedInSentence = source.tokens.length > LABEL_LENGTH && spots.links.strengths[index] > 0;
    return isRare && isLinkedInSentence ? MIN_STRENGTH_TO_REPLACE.rareWord : MIN_STRENGTH_TO_REPLACE.word;
  }
  return removed.filter((index) => {
    const ranges = spots.of(index);
    const isSure = spots.strength(index) >= leastStrength(index);
    return isSure && ranges.length > 0 && ranges.every((range) => draft.isFree(range));
  });
}
