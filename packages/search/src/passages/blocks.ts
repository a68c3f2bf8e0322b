import { decodeHTML } from "entities/decode";
import type { TextRange } from "../types.js";

/** A paragraph, list, table, code block or heading of a marked-up text. */
export interface Block extends TextRange {
  kind: "text" | "code" | "heading";
  /** A heading's depth, from 1, and its words. */
  level?: number;
  title?: string;
}

const MAX_TITLE_LENGTH = 200;

/** Without links' addresses, which say little and are long. */
export const withoutLinks = (markdown: string) =>
  markdown.replace(/!?\[([^[\]\n]{0,500})\]\([^()\s]{0,2000}(?: "[^"\n]{0,200}")?\)/g, "$1");

const titleOf = (source: string) =>
  decodeHTML(source.slice(0, 10 * MAX_TITLE_LENGTH).replace(/<\/?[a-z][^<>]*>/gi, ""))
    .replace(/\s+/g, " ")
    .trim()
    .slice(0, MAX_TITLE_LENGTH);

const markdownTitleOf = (source: string) =>
  titleOf(
    withoutLinks(source).replace(/`([^`]*)`|\*{1,3}|\{#[\w-]+\}/g, (_, code = "") => code.replaceAll("<", "&lt;")),
  );

/** Follows CommonMark's ATX and setext headings and fenced code, and passes over YAML front matter. */
export function markdownBlocks(text: string): Block[] {
  const blocks: Block[] = [];
  const frontMatterEnd = /^\ufeff?---\r?\n(?=[\w-]+:)[\s\S]{0,10000}?\n---\r?\n/.exec(text)?.[0].length ?? 0;
  let open: Block | undefined;
  let fence = "";
  for (const { 0: whole, index } of text.matchAll(/^.*$/gm)) {
    const line = whole.trim();
    // A CR LF holds an empty match that is no blank line.
    if (index < frontMatterEnd || (text[index - 1] === "\r" && text[index] === "\n")) continue;
    const start = index + whole.length - whole.trimStart().length;
    const end = start + line.length;
    const marks = /^(?:`{3,}(?!.*`)|~{3,})/.exec(line)?.[0];
    const hashes = start - index < 4 ? /^#{1,6}(?=[ \t]|$)/.exec(line)?.[0] : undefined;
    if (open && fence) {
      if (line) open.end = end;
      if (marks === line && marks.startsWith(fence)) [open, fence] = [undefined, ""];
    } else if (marks) {
      fence = marks;
      open = { kind: "code", start, end };
      blocks.push(open);
    } else if (hashes) {
      blocks.push({
        kind: "heading",
        start,
        end,
        level: hashes.length,
        title: markdownTitleOf(line.slice(hashes.length).replace(/ #+$/, "")),
      });
      open = undefined;
    } else if (open && /^(?:=+|-{2,})$/.test(line) && !/^[-*+>|]|\n/.test(text.slice(open.start, open.end))) {
      Object.assign(open, {
        kind: "heading",
        level: line[0] === "=" ? 1 : 2,
        title: markdownTitleOf(text.slice(open.start, open.end)),
        end,
      });
      open = undefined;
    } else if (line === "") open = undefined;
    else if (open) open.end = end;
    else {
      open = { kind: "text", start, end };
      blocks.push(open);
    }
  }
  return blocks;
}

const HTML_EDGE =
  /<!--|<(\/?)(h[1-6]|pre|script|style|head|nav|svg|template|p|div|li|tr|dt|dd|ul|ol|dl|table|section|article|main|aside|header|footer|blockquote|figure|details|summary|body|html|hr|form)(?=[\s/>])[^<>]*>/gi;
const UNSEEN = /^(?:script|style|head|nav|svg|template)$/;

/** Leaves out what a reader does not see, and navigation. */
export function htmlBlocks(text: string): Block[] {
  const blocks: Block[] = [];
  const add = (kind: Block["kind"], start: number, end: number, level?: number) => {
    const source = text.slice(start, end);
    if (source.replace(/<[^<>]*>/g, "").trim() === "") return;
    const range = { start: end - source.trimStart().length, end: start + source.trimEnd().length };
    blocks.push(level ? { kind, ...range, level, title: titleOf(source) } : { kind, ...range });
  };
  const unclosed = new Set<string>();
  const edges = new RegExp(HTML_EDGE);
  let from = 0;
  for (let edge = edges.exec(text); edge; edge = edges.exec(text)) {
    add("text", from, edge.index);
    from = edges.lastIndex;
    const name = edge[2]?.toLowerCase() ?? "--";
    const level = /^h\d$/.test(name) ? Number(name[1]) : undefined;
    if (edge[1] || unclosed.has(name) || !(level || name === "pre" || name === "--" || UNSEEN.test(name))) continue;
    const closer = name === "--" ? /-->/g : new RegExp(`</${name}\\s*>`, "gi");
    closer.lastIndex = from;
    const closing = closer.exec(text);
    if (!closing) {
      unclosed.add(name);
      continue;
    }
    if (level || name === "pre") add(level ? "heading" : "code", from, closing.index, level);
    from = edges.lastIndex = closer.lastIndex;
  }
  add("text", from, text.length);
  return blocks;
}
