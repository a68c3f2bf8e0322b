import { both, type Range, SIDES, type Side } from "../ranges.js";
import { fill, h } from "../ui/dom.js";
import { markedText } from "../ui/marked-text.js";
import type { CompareAnswer, CompareRequest } from "../worker/compare.js";

/** Long texts are drawn a sentence at a time. This shows both whole, and moves through them. */
export function partPicker(focusOn: (focus: CompareRequest["focus"]) => void) {
  const panes = both((side) => pane(side, (index) => focusOn({ [side]: index })));
  const element = h("div", { class: "part-picker columns" }, panes.a.element, panes.b.element);
  function show(answer: CompareAnswer): void {
    element.hidden = SIDES.every((side) => answer.parts[side].length === 1);
    if (!element.hidden) for (const side of SIDES) panes[side].show(answer);
  }
  return { element, show };
}

function pane(side: Side, moveTo: (index: number) => void) {
  const name = side.toUpperCase();
  let at = 0;
  let total = 1;
  const step = (by: number, label: string, arrow: string) =>
    h("button", { "aria-label": `${label} part of ${name}`, onclick: () => moveTo((at + by + total) % total) }, arrow);
  const position = h("span", { class: "label", "aria-live": "polite" });
  const prose = h("div", { class: "prose", tabindex: 0, role: "group", "aria-label": `All of ${name}` });
  const steps = h("div", { class: "actions" }, step(-1, "Previous", "←"), step(1, "Next", "→"));

  function show({ texts, parts, focus, comparison }: CompareAnswer): void {
    at = focus[side];
    total = parts[side].length;
    const marks: (Range & { style: string })[] = [
      ...comparison.conflicts.flatMap(({ [side]: span }) => (span ? [{ ...span, style: "conflict" }] : [])),
      ...comparison.unmatched[side].map((span) => ({ ...span, style: "unmatched" })),
    ];
    const pieces = parts[side].map((part, index) => {
      const own = marks.filter(({ start }) => start >= part.start && start < part.end);
      const content = markedText(texts[side], own, (text, { style }) => h("span", { class: style }, text), part);
      return h(
        "span",
        { class: "part", "aria-current": index === at && "true", onclick: () => moveTo(index) },
        content,
      );
    });
    fill(position, `${name}, part ${at + 1} of ${total}`);
    fill(prose, pieces);
    prose.scrollTop = pieces[at].offsetTop - prose.clientHeight / 3;
  }

  return { element: h("div", {}, h("div", { class: "toolbar" }, position, steps), prose), show };
}
