import { type Span, spanOf } from "@samesense/core";
import type { TaggedSpan } from "../context.js";
import type { Value, ValueKind } from "./value.js";

/** A number in digits, words or Roman numerals. */
export interface Figure extends Span {
  value: number;
  tokenEnd: number;
  /** Letters that are joined to its digits: the "cl" of "25cl". */
  suffix: string;
}

/** The tokens that values are read from. Every method accepts an index past either end. */
export class Reader {
  lastFigure: { first: number; figure: Figure | undefined } | undefined;

  readonly #lowers: string[];

  constructor(
    readonly source: string,
    readonly tokens: readonly TaggedSpan[],
  ) {
    this.#lowers = new Array(tokens.length);
  }

  text(index: number): string {
    return index >= 0 && index < this.tokens.length ? this.tokens[index].text : "";
  }

  lower(index: number): string {
    if (index < 0 || index >= this.tokens.length) return "";
    this.#lowers[index] ??= this.tokens[index].text.toLowerCase();
    return this.#lowers[index];
  }

  opensWithDigit(index: number): boolean {
    const text = this.text(index);
    return text !== "" && text.charCodeAt(0) >= 0x30 && text.charCodeAt(0) <= 0x39;
  }

  pos(index: number): string {
    return index >= 0 && index < this.tokens.length ? this.tokens[index].pos : "";
  }

  /** Whether no space parts the token from the one before. */
  touches(index: number): boolean {
    return index > 0 && index < this.tokens.length && this.tokens[index - 1].end === this.tokens[index].start;
  }

  /** `index`, or the index after it if that token is `word`. */
  past(index: number, word: string): number {
    return this.lower(index) === word ? index + 1 : index;
  }

  slice(tokenStart: number, tokenEnd: number): string {
    return this.source.slice(this.tokens[tokenStart].start, this.tokens[tokenEnd - 1].end);
  }

  value(kind: ValueKind, tokenStart: number, tokenEnd: number, key: string, magnitude?: number): Value {
    const { text, start, end } = spanOf(this.source, this.tokens[tokenStart].start, this.tokens[tokenEnd - 1].end);
    return {
      text,
      start,
      end,
      kind,
      key,
      magnitude,
      unit: undefined,
      figure: undefined,
      isConverted: false,
      tokenStart,
      tokenEnd,
    };
  }
}
