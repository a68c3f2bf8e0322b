import type { Conflict } from "@samesense/similarity";
import { conflictText } from "../ui/conflicts.js";
import { type Child, h } from "../ui/dom.js";
import { longList } from "../ui/long-list.js";
import { decimal, percent } from "../ui/numbers.js";
import { bar, scoreText } from "../ui/score.js";
import type { Judgement } from "../worker/compare.js";

const SHOWN_CONFLICTS = 5;

const share = (value: number) => h("data", { value }, percent(value));

const coverageRow = (label: string, value: number) => h("p", {}, h("span", {}, label), share(value), bar(value));

/** Yes or no, and the conflicts, each leading to its sentence where there are several. Then the score and its parts. */
export function verdict(
  { comparison, label, minSameness, bands, changes }: Judgement,
  goTo: (conflict: Conflict) => void,
): Child {
  const { isSame, sameness, score, scoreParts, coverage, conflicts } = comparison;
  const item = (conflict: Conflict) =>
    h(
      "li",
      {},
      changes.length === 0
        ? conflictText(conflict)
        : h("button", { class: "place-link", role: "link", onclick: () => goTo(conflict) }, conflictText(conflict)),
    );
  const ticks = bands.filter((from) => from > 0);
  return [
    h(
      "div",
      { class: isSame ? "answer" : "answer is-no" },
      h("p", { role: "status" }, h("strong", {}, isSame ? "Yes" : "No"), " ", h("em", {}, label)),
      h(
        "p",
        { class: "hint" },
        "The chance that they say the same is ",
        share(sameness),
        `. A yes takes ${percent(minSameness)}.`,
      ),
      conflicts.length > 0 &&
        longList(h("ul", { class: "conflicts", "aria-label": "Conflicts" }), conflicts, SHOWN_CONFLICTS, item),
    ),
    h(
      "div",
      { class: "measured" },
      h(
        "div",
        { class: "overall" },
        h("p", {}, h("span", {}, "How close they are"), scoreText(score)),
        bar(score, ticks),
        scoreParts &&
          h(
            "p",
            { class: "hint score-parts" },
            // What is left of the rounded score, so that the two figures add up to it.
            h(
              "data",
              { value: scoreParts.words },
              decimal(Number(decimal(score)) - Number(decimal(scoreParts.vectors))),
            ),
            " from the paired words, and ",
            scoreText(scoreParts.vectors),
            " from the texts’ vectors.",
          ),
      ),
      h(
        "div",
        { class: "coverage" },
        coverageRow("How much of A is said in B", coverage.a),
        coverageRow("How much of B is said in A", coverage.b),
      ),
    ),
  ];
}
