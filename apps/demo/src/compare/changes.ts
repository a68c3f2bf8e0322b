import type { Change, ChangeStatus, Conflict } from "@samesense/similarity";
import { overlaps, type Range, SIDES, type Side } from "../ranges.js";
import { conflictList } from "../ui/conflicts.js";
import { type Child, fill, focusOn, h } from "../ui/dom.js";
import { longList } from "../ui/long-list.js";
import { markedText } from "../ui/marked-text.js";
import { count, counted } from "../ui/numbers.js";
import { section } from "../ui/view.js";
import type { Judgement } from "../worker/compare.js";

const SHOWN_ROWS = 20;
/** Among more sentences than this, the unchanged ones are listed only on request. */
const MAX_LISTED_WHOLE = 8;

const STATUS_NAMES: Record<ChangeStatus, string> = {
  changed: "changed",
  removed: "left out",
  added: "added",
  reworded: "reworded",
  unchanged: "unchanged",
};

const spanOf = ({ before, after }: Change, side: Side) => (side === "a" ? before : after);

/** The pair of sentences with most to explain. */
export const mostChanged = (changes: readonly Change[]): Change | undefined =>
  changes.find(({ conflicts }) => conflicts.length > 0) ??
  ["changed", "reworded", "unchanged"].map((wanted) => changes.find(({ status }) => status === wanted)).find(Boolean) ??
  changes[0];

function tally(changes: readonly Change[]): string {
  const counts = Object.entries(STATUS_NAMES).map(([status, name]) => ({
    name,
    total: changes.filter((change) => change.status === status).length,
  }));
  return counts.flatMap(({ name, total }) => (total > 0 ? `${count(total)} ${name}` : [])).join(", ");
}

function sentence({ texts, comparison }: Judgement, change: Change, side: Side): Child {
  const span = spanOf(change, side);
  const label = h("span", { class: "label" }, side);
  if (!span)
    return h("p", { class: "absent" }, label, h("span", { class: "hint" }, `Not said in ${side.toUpperCase()}.`));
  const unmatched =
    change.status === "changed" ? comparison.unmatched[side].filter((word) => overlaps(word, span)) : [];
  const marks: (Range & { style: string })[] = [
    ...change.conflicts.flatMap(({ [side]: own }) => (own ? { ...own, style: "conflict" } : [])),
    ...unmatched.map((word) => ({ ...word, style: "unmatched" })),
  ];
  const content = markedText(texts[side], marks, (text, { style }) => h("span", { class: style }, text), span);
  return h("p", {}, label, h("span", { class: "prose" }, content));
}

/** What became of each sentence. `draw` is called with the pair whose words are to be shown. */
export function changesPanel(draw: (change: Change, isWanted: boolean) => void) {
  const summary = h("span", { role: "status" });
  const list = h("div");
  const withUnchanged = h("input", { type: "checkbox", onchange: () => drawList(SHOWN_ROWS) });
  const switchLabel = h("span");
  const switches = h("div", { class: "switches" }, h("label", {}, withUnchanged, switchLabel));
  const element = section("diff", "Sentence by sentence", summary, switches, list);
  const rows = new Map<Change, HTMLElement>();
  let judgement: Judgement;
  let drawn: Change | undefined;

  function select(change: Change, isWanted: boolean): void {
    drawn = change;
    for (const [own, row] of rows) row.ariaCurrent = own === change ? "true" : null;
    draw(change, isWanted);
  }

  function row(change: Change): HTMLElement {
    const { status, before, after, conflicts } = change;
    const badge = h("span", { class: `badge status ${status}` }, STATUS_NAMES[status]);
    const button = before && after && h("button", { onclick: () => select(change, true) }, "Show its words");
    const sentences = SIDES.map((side) => sentence(judgement, change, side));
    const attributes = { class: `change ${status}`, "aria-current": change === drawn && button && "true" };
    const item = h("li", attributes, h("div", {}, badge), sentences, h("div", {}, button), conflictList(conflicts));
    rows.set(change, item);
    return item;
  }

  function drawList(pageSize: number): void {
    const showsAll = switches.hidden || withUnchanged.checked;
    const listed = judgement.changes.filter(({ status }) => showsAll || status !== "unchanged");
    rows.clear();
    fill(list, longList(h("ol"), listed, pageSize, row));
  }

  function show(next: Judgement, opening: Change | undefined): void {
    judgement = next;
    drawn = opening;
    const { changes } = next;
    const unchanged = changes.filter(({ status }) => status === "unchanged").length;
    element.hidden = changes.length === 0;
    switches.hidden = changes.length <= MAX_LISTED_WHOLE || unchanged === 0;
    fill(switchLabel, `Show ${counted(unchanged, "unchanged sentence")}`);
    fill(summary, tally(changes));
    drawList(SHOWN_ROWS);
  }

  function goTo(conflict: Conflict): void {
    const holds = (change: Change) =>
      SIDES.some((side) => {
        const [span, own] = [spanOf(change, side), conflict[side]];
        return span && own && overlaps(span, own);
      });
    const index = judgement.changes.findIndex(holds);
    const change = judgement.changes[index];
    if (!change) return;
    if (!rows.has(change)) drawList(index + 1);
    select(change, false);
    focusOn(rows.get(change));
  }

  return { element, show, goTo };
}
