import type { Span } from "@samesense/core";
import { type Both, both, overlaps, overlapsBoth, SIDES, type Side } from "../ranges.js";
import { arrowKeys } from "../ui/arrow-keys.js";
import { type Child, fill, h, svg } from "../ui/dom.js";
import type { Grid } from "../worker/compare.js";
import { type Box, drawLines } from "./lines.js";
import type { Link } from "./links.js";

interface Word {
  span: Span;
  button: HTMLElement;
}

export function alignmentLegend(): Child {
  const key = (style: Link["style"], label: string) =>
    h("span", {}, svg("svg", { class: `link ${style}`, "aria-hidden": "true" }, svg("path", { d: "M1 5H23" })), label);
  const keys = [key("same", "same"), key("alike", "alike"), key("related", "related"), key("conflict", "conflict")];
  return h("span", { class: "legend" }, keys, h("span", { class: "unmatched" }, "no partner"));
}

/** For a word without a link: the cell in its row or column that came nearest. */
function nearestPair({ words: { a: rows, b: columns }, scores }: Grid, side: Side, index: number): Both<Span> {
  const line = side === "a" ? scores[index] : scores.map((row) => row[index]);
  const best = line.indexOf(Math.max(...line));
  return side === "a" ? { a: rows[index], b: columns[best] } : { a: rows[best], b: columns[index] };
}

/** The words of both texts, joined by lines: in two rows where they fit, and otherwise in two columns. */
export function alignmentDiagram(choose: (pair: Both<Span>) => void) {
  const element = h("div", { class: "diagram" });
  const canvas = svg("svg", { class: "lines", "aria-hidden": "true" });
  const isTurned = () => element.classList.contains("turned");
  let words: Both<Word[]> = { a: [], b: [] };
  let links: Link[] = [];
  let selected: Both<Span> | undefined;

  function show(grid: Grid, allLinks: Link[]): void {
    const spans = grid.words;
    links = allLinks.filter((link) => SIDES.every((side) => spans[side].some((span) => overlaps(span, link[side]))));
    words = both((side) =>
      spans[side].map((span, index) => {
        const touches = (link: Link) => overlaps(link[side], span);
        const near = links.find(touches);
        const link = near ?? allLinks.find(touches);
        const pair = links.find((each) => !each.isStretch && touches(each));
        const partner = link ? `${link.label}: ${link[side === "a" ? "b" : "a"].text}` : "no partner";
        const button = h(
          "button",
          {
            class: `word ${link?.style ?? "unmatched"}`,
            title: link && !near ? `${partner}, in another sentence` : partner,
            onclick: () => choose(pair ?? nearestPair(grid, side, index)),
          },
          span.text,
          link && !near && h("sup", { "aria-hidden": "true" }, "↗"),
        );
        return { span, button };
      }),
    );
    const buttons = both((side) => words[side].map(({ button }) => button));
    const lanes = SIDES.map((side) => {
      const name = side.toUpperCase();
      const title = h("span", { class: "label", "aria-hidden": "true" }, name);
      return h("div", { class: `lane ${side}`, role: "group", "aria-label": `Words of ${name}` }, title, buttons[side]);
    });
    const frame = h("div", { class: "lanes" }, lanes);
    arrowKeys(frame, [buttons.a, buttons.b], isTurned);
    const hadFocus = element.contains(document.activeElement);
    fill(element, canvas, frame);
    if (hadFocus) buttons.a[0].focus({ preventScroll: true });
    arrange();
  }

  function arrange(): void {
    // Holding the height while rows are tried keeps the page from scrolling.
    element.style.minHeight = `${element.offsetHeight}px`;
    element.classList.remove("turned");
    const overflows = [...element.querySelectorAll(".lane")].some((lane) => lane.scrollWidth > lane.clientWidth);
    element.classList.toggle("turned", overflows);
    element.style.minHeight = "";
    draw();
  }

  function boxOf(side: Side, span: Span): Box {
    const covered = words[side].filter((word) => overlaps(word.span, span));
    const [first, last] = [covered[0].button, covered[covered.length - 1].button];
    const [right, bottom] = [last.offsetLeft + last.offsetWidth, last.offsetTop + last.offsetHeight];
    return { left: first.offsetLeft, top: first.offsetTop, right, bottom, isPhrase: first !== last };
  }

  function draw(): void {
    const lines = links.map((link) => ({
      ...link,
      ends: both((side) => boxOf(side, link[side])),
      isSelected: selected !== undefined && !link.isStretch && overlapsBoth(link, selected),
    }));
    fill(canvas, drawLines(lines, isTurned()));
  }

  function select(pair: Both<Span>): void {
    selected = pair;
    for (const side of SIDES) {
      for (const { span, button } of words[side]) button.ariaPressed = String(overlaps(span, pair[side]));
    }
    draw();
  }

  // Turning changes the height, which an observer must not do within its own callback.
  new ResizeObserver(() => requestAnimationFrame(arrange)).observe(element);
  return { element, show, select };
}
