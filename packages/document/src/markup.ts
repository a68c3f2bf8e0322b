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
  readonly isChanged: boolean;
  readonly #edits: Edits | undefined;

  constructor(readonly source: string) {
    const edits = MAY_HAVE_MARKUP.test(source) ? seeThrough(source) : undefined;
    this.text = edits?.text ?? source;
    this.isChanged = this.text !== source;
    this.#edits = this.isChanged ? edits : undefined;
  }

  /** The tags and marks that were left out, as spans of the source. */
  get markup(): readonly Span[] {
    return this.#edits?.markup ?? [];
  }

  /** The span of the source that a range of `text` came from. */
  spanOf({ start, end }: Pick<Span, "start" | "end">): Span {
    const edits = this.#edits;
    return edits ? spanOf(this.source, edits.starts[start], edits.ends[end - 1]) : spanOf(this.source, start, end);
  }
}

interface Edits {
  text: string;
  markup: Span[];
  /** Where each character of `text` starts and ends in the source. */
  starts: number[];
  ends: number[];
}

function seeThrough(source: string): Edits | undefined {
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
  if (edits.length === 0) return undefined;
  const result: Edits = { text: "", markup: [], starts: [], ends: [] };
  const map = (start: number, end: number) => {
    result.starts.push(start);
    result.ends.push(end);
  };
  let at = 0;
  edits.sort((x, y) => x[0] - y[0]).push([source.length, source.length, ""]);
  for (const [start, end, replacement] of edits) {
    if (start < at) continue;
    result.text += source.slice(at, start) + replacement;
    for (; at < start; at++) map(at, at + 1);
    for (let left = replacement.length; left > 0; left--) map(start, end);
    if (end > start && source[start] !== "&") result.markup.push(spanOf(source, start, end));
    at = end;
  }
  return result;
}

/** The pattern has made sure that there is one. */
function closerOf(source: string, mark: string, from: number): number {
  let at = source.indexOf(mark, from + 1);
  while (/[\s*_\\]/.test(source[at - 1]) || /[\w*]/.test(source[at + mark.length] ?? ""))
    at = source.indexOf(mark, at + 1);
  return at;
}
