import type { Hit } from "@samesense/search";
import { conflictItem } from "../ui/conflicts.js";
import { type Child, h } from "../ui/dom.js";
import { markedText } from "../ui/marked-text.js";
import { counted } from "../ui/numbers.js";
import { scoreText } from "../ui/score.js";
import { note } from "../ui/view.js";
import type { HitsAnswer } from "../worker/search.js";
import { downloadButton } from "./download.js";

export const recordRow = (id: string, score: Child, ...content: Child[]) =>
  h("li", { class: "record" }, h("span", { class: "record-id hint" }, id), h("div", {}, content), score);

function hitRow({ id, text, score, passage, highlights, conflicts }: Hit): HTMLElement {
  const marked = markedText(text, highlights, (word) => h("mark", {}, word), passage);
  return recordRow(
    id,
    scoreText(score),
    h("p", { class: "prose" }, passage.start > 0 && "… ", marked, passage.end < text.length && " …"),
    conflicts.length > 0 && h("ul", { class: "conflicts" }, conflicts.map(conflictItem)),
  );
}

export function hitList({ query, hits, file }: HitsAnswer): Child {
  if (query.trim() === "") return note("Write what you are looking for.");
  if (hits.length === 0) return h("p", { class: "note", role: "status" }, "No record is close to that.");
  const summary = h(
    "p",
    { class: "hint", role: "status" },
    `${counted(hits.length, "hit")}, ordered by score and by how rare the shared words are`,
  );
  return [
    h("div", { class: "toolbar" }, summary, downloadButton("Download hits", file)),
    h("ol", { class: "records" }, hits.map(hitRow)),
  ];
}
