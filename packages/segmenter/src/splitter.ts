import type { Span } from "@samesense/core";
import { abbreviationKind } from "./abbreviations.js";
import { endsAtLineBreak } from "./lines.js";
import { inlineMarkerLength, isMarker } from "./lists.js";
import { endsAtMark, endsLongWord, isDecimalPoint, isPlainExclamation, isPlainFullStop } from "./marks.js";
import { SignFinder } from "./signs.js";
import { endsUnfinished, lastWord } from "./words.js";

/** No decision looks further than this from its place, so time is linear and a stream needs to hold little. */
const REACH = 240;
/** Text that runs on for longer is cut at a space, so that a stream's memory is bounded. */
const MAX_SENTENCE_LENGTH = 100_000;

const BETWEEN_INITIALS = /^\. [A-Z]\. [A-Z]\./;
const LABEL_END = /\b(?:\d{1,3}|[a-z]|[ivx]+)$/i;
const MARKS = /^(?:[.!?…‽।॥。！？]| \.(?=[ ."”’)\]]|$)){1,80}/;
const CLOSER = /["'”’»)]|[*_~`]+(?![^\s"”)])|<\/\w{1,12}>|[¹²³⁰⁴-⁹†‡]/;
/** The end of a Markdown link's text, with its target. */
const LINK_END = /\](?:\([^\s()]{1,180}(?:\([^\s()]{1,40}\)[^\s()]{0,20})?(?: "[^"]{1,40}")?\))?/;
/** "[1-3]", "[^note]", "[b]", "[citation needed]", "[who?]". */
const FOOTNOTE =
  /\[(?:\d[\d,;–\- ]{0,24}|\^[\w-]{1,24}|[a-z][a-z\d ]{0,32}\??|[A-Z]{1,4}[a-z]{0,5} ?\d{1,3})\](?::\d[\d–-]{0,8})?/;
const CLOSERS = new RegExp(`^(?:${CLOSER.source}|${FOOTNOTE.source}|${LINK_END.source}){1,12}`);
/** A footnote's number that has lost its raising: "fell.12 Later", "fell.3,5-7 Later". */
const FLAT_FOOTNOTE = /^\d{1,3}(?:[,–-]\d{1,3}){0,6}(?=\s+["“]?\p{Lu})/u;
const BEFORE_FLAT_FOOTNOTE = /(?:^|[ -])\p{L}*\p{Ll}{3}[)%]?$|[\d\p{L}][)%]$/u;
/** A face after the end mark comments on the sentence before it. */
const FACES =
  /^(?: ?(?:\p{Extended_Pictographic}(?:\p{Extended_Pictographic}|\p{Emoji_Modifier}|\ufe0f|\u200d){0,16}|[:;=]-?[)(DPO]+|\^_\^)(?!\S)){1,4}/u;

/** Finds sentences in a buffer that may grow at its end and shrink at its start. */
export class Splitter {
  #text = "";
  /** Where the buffer stands in the whole. The other positions are within the buffer. */
  #offset = 0;
  #start = 0;
  #cursor = 0;
  #isInBrackets = false;
  #sentences: Span[] = [];
  readonly #abbreviations: ReadonlySet<string> | undefined;

  constructor(abbreviations: readonly string[] | undefined) {
    this.#abbreviations = abbreviations && new Set(abbreviations.map((word) => word.toLowerCase().replace(/\.$/, "")));
  }

  /** Adds text, and returns the sentences that nothing later can change. */
  read(chunk: string, isLast: boolean): Span[] {
    const text = this.#text + chunk;
    const limit = isLast ? text.length : text.length - REACH;
    this.#text = text;
    this.#sentences = [];
    this.#startAt(this.#start);
    const signs = new SignFinder(text);
    while (this.#cursor < limit) {
      const index = Math.min(limit, signs.next(this.#cursor));
      while (index - this.#start > MAX_SENTENCE_LENGTH) this.#cutRunOn();
      if (index < this.#cursor) continue;
      this.#cursor = index;
      if (index < limit) this.#decide(index);
    }
    if (isLast) this.#cut(text.length);
    this.#text = text.slice(this.#start);
    this.#offset += this.#start;
    this.#cursor -= this.#start;
    this.#start = 0;
    return this.#sentences;
  }

  #decide(index: number): void {
    const text = this.#text;
    this.#cursor = index + 1;
    const unit = text.charCodeAt(index);
    if (unit === 0x28 || unit === 0x29) this.#isInBrackets = unit === 0x28;
    if (unit === 0x28 || (unit === 0x2e && isDecimalPoint(text, index))) return;
    if (unit === 0x29 && endsLongWord(text, this.#start, index)) return;
    const isPlain =
      !this.#isInBrackets &&
      (unit === 0x2e
        ? !this.#abbreviations && isPlainFullStop(text, this.#start, index)
        : (unit === 0x3f || unit === 0x21) && isPlainExclamation(text, this.#start, index));
    if (isPlain) this.#cut(index + 1);
    else this.#decideByRules(index);
  }

  #decideByRules(index: number): void {
    const text = this.#text;
    const sign = text[index];
    if (sign === ")" && !LABEL_END.test(text.slice(Math.max(this.#start, index - 5), index))) return;
    if (sign === "." && index - 2 > this.#start && BETWEEN_INITIALS.test(text.slice(index - 3, index + 4))) return;
    const before = text.slice(Math.max(this.#start, index - REACH), index);
    const ahead = text.slice(index, index + REACH);
    if ((sign === "." || sign === ")") && this.#readMarker(index, before, ahead)) return;
    if (sign === ")") return;
    const marks = MARKS.exec(ahead)?.[0];
    if (marks) this.#decideAtMarks(index, before, marks, ahead.slice(marks.length));
    else if (/\s/.test(sign)) {
      this.#cursor = index + ahead.length - ahead.trimStart().length;
      if (endsAtLineBreak(before, ahead)) this.#cut(index);
    } else if (/\s$/.test(before.slice(-1)) && !endsUnfinished(before.trimEnd())) this.#cut(index);
  }

  /** Whether the sign closes a list item's marker. In a list run into one line, the item before it ends here. */
  #readMarker(index: number, before: string, ahead: string): boolean {
    if (!LABEL_END.test(before.slice(-5))) return false;
    const closer = ahead.startsWith(".)") ? ".)" : ahead[0];
    const head = this.#text.slice(this.#start, Math.min(index, this.#start + 16));
    const isOpening = isMarker(before + closer);
    const length = isOpening ? 0 : inlineMarkerLength(head, before + closer, ahead.slice(closer.length));
    if (length > 0) this.#cut(index + closer.length - length);
    if (isOpening || length > 0) this.#cursor = index + closer.length;
    return isOpening || length > 0;
  }

  #decideAtMarks(index: number, before: string, marks: string, rest: string): void {
    // In "ended. . . . Then", the first dot is the full stop, and the ellipsis opens the next sentence.
    if (marks === ". . . ." && /\S$/.test(before) && /^ \p{Lu}/u.test(rest)) {
      this.#cut(index + 1);
      this.#cursor = index + marks.length;
      return;
    }
    let closers = CLOSERS.exec(rest)?.[0] ?? "";
    const footnote = FLAT_FOOTNOTE.exec(rest.slice(closers.length))?.[0];
    // "Fig.2 Results" and "3.12 Notes" hold none.
    if (footnote && BEFORE_FLAT_FOOTNOTE.test(before.slice(-30)) && !abbreviationKind(lastWord(before)))
      closers += footnote;
    const after = rest.slice(closers.length);
    const end = index + marks.length + closers.length;
    this.#cursor = end;
    if (endsAtMark({ before, marks, closers, after, abbreviations: this.#abbreviations })) {
      this.#cut(end + (FACES.exec(after)?.[0].length ?? 0));
    }
  }

  #cutRunOn(): void {
    const limit = this.#start + MAX_SENTENCE_LENGTH;
    const space = this.#text.slice(this.#start, limit).lastIndexOf(" ");
    const splitsPair = (this.#text.codePointAt(limit - 1) as number) > 0xffff;
    this.#cut(space > 0 ? this.#start + space : limit - Number(splitsPair));
  }

  #cut(end: number): void {
    const text = this.#text.slice(this.#start, end).trimEnd();
    const start = this.#offset + this.#start;
    if (text !== "") this.#sentences.push({ text, start, end: start + text.length });
    this.#startAt(end);
  }

  #startAt(index: number): void {
    const text = this.#text;
    const next = index < text.length && text.charCodeAt(index) === 0x20 ? index + 1 : index;
    const isVisible = next < text.length && text.charCodeAt(next) > 0x20 && text.charCodeAt(next) < 0xa0;
    this.#start = isVisible ? next : text.length - text.slice(next).trimStart().length;
    this.#cursor = Math.max(this.#cursor, this.#start);
  }
}
