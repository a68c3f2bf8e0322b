import type { Span } from "@samesense/core";
import { type Entity, findNames } from "@samesense/ner";
import type { Token } from "@samesense/tokenizer";
import { Derivable } from "./derived.js";
import { Grammar } from "./grammar/grammar.js";
import type { PlainText } from "./markup.js";
import type { Word } from "./words/word.js";

export class Sentence extends Derivable implements Span {
  readonly text: string;
  readonly start: number;
  readonly end: number;
  /** The words that are not frame. */
  readonly body: readonly Word[];
  readonly #plain: PlainText;
  readonly #tokens: readonly Token[];
  #grammar: Grammar | undefined;
  #names: Entity[] | undefined;

  constructor(
    readonly words: readonly Word[],
    plain: PlainText,
    tokens: readonly Token[],
  ) {
    super();
    const span = plain.spanOf({ start: tokens[0].start, end: tokens[tokens.length - 1].end });
    this.text = span.text;
    this.start = span.start;
    this.end = span.end;
    this.body = words.some(isFrame) ? words.filter((word) => !word.isFrame) : words;
    this.#plain = plain;
    this.#tokens = tokens;
  }

  /** The grammar of `body`. */
  get grammar(): Grammar {
    this.#grammar ??= new Grammar(this.body);
    return this.#grammar;
  }

  /** People, places and organisations. */
  get names(): readonly Entity[] {
    this.#names ??= findNames(this.#plain.text, { tokens: this.#tokens }).map((name) => ({
      ...name,
      ...this.#plain.spanOf(name),
    }));
    return this.#names;
  }

  /** The mark that closes it, or "". */
  get ending(): string {
    const { text } = this.#tokens[this.#tokens.length - 1];
    if (text === "?" || text === ".") return text;
    const last = this.#tokens.findLast(({ text }) => !/^["'”’)\]]$/.test(text));
    return last && /^[.?!]+$/.test(last.text) ? (last.text.includes("?") ? "?" : last.text[0]) : "";
  }
}

const isFrame = (word: Word) => word.isFrame;
