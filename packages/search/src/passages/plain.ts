import { segment } from "@samesense/segmenter";
import type { TextRange } from "../types.js";

/** About 65 words: a question or a short ticket stays whole, and a hit is short enough to read at a glance. */
const MAX_PASSAGE_CHARACTERS = 400;
/** A line this short is a heading or a list item, and belongs with what follows it. */
const MIN_PARAGRAPH_CHARACTERS = 80;

/** All of a short text. A long one is cut between sentences, and at line breaks where the passage can stand alone. */
export function cutPlainText(text: string): TextRange[] {
  if (text.length <= MAX_PASSAGE_CHARACTERS) return [{ start: 0, end: text.length }];
  const passages: TextRange[] = [];
  for (const piece of segment(text).flatMap((sentence) => piecesOf(text, sentence))) {
    const open = passages.at(-1);
    if (open && continues(text, open, piece)) open.end = piece.end;
    else passages.push(piece);
  }
  return passages;
}

function continues(text: string, passage: TextRange, piece: TextRange): boolean {
  if (piece.end - passage.start > MAX_PASSAGE_CHARACTERS) return false;
  return passage.end - passage.start < MIN_PARAGRAPH_CHARACTERS || !text.slice(passage.end, piece.start).includes("\n");
}

/** An overlong sentence in about equal parts. */
function piecesOf(text: string, { start, end }: TextRange): TextRange[] {
  const pieces: TextRange[] = [];
  while (end - start > MAX_PASSAGE_CHARACTERS) {
    const share = Math.ceil((end - start) / Math.ceil((end - start) / MAX_PASSAGE_CHARACTERS));
    const cut = cutNear(text, start, share);
    pieces.push({ start, end: start + text.slice(start, cut).trimEnd().length });
    start = end - text.slice(cut, end).trimStart().length;
  }
  return [...pieces, { start, end }];
}

/** At white space, or failing that between words, and never inside a surrogate pair. */
function cutNear(text: string, start: number, length: number): number {
  for (const gap of [/\s/, /[!-/:-@]/]) {
    for (let cut = start + length; cut > start + length / 2; cut--) if (gap.test(text[cut])) return cut;
  }
  return start + length - Number((text.codePointAt(start + length - 1) ?? 0) > 0xffff);
}

/** What to compare a query with: the passage, or as much around it as a long query needs to be matched in full. */
export function rangeToCompare(text: string, passage: TextRange, queryLength: number): TextRange {
  if (queryLength <= passage.end - passage.start) return passage;
  if (text.length <= 1.5 * queryLength) return { start: 0, end: text.length };
  if (queryLength <= MAX_PASSAGE_CHARACTERS) return passage;
  const offset = Math.max(0, passage.start - queryLength);
  const sentences = segment(text.slice(offset, passage.end + queryLength));
  const margin = (queryLength - (passage.end - passage.start)) / 2;
  const near = sentences.filter(({ start, end }) => {
    const middle = offset + (start + end) / 2;
    return middle >= passage.start - margin && middle <= passage.end + margin;
  });
  if (near.length === 0) return passage;
  return {
    start: Math.min(passage.start, offset + near[0].start),
    end: Math.max(passage.end, offset + near[near.length - 1].end),
  };
}
