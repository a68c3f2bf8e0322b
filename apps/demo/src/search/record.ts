import type { Range } from "../ranges.js";
import { type Child, h } from "../ui/dom.js";
import { markedText } from "../ui/marked-text.js";
import type { RowView } from "../worker/search.js";

const EXCERPT_CHARACTERS = 300;
const BRIEF_FIELDS = 4;
const BRIEF_CHARACTERS = 60;

const fieldList = (fields: RowView["fields"]) =>
  fields.length > 0 &&
  h(
    "dl",
    { class: "fields" },
    fields.map(({ name, value }) => h("div", {}, h("dt", {}, name), h("dd", {}, value))),
  );

/** A passage of a record, and its short cells. Whatever that leaves out is a press away. */
export function recordRow(
  { id, text, fields, passage, highlights = [] }: RowView & { passage?: Range; highlights?: Range[] },
  figures: Child,
  ...content: Child[]
): HTMLElement {
  const shown = passage ?? { start: 0, end: Math.min(text.length, EXCERPT_CHARACTERS) };
  const marked = (range?: Range) => markedText(text, highlights, (word) => h("mark", {}, word), range);
  const isCut = shown.end - shown.start < text.length;
  const brief = fields.filter(({ value }) => value.length <= BRIEF_CHARACTERS).slice(0, BRIEF_FIELDS);
  const others = fields.filter((field) => !brief.includes(field));
  const whole =
    (isCut || others.length > 0) &&
    h("details", {}, h("summary", {}, "Whole row"), isCut && h("p", { class: "whole" }, marked()), fieldList(others));
  const excerpt = h("p", { class: "prose" }, shown.start > 0 && "… ", marked(shown), shown.end < text.length && " …");
  return h(
    "li",
    { class: "record" },
    h("span", { class: "record-id hint" }, id),
    h("div", {}, excerpt, content, fieldList(brief), whole),
    h("div", { class: "record-figures" }, figures),
  );
}
