import type { Span } from "@samesense/core";
import type { Cell, CellPick, Steps, TrigramPmiSteps, WuPalmerSteps } from "@samesense/similarity";
import { SIDES, type Side } from "../ranges.js";
import { type Child, h } from "../ui/dom.js";
import { longList } from "../ui/long-list.js";
import { count } from "../ui/numbers.js";
import { figure } from "../ui/score.js";
import { section } from "../ui/view.js";
import type { MethodAnswer } from "../worker/compare.js";
import { EXAMPLES } from "./examples.js";

const SHOWN_WORDS = 50;
const SHOWN_CELLS = 12;

const hint = (...content: Child[]) => h("p", { class: "hint" }, content);
const step = (title: string, ...content: Child[]) => h("li", {}, h("h3", {}, title), content);
export const formula = (...content: Child[]) => h("p", { class: "formula" }, content);
const sumOf = (cells: readonly Cell[]) => cells.reduce((sum, { score }) => sum + score, 0);

const rootMeanSquareOf = (trigram: number, socPmi: number, result: number): Child => [
  ["√((", figure(trigram), "² + ", figure(socPmi), "²) / 2) = ", figure(result)],
];

function table<Row>(name: string, headings: string[], rows: readonly Row[], cellsOf: (row: Row) => Child[]): Child {
  const line = (row: Row) =>
    h(
      "tr",
      {},
      cellsOf(row).map((cell) => h("td", {}, cell)),
    );
  const [body, more] = longList(h("tbody"), rows, SHOWN_CELLS, line);
  const head = h(
    "thead",
    {},
    h(
      "tr",
      {},
      headings.map((heading) => h("th", { scope: "col" }, heading)),
    ),
  );
  const frame = { class: `figures ${name}`, tabindex: 0, role: "group", "aria-label": headings.join(", ") };
  return h("div", {}, h("div", frame, h("table", {}, head, body)), more);
}

/** Each text's words in order, with those that the method drops struck out. */
function wordLists({ method, words, dropped }: Steps): Child {
  const chip = (text: Child, note: string | false) => h("li", {}, text, note && h("small", {}, note));
  return SIDES.map((side) => {
    const items: [Span, () => HTMLElement][] = [
      ...words[side].map((word): [Span, () => HTMLElement] => [
        word,
        () => (method === "wu-palmer" ? chip(word.key, word.wordClass ?? "no senses") : chip(word.key, false)),
      ]),
      ...dropped[side].map((word): [Span, () => HTMLElement] => [
        word,
        () => chip(h("del", {}, word.text), word.reason === "repeat" && "repeat"),
      ]),
    ];
    items.sort(([x], [y]) => x.start - y.start);
    const list = longList(h("ul", { class: "chips" }), items, SHOWN_WORDS, ([, render]) => render());
    return h("div", { class: `kept ${side}` }, h("span", { class: "label" }, side), h("div", {}, list));
  });
}

function paperNote({ texts, comparison }: MethodAnswer): Child {
  const example = EXAMPLES["Kavitha et al."];
  if (texts.a !== example.a || texts.b !== example.b) return false;
  return h(
    "p",
    { class: "paper-note" },
    ["The paper gets 0.678 for this example, and this page ", figure(comparison.score), ". "],
    "Both have δ = 3 and seven picks. The difference is in SOC-PMI, for which the paper names no corpus. No cell of its ",
    "table is under 0.466, even “society” with “things”, so its picks add up to 3.783. Our model, trained on Wikipedia, ",
    "gives unrelated words nearly 0.",
  );
}

function trigramPmi(steps: TrigramPmiSteps, answer: MethodAnswer): Child {
  const { shared, picks } = steps;
  const [first] = picks;
  const delta = count(shared.length);
  const cellsOf = (pick: CellPick) => [
    `${picks.indexOf(pick) + 1}. ${pick.a.key}, ${pick.b.key}`,
    figure(pick.trigram),
    pick.socPmi === undefined ? "unknown" : figure(pick.socPmi),
    figure(pick.score),
  ];
  return [
    step("Drop stop words and repeats", wordLists(steps)),
    step(
      `Set aside the words that both texts have: δ = ${delta}`,
      longList(h("ul", { class: "chips shared" }), shared, SHOWN_WORDS, ({ a }) => h("li", {}, a.key)),
    ),
    step(
      "Score every other pair by two measures, and join them",
      formula("cell = √((trigrams² + SOC-PMI²) / 2)"),
      first &&
        formula(`${first.a.key}, ${first.b.key}: `, rootMeanSquareOf(first.trigram, first.socPmi ?? 0, first.score)),
    ),
    step(
      "Take the largest cell, strike its row and column, and repeat: ρ",
      first
        ? table("picks", ["Pick", "Trigrams", "SOC-PMI", "Cell"], picks, cellsOf)
        : hint("One text has no other words, so there is nothing to pick."),
    ),
    step(
      "Average the shared words and the picks",
      formula("(δ + Σρ) / (δ + |ρ|)"),
      formula(
        `= (${delta} + `,
        figure(sumOf(picks)),
        `) / (${delta} + ${count(picks.length)}) = `,
        figure(steps.sum / steps.count),
      ),
      paperNote(answer),
    ),
  ];
}

function wuPalmer(steps: WuPalmerSteps): Child {
  const { rowMaxima, columnMaxima, words } = steps;
  const maxima = (cells: Cell[], side: Side, other: Side) =>
    table(`maxima ${side}`, [`Word of ${side.toUpperCase()}`, "Its best", "Cell"], cells, (cell) => [
      cell[side].text,
      cell.score > 0 ? cell[other].text : "none",
      figure(cell.score),
    ]);
  return [
    step("Join each name into one word, drop stop words, tag and lemmatize", wordLists(steps)),
    step(
      "Score every pair by Wu-Palmer, between its closest senses",
      hint("Only senses in the tagged part of speech count. A word without senses matches only itself."),
    ),
    step(
      "Take the maximum of each row, and of each column",
      h("div", { class: "columns" }, maxima(rowMaxima, "a", "b"), maxima(columnMaxima, "b", "a")),
    ),
    step(
      "Average the maxima",
      formula("(Σ row maxima + Σ column maxima) / (rows + columns)"),
      formula(
        ["= (", figure(sumOf(rowMaxima)), " + ", figure(sumOf(columnMaxima))],
        [`) / (${count(words.a.length)} + ${count(words.b.length)}) = `, figure(steps.sum / steps.count)],
      ),
    ),
  ];
}

/** A published method's working, with its numbers. The default method has none to show. */
export function workingOf(answer: MethodAnswer): Child {
  const { steps } = answer.comparison;
  if (!steps || SIDES.some((side) => steps.words[side].length === 0)) return false;
  const items = steps.method === "trigram-pmi" ? trigramPmi(steps, answer) : wuPalmer(steps);
  return section("working", "The working", "The verdict above does not depend on the method.", h("ol", {}, items));
}
