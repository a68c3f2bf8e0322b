import type { PassageRange, RecordFormat } from "../types.js";
import { type Block, htmlBlocks, markdownBlocks, withoutLinks } from "./blocks.js";
import { cutPlainText } from "./plain.js";

/** A heading narrows the subject, so a passage under one may be longer than one of plain text. */
const MAX_SECTION_CHARACTERS = 700;
/** Past this a code block is a data file, and is cut like any text. */
const MAX_CODE_CHARACTERS = 20_000;
const NO_HEADINGS: readonly string[] = Object.freeze([]);

/** The parts of a text that are indexed on their own, in order. */
export function cutPassages(text: string, format: RecordFormat = "text"): PassageRange[] {
  if (format === "text") return cutPlainText(text).map(({ start, end }) => ({ start, end, headings: NO_HEADINGS }));
  const blocks = format === "markdown" ? markdownBlocks(text) : htmlBlocks(text);
  const passages: PassageRange[] = [];
  let path: Block[] = [];
  let open: PassageRange | undefined;
  blocks.forEach((block, index) => {
    const { kind, start, end, level = 0 } = block;
    if (kind === "heading") [path, open] = [[...path.filter((outer) => (outer.level ?? 0) < level), block], undefined];
    const headings = path.map(({ title = "" }) => title).filter(Boolean);
    if (kind === "heading") {
      // A heading with nothing under it is found by itself.
      if (index + 1 === blocks.length || (blocks[index + 1].level ?? 7) <= level)
        passages.push({ start, end, headings });
      return;
    }
    const fits = end - start <= (kind === "code" ? MAX_CODE_CHARACTERS : MAX_SECTION_CHARACTERS);
    // Code stays with the sentence that introduces it.
    const isIntroduced = kind === "code" && blocks[index - 1]?.kind === "text";
    const isAdjacent =
      open !== undefined && !/<(?:script|style|nav|svg|template|!--)/i.test(text.slice(open.end, start));
    if (open && fits && isAdjacent && (isIntroduced || end - open.start <= MAX_SECTION_CHARACTERS)) {
      open.end = end;
      return;
    }
    for (const piece of fits ? [{ start: 0, end: end - start }] : cutPlainText(text.slice(start, end))) {
      open = { start: start + piece.start, end: start + piece.end, headings };
      passages.push(open);
    }
  });
  return passages;
}

/** What a passage is found by: its headings and its own words. */
export function searchableText(
  text: string,
  { start, end, headings = NO_HEADINGS }: Pick<PassageRange, "start" | "end"> & Partial<PassageRange>,
  format?: RecordFormat,
): string {
  const own = text.slice(start, end);
  // The nearest heading says most, so it stands twice in the passage's vector.
  return [...headings, ...headings.slice(-1), format === "markdown" ? withoutLinks(own) : own].join("\n\n");
}
