import { conflictItem } from "../ui/conflicts.js";
import { type Child, h } from "../ui/dom.js";
import { longList } from "../ui/long-list.js";
import { percent } from "../ui/numbers.js";
import { bar, scoreText } from "../ui/score.js";
import type { CompareAnswer } from "../worker/compare.js";

const SHOWN_CONFLICTS = 5;

const coverageRow = (label: string, share: number) =>
  h("p", {}, h("span", {}, label), h("data", { value: share }, percent(share)), bar(share));

/** The score, what it means, each text's coverage, and the conflicts. */
export function verdict({ comparison, meaning }: CompareAnswer): Child {
  const { score, method, coverage, conflicts } = comparison;
  const ticks = meaning?.bands.filter((from) => from > 0);
  return [
    h(
      "div",
      { class: conflicts.length > 0 ? "overall in-conflict" : "overall" },
      h("p", { role: "status" }, scoreText(score), " ", h("strong", {}, meaning?.label ?? `by ${method}`)),
      bar(score, ticks),
      h("p", { class: "scale hint" }, h("span", {}, "0, unrelated"), h("span", {}, "1, the same")),
    ),
    h(
      "div",
      { class: "coverage" },
      coverageRow("How much of A is said in B", coverage.a),
      coverageRow("How much of B is said in A", coverage.b),
    ),
    conflicts.length > 0 &&
      h(
        "div",
        { class: "verdict-conflicts" },
        longList(h("ul", { class: "conflicts", "aria-label": "Conflicts" }), conflicts, SHOWN_CONFLICTS, conflictItem),
      ),
  ];
}
