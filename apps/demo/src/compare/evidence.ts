import type { Span } from "@samesense/core";
import { engine } from "../engine.js";
import { type Both, both, overlaps, overlapsBoth, SIDES } from "../ranges.js";
import { fill, h } from "../ui/dom.js";
import { live } from "../ui/live.js";
import { note, section } from "../ui/view.js";
import type { CompareAnswer, CompareRequest } from "../worker/compare.js";
import { alignmentDiagram, alignmentLegend } from "./alignment.js";
import { heatMap } from "./heat-map.js";
import { type Link, linksOf } from "./links.js";
import { partPicker } from "./part-picker.js";
import { wordPair } from "./word-pair.js";

const INTEREST: Record<Link["style"], number> = { same: 0, alike: 100, related: 200, conflict: 300 };

/** The pair with most to explain: the least alike, and then the longest. */
function mostTelling(links: Link[]): Link | undefined {
  const interest = ({ a, b, style }: Link) => INTEREST[style] + Math.min(a.text.length, b.text.length);
  return links.toSorted((x, y) => interest(y) - interest(x))[0];
}

/** The alignment, the heat map and one pair of words, which share a selection. */
export function evidencePanel(focusOn: (focus: CompareRequest["focus"]) => void) {
  const picker = partPicker(focusOn);
  const diagram = alignmentDiagram(choose);
  const map = heatMap(choose);
  const explanation = h("div");
  const words = live(
    explanation,
    (pair: Both<string>) => engine.explainWords(pair),
    (answer) => fill(explanation, wordPair(answer)),
  );
  const wordless = note("This method finds no words to pair in one of the texts.");
  const panels = h(
    "div",
    { class: "evidence" },
    section("alignment", "Alignment", alignmentLegend(), picker.element, diagram.element),
    section("word-pair", "One pair, three measures", "Choose a word or a cell to see another.", words.element),
    section("heat", "Every pair of words", "A runs down, B across. Aligned pairs are ringed.", map.element),
  );
  let shown: CompareAnswer;
  let chosen: Both<Span> | undefined;

  const isInFocus = (pair: Both<Span>) =>
    SIDES.every((side) => overlaps(pair[side], shown.parts[side][shown.focus[side]]));

  function select(pair: Both<Span>): void {
    diagram.select(pair);
    map.select(pair);
    words.ask(both((side) => pair[side].text));
  }

  function choose(pair: Both<Span>): void {
    chosen = pair;
    if (isInFocus(pair)) select(pair);
    else focusOn(both((side) => shown.parts[side].findIndex((part) => overlaps(part, pair[side]))));
  }

  function show(answer: CompareAnswer): void {
    if (SIDES.some((side) => answer.texts[side] !== shown?.texts[side])) chosen = undefined;
    shown = answer;
    const { matrix, comparison } = answer;
    panels.hidden = matrix.rows.length === 0 || matrix.columns.length === 0;
    wordless.hidden = !panels.hidden;
    if (panels.hidden) return;
    const links = linksOf(comparison);
    const ranges = both((side) => answer.parts[side][answer.focus[side]]);
    picker.show(answer);
    map.show(
      matrix,
      comparison.alignment.filter((pair) => overlapsBoth(pair, ranges)),
    );
    diagram.show(matrix, links);
    const fallback = mostTelling(links.filter((link) => !link.isStretch && isInFocus(link))) ?? {
      a: matrix.rows[0],
      b: matrix.columns[0],
    };
    select(chosen && isInFocus(chosen) ? chosen : fallback);
  }

  return { element: h("div", {}, wordless, panels), show };
}
