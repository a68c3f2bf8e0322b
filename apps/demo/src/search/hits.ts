import { engine } from "../engine.js";
import { conflictList } from "../ui/conflicts.js";
import { fill, focusOn, h } from "../ui/dom.js";
import { live } from "../ui/live.js";
import { count, counted, percent } from "../ui/numbers.js";
import { scoreText } from "../ui/score.js";
import type { HitsAnswer } from "../worker/search.js";
import { downloadButton } from "./download.js";
import { recordRow } from "./record.js";

function hitRow(hit: HitsAnswer["hits"][number]): HTMLElement {
  const confidence = h("p", {}, h("data", { class: "score", value: hit.confidence }, percent(hit.confidence)), " sure");
  return recordRow(hit, [confidence, h("p", {}, "score ", scoreText(hit.score))], conflictList(hit.conflicts));
}

function describeHits({ query, from, hits, total, isCapped }: HitsAnswer): string {
  if (query.trim() === "") return "Write what you are looking for.";
  if (total === 0) return "No record is close to that.";
  const shown = Math.min(total, from + hits.length);
  return `${shown < total ? `${count(shown)} of ` : ""}${counted(total, "hit")}${isCapped ? " or more" : ""}, best first`;
}

/** The hits, a few at a time, and after them the matches that are too weak to count as hits. */
export function hitsPanel() {
  const summary = h("p", { class: "hint", role: "status" });
  const download = downloadButton("Download hits", () => engine.hitsFile());
  const list = h("ol", { class: "records hit-list" });
  const weakList = h("ol", { class: "records" });
  const weakTitle = h("p", { class: "hint" });
  const weak = h("div", { class: "weak" }, weakTitle, weakList);
  const more = h("button", { class: "more", onclick: () => searching.ask(next) });
  let next = { query: "", from: 0, isMore: true };

  const searching = live({
    body: h("div", { class: "hits" }, h("div", { class: "toolbar" }, summary, download), list, weak, more),
    answer: (question: typeof next) => engine.searchRecords(question),
    show(answer, { isMore }) {
      const { query, from, hits, total, isWeak, hasMore } = answer;
      if (!isMore) for (const each of [list, weakList]) fill(each);
      const rows = isWeak && !isMore ? [] : hits.map(hitRow);
      (isWeak ? weakList : list).append(...rows);
      next = { query, from: from + rows.length, isMore: true };
      list.hidden = download.hidden = total === 0;
      weak.hidden = !isWeak || !isMore;
      weakList.hidden = !weakList.hasChildNodes();
      fill(weakTitle, weakList.hidden ? "No other record comes near." : "Weaker matches");
      more.hidden = !hasMore && rows.length === hits.length;
      fill(summary, describeHits(answer));
      fill(more, next.from < total ? `Show more (${count(total - next.from)} left)` : "Show weaker matches");
      if (isMore) focusOn(rows[0] ?? weakTitle);
    },
  });

  function search(query: string): void {
    // Until the answer comes, a press on the button must not go on with the query before.
    next = { query, from: 0, isMore: false };
    searching.ask(next);
  }

  return { element: searching.element, search };
}
