import type { Span } from "@samesense/core";
import { type Both, overlapsBoth } from "../ranges.js";
import { arrowKeys } from "../ui/arrow-keys.js";
import { fill, h } from "../ui/dom.js";
import { decimal } from "../ui/numbers.js";
import type { Grid } from "../worker/compare.js";

/** Cells take one of a few shades, each with a text colour that is legible on it. */
const SHADES = 5;

/** The score of every pair of words, as a grid of shaded numbers. */
export function heatMap(choose: (pair: Both<Span>) => void) {
  const element = h("div", { class: "heat-map" });
  let cells: { pair: Both<Span>; cell: HTMLElement }[][] = [];

  function show({ words: { a: rows, b: columns }, scores }: Grid, aligned: readonly Both<Span>[]): void {
    cells = rows.map((a, row) =>
      columns.map((b, column) => {
        const pair = { a, b };
        const score = scores[row][column];
        const isAligned = aligned.some((other) => overlapsBoth(other, pair));
        const attributes = {
          class: `shade-${Math.min(SHADES - 1, Math.floor(score * SHADES))}${isAligned ? " aligned" : ""}`,
          "aria-label": `${a.text}, ${b.text}: ${decimal(score)}${isAligned ? ", aligned" : ""}`,
          onclick: () => choose(pair),
        };
        return { pair, cell: h("td", attributes, score === 1 ? "1" : score < 0.005 ? "·" : decimal(score).slice(1)) };
      }),
    );
    const grid = cells.map((row) => row.map(({ cell }) => cell));
    const heading = (scope: string, { text }: Span) => h("th", { scope }, h("span", {}, text));
    const headings = columns.map((column) => heading("col", column));
    const body = rows.map((row, index) => h("tr", {}, heading("row", row), grid[index]));
    const table = h(
      "table",
      { role: "grid", "aria-label": "Scores of word pairs" },
      h("thead", {}, h("tr", {}, h("td"), headings)),
      h("tbody", {}, body),
    );
    table.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      (event.target as HTMLElement).click();
    });
    arrowKeys(table, grid);
    fill(element, table);
  }

  function select(selected: Both<Span>): void {
    for (const { pair, cell } of cells.flat()) cell.ariaSelected = overlapsBoth(pair, selected) ? "true" : null;
  }

  return { element, show, select };
}
