import { type Span, spanOf } from "@samesense/core";
import { decodeHTMLStrict } from "entities/decode";

const INLINE =
  "a|abbr|b|big|cite|code|del|em|font|i|img|ins|kbd|mark|q|s|samp|small|span|strike|strong|sub|sup|tt|u|var|wbr";
const BLOCK =
  "article|aside|blockquote|body|br|caption|center|dd|details|div|dl|dt|figcaption|figure|footer|h[1-6]|head|header|hr|html|li|link|main|meta|nav|ol|p|pre|section|summary|table|tbody|td|tfoot|th|thead|title|tr|ul";
// A first attribute needs a value, or "a <b and c> d" would hold a tag.
const ATTRIBUTES = String.raw`(?:\s+[\w:-]+\s*=[^<>]{1,2000})?\s*\/?>`;

// Every repeat is bounded or stops at the next "<", so that a search stays linear.
const MARKUP = new RegExp(
  [
    `<\\/?(?<inline>${INLINE})${ATTRIBUTES}|<!--[^<]*?-->|<!doctype[^<>]*>`,
    `<(?<block>script|style)\\b[^<>]*>(?:[^<]|<(?!\\/?(?:script|style)\\b))*<\\/\\k<block>>|<\\/?(?<edge>${BLOCK})${ATTRIBUTES}`,
    String.raw`(?<entity>&(?:#x?[\da-f]{1,7}|[a-z][a-z\d]{1,31});)`,
    String.raw`(?<![\w*\\])(?<emphasis>\*{1,3}|_{1,3}|~~|\x60)(?=[^\s*_\x60](?:[^\n]{0,300}?[^\s*_\\])??\k<emphasis>(?![\w*]))`,
  ].join("|"),
  "gi",
);
const MAY_HAVE_MARKUP = /[<&*_~`]/;

/** A text as its reader sees it: without HTML tags and Markdown's emphasis, and with entities decoded. */
export class PlainText {
  readonly text: string;
  /** The tags and marks that were left out, as spans of the source. */
  readonly markup: Span[] = [];
  readonly isChanged: boolean;
  /** Where each character starts and ends in the source. Empty if the two texts are the same. */
  readonly #starts: number[] = [];
  readonly #ends: number[] = [];

  constructor(readonly source: string) {
    this.text = MAY_HAVE_MARKUP.test(source) ? this.#seeThrough(source) : source;
    this.isChanged = this.text !== source;
  }

  /** The span of the source that a range of `text` came from. */
  spanOf({ start, end }: Pick<Span, "start" | "end">): Span {
    return this.isChanged
      ? spanOf(this.source, this.#starts[start], this.#ends[end - 1])
      : spanOf(this.source, start, end);
  }

  #seeThrough(source: string): string {
    const edits: [start: number, end: number, replacement: string][] = [];
    const closers = new Set<number>();
    for (const { 0: found, index, groups = {} } of source.matchAll(MARKUP)) {
      const end = index + found.length;
      if (groups.emphasis) {
        if (closers.has(index)) continue;
        const closer = closerOf(source, found, end);
        closers.add(closer);
        edits.push([closer, closer + found.length, ""]);
      }
      const isBreak = groups.block ?? groups.edge;
      edits.push([
        index,
        end,
        groups.entity ? decodeHTMLStrict(found) : !isBreak ? "" : /^br$/i.test(isBreak) ? "\n" : "\n\n",
      ]);
    }
    if (edits.length === 0) return source;
    let text = "";
    let at = 0;
    edits.sort((x, y) => x[0] - y[0]).push([source.length, source.length, ""]);
    for (const [start, end, replacement] of edits) {
      if (start < at) continue;
      text += source.slice(at, start) + replacement;
      for (; at < start; at++) this.#map(at, at + 1);
      for (let left = replacement.length; left > 0; left--) this.#map(start, end);
      if (end > start && source[start] !== "&") this.markup.push(spanOf(source, start, end));
      at = end;
    }
    return text;
  }

  #map(start: number, end: number): void {
    this.#starts.push(start);
    this.#ends.push(end);
  }
}

/** The pattern has made sure that there is one. */
function closerOf(source: string, mark: string, from: number): number {
  let at = source.indexOf(mark, from + 1);
  while (/[\s*_\\]/.test(source[at - 1]) || /[\w*]/.test(source[at + mark.length] ?? ""))
    at = source.indexOf(mark, at + 1);
  return at;
}
