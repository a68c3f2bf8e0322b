import type { Span } from "@samesense/core";
import type { Cell } from "@samesense/similarity";
import { type Both, overlaps, SIDES } from "../ranges.js";
import { fill, h } from "../ui/dom.js";
import { note, section } from "../ui/view.js";
import type { Grid, MethodAnswer } from "../worker/compare.js";
import { alignmentDiagram, alignmentLegend } from "./alignment.js";
import { heatMap } from "./heat-map.js";
import { type Link, linksOf } from "./links.js";
import { wordPair } from "./word-pair.js";

const INTEREST: Record<Link["style"], number> = { same: 0, alike: 100, related: 200, conflict: 300 };

/** The pair with most to explain: the least alike, and then the longest. */
function mostTelling(links: Link[]): Link | undefined {
  const interest = ({ a, b, style }: Link) => INTEREST[style] + Math.min(a.text.length, b.text.length);
  return links.toSorted((x, y) => interest(y) - interest(x))[0];
}

/** The best of the cells that a pair covers: a phrase covers several. */
function cellAt({ words, scores }: Grid, pair: Both<Span>): Cell | undefined {
  const cells = words.a.flatMap((a, row) =>
    overlaps(a, pair.a)
      ? words.b.flatMap((b, column) => (overlaps(b, pair.b) ? { a, b, score: scores[row][column] } : []))
      : [],
  );
  return cells.sort((x, y) => y.score - x.score)[0];
}

/** The alignment, the heat map and one pair of words, which share a selection. */
export function evidencePanel() {
  const diagram = alignmentDiagram(choose);
  const map = heatMap(choose);
  const words = wordPair();
  const nothing = note();
  const scope = h(
    "p",
    { class: "hint scope" },
    "One pair of sentences is drawn. Choose another with “Show its words”.",
  );
  const alignment = section("alignment", "Alignment", alignmentLegend(), scope, diagram.element);
  const panels = h(
    "div",
    { class: "evidence" },
    alignment,
    section("heat", "Every pair of words", "A runs down, B across. Aligned pairs are ringed.", map.element),
    section("word-pair", "Behind one cell", "Choose a word or a cell to see another.", words.element),
  );
  let shown: MethodAnswer;
  let chosen: Both<Span> | undefined;

  function select(pair: Both<Span>): void {
    diagram.select(pair);
    map.select(pair);
    words.show(cellAt(shown.grid as Grid, pair) as Cell, shown.comparison.method);
  }

  function choose(pair: Both<Span>): void {
    chosen = pair;
    select(pair);
  }

  function show(answer: MethodAnswer): void {
    if (SIDES.some((side) => answer.texts[side] !== shown?.texts[side])) chosen = undefined;
    shown = answer;
    const { grid, comparison, isWhole } = answer;
    panels.hidden = !grid || SIDES.some((side) => grid.words[side].length === 0);
    nothing.hidden = !panels.hidden;
    scope.hidden = isWhole;
    if (!grid || panels.hidden) {
      const where = isWhole ? "one of the texts" : "one of these two sentences";
      fill(nothing, grid ? `This method has no words to pair in ${where}.` : "There is no pair of sentences to draw.");
      return;
    }
    const isDrawn = (pair: Both<Span>) =>
      SIDES.every((side) => grid.words[side].some((word) => overlaps(word, pair[side])));
    const links = linksOf(comparison);
    map.show(grid, comparison.alignment.filter(isDrawn));
    diagram.show(grid, links);
    const fallback = mostTelling(links.filter((link) => !link.isStretch && isDrawn(link)));
    select(chosen && isDrawn(chosen) ? chosen : (fallback ?? { a: grid.words.a[0], b: grid.words.b[0] }));
  }

  return { element: h("div", {}, nothing, panels), show, start: () => (panels.hidden ? nothing : alignment) };
}
