import { isStopWord, scan } from "@samesense/core";
import { findCodes } from "@samesense/messages";
import { lemmatize } from "@samesense/normalizer";
import { hasWord } from "@samesense/wordnet/graph";

/** A keyboard accelerator: the "_" of "_Open", or the " (_O)" that follows a word in another script. */
export interface Accelerator {
  /** Where `text` stands, and so where it is missing from the plain text. */
  at: number;
  text: string;
  marker: string;
  letter: string;
}

const MARKED_WORD = /(?<![\p{L}\p{M}\d_~&])([\p{L}\p{M}\d]*)([_~&])(\p{L}[\p{L}\p{M}\d]*|\d)(?![\p{L}\p{M}\d_])/gu;
const BRACKETED = / ?[(（]([_~&])([A-Za-z\d])[)）]/;
/** Accelerators belong to labels, which are short. */
const MAX_LABEL_LENGTH = 200;

export const isEnglishWord = (word: string) => isStopWord(word.toLowerCase()) || hasWord(lemmatize(word).toLowerCase());

/** Tells "Fl_ush" from "file_name", "SO_PASSCRED", "R&D" and "~5". */
function isEnglishLabel(before: string, marker: string, after: string): boolean {
  if (/^\d/.test(after)) return before === "" && marker === "_";
  if (before === "") return true;
  if (/^\p{Lu}/u.test(after)) return marker !== "&" && before.length + after.length <= 4;
  if (/^\p{Lu}/u.test(before)) return true;
  const isTwoWords = [before, after].every((half) => half.length >= 3 && isEnglishWord(half));
  return !isTwoWords && isEnglishWord(before + after);
}

function inlineAccelerator(text: string, accepts: typeof isEnglishLabel): Accelerator | undefined {
  const found: Accelerator[] = [];
  for (const { 0: whole, 1: before, 2: marker, 3: after, index } of text.matchAll(MARKED_WORD)) {
    const at = index + before.length;
    const isEntity = marker === "&" && text[index + whole.length] === ";";
    const isInPath = /[/\\=?]/.test(text[index - 1] ?? "") && /^[/\\=.]\w/.test(text.slice(index + whole.length));
    if (isEntity || isInPath || !accepts(before, marker, after)) continue;
    const isInCode = [...scan(text), ...findCodes(text)].some(
      ({ kind, start, end }) => kind !== "word" && start < at && at < end,
    );
    if (!isInCode) found.push({ at, text: marker, marker, letter: after[0] });
  }
  return found.length === 1 ? found[0] : undefined;
}

const mayHaveAccelerator = (text: string) => text.length <= MAX_LABEL_LENGTH && /[_~&]/.test(text);

export const sourceAccelerator = (text: string) =>
  mayHaveAccelerator(text) ? inlineAccelerator(text, isEnglishLabel) : undefined;

/** A marker inside a word counts only where the source has one, and the word is not copied from the source. */
export function targetAccelerator(text: string, source: string, marker: string | undefined): Accelerator | undefined {
  if (!mayHaveAccelerator(text)) return undefined;
  const bracketed = BRACKETED.exec(text);
  if (bracketed) return { at: bracketed.index, text: bracketed[0], marker: bracketed[1], letter: bracketed[2] };
  if (!marker) return undefined;
  return inlineAccelerator(text, (before, own, after) => own === marker && !source.includes(before + own + after));
}

export const isBracketed = ({ text }: Accelerator) => text.length > 1;

/** Maps a range of the plain text to the text with its accelerator. A marker goes with the letter that it marks. */
export function markedRange(start: number, end: number, accelerator: Accelerator | undefined): [number, number] {
  if (!accelerator) return [start, end];
  const { at, text } = accelerator;
  const movesStart = start > at || (start === at && end > start && isBracketed(accelerator));
  return [movesStart ? start + text.length : start, end > at ? end + text.length : end];
}
