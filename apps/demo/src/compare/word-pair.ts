import type { Cell, Method, MethodWord } from "@samesense/similarity";
import type { ComparedSense, Sense } from "@samesense/wup";
import { engine } from "../engine.js";
import type { Both } from "../ranges.js";
import { type Child, fill, h } from "../ui/dom.js";
import { live } from "../ui/live.js";
import { count } from "../ui/numbers.js";
import { figure, scoreText } from "../ui/score.js";
import type { DataName } from "../worker/data.js";
import type { NeighboursAnswer, SensesAnswer, TrigramsAnswer } from "../worker/measures.js";
import { formula } from "./steps.js";

/** A "word" may be a long address. */
const SHOWN_TRIGRAMS = 30;

const ORIGINS: Record<Method, string> = {
  aligned: "Learnt from WordNet, spelling and word vectors. For comparison, the published measures give:",
  "trigram-pmi": "The root mean square of two measures.",
  "wu-palmer": "How deep the closest senses meet, in the words’ parts of speech.",
};

const hint = (text: string) => h("p", { class: "hint" }, text);

const heading = (title: string, score: number | undefined) =>
  h("h3", {}, title, " ", score === undefined ? h("span", { class: "hint" }, "unknown word") : scoreText(score));

function trigramRow(own: string[], other: string[]): HTMLElement {
  const shown = own.slice(0, SHOWN_TRIGRAMS);
  const grams = shown.map((gram) => h("li", {}, other.includes(gram) ? h("mark", {}, gram) : gram));
  return h("ul", { class: "chips grams" }, grams, own.length > shown.length && h("li", {}, "…"));
}

const trigrams = ({ score, a, b }: TrigramsAnswer): Child => [
  heading("Trigrams", score),
  trigramRow(a, b),
  trigramRow(b, a),
];

function neighbourList({ score, neighbours, count: total }: NeighboursAnswer): Child {
  if (score === undefined) return hint("The corpus model lacks one of these words. It leaves out stop words.");
  if (total === 0) return hint("No word is often found near both.");
  const items = neighbours.map((word) => h("li", {}, word));
  const others = total > neighbours.length ? `, of ${count(total)} in all` : "";
  return [h("ul", { class: "chips neighbours" }, items), hint(`Words often found near both${others}.`)];
}

const senseItem = (name: string, gloss?: string) => h("li", {}, h("code", {}, name), gloss && hint(gloss));

/** From below the common ancestor down to the sense. */
function branch({ path, name, gloss }: ComparedSense, ancestor: Sense | null): Child {
  const steps = path.toReversed().filter((step) => step !== ancestor?.name);
  const items = steps.map((step) => senseItem(step, step === name ? gloss : undefined));
  return items.length > 0 && h("ol", { class: "branch" }, items);
}

function senseTree({ words, isSameWord, senses }: SensesAnswer): Child {
  if (isSameWord) return hint("These are the same word.");
  if (!senses) return hint("WordNet lacks one of these words in its part of speech.");
  const { a, b, ancestor } = senses;
  return [
    hint(`The ${words.a.wordClass} “${words.a.key}” and the ${words.b.wordClass} “${words.b.key}”.`),
    ancestor
      ? h("ul", { class: "ancestor" }, senseItem(ancestor.name, ancestor.gloss))
      : hint("These senses have no common ancestor."),
    a.name === b.name
      ? hint("Both words can have this very sense.")
      : h("div", { class: "branches" }, branch(a, ancestor), branch(b, ancestor)),
  ];
}

type Question = Both<MethodWord> & { method: Method };

/** Each measure waits only for its own data. */
function measure<Answer>(
  method: Method,
  needs: DataName | undefined,
  answer: (words: Question) => Promise<Answer>,
  render: (answer: Answer, method: Method) => Child,
) {
  const body = h("div", { class: "measure" });
  const show = (result: Answer, question: Question) => fill(body, render(result, question.method));
  return { method, ...live({ body, needs: () => needs, answer, show, isAside: true }) };
}

/** One cell, and what its method sees in the two words. */
export function wordPair() {
  const title = h("div");
  const measures = [
    measure("trigram-pmi", undefined, (words) => engine.explainTrigrams(words), trigrams),
    measure(
      "trigram-pmi",
      "the SOC-PMI model",
      (words) => engine.explainNeighbours(words),
      (answer, method) => [
        heading("SOC-PMI", answer.score),
        neighbourList(answer),
        method === "trigram-pmi" && formula("√((trigrams² + SOC-PMI²) / 2) = ", figure(answer.joined)),
      ],
    ),
    measure(
      "wu-palmer",
      "WordNet’s glosses",
      (words) => engine.explainSenses(words),
      (answer, method) => [
        heading("Wu-Palmer", method === "aligned" && !answer.senses && !answer.isSameWord ? undefined : answer.score),
        senseTree(answer),
      ],
    ),
  ];

  function show({ a, b, score }: Cell, method: Method): void {
    const words = h("span", {}, a.text, h("span", { class: "hint" }, " and "), b.text);
    fill(title, h("p", { class: "pair", role: "status" }, words, scoreText(score)), hint(ORIGINS[method]));
    for (const each of measures) {
      each.element.hidden = method !== "aligned" && method !== each.method;
      if (each.element.hidden) each.drop();
      else each.ask({ a, b, method });
    }
  }

  return {
    element: h(
      "div",
      {},
      title,
      measures.map(({ element }) => element),
    ),
    show,
  };
}
