import type { ComparedSense, Sense, WupExplanation } from "@samesense/wup";
import { type Child, h } from "../ui/dom.js";
import { count } from "../ui/numbers.js";
import { scoreText } from "../ui/score.js";
import type { WordsAnswer } from "../worker/word-pair.js";

/** A "word" may be a long address. */
const SHOWN_TRIGRAMS = 30;

const hint = (text: string) => h("p", { class: "hint" }, text);

const measure = (title: string, score: number | undefined, ...content: Child[]) =>
  h(
    "div",
    { class: "measure" },
    h("h3", {}, title, " ", score === undefined ? h("span", { class: "hint" }, "unknown word") : scoreText(score)),
    content,
  );

function trigramRow(own: string[], other: string[]): HTMLElement {
  const shown = own.slice(0, SHOWN_TRIGRAMS);
  const grams = shown.map((gram) => h("li", {}, other.includes(gram) ? h("mark", {}, gram) : gram));
  return h("ul", { class: "chips grams" }, grams, own.length > shown.length && h("li", {}, "…"));
}

function neighbourList({ score, neighbours, count: total }: WordsAnswer["socPmi"]): Child {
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

function senseTree(wup: WupExplanation | undefined): Child {
  if (!wup) return hint("WordNet lacks one of these words.");
  const { a, b, ancestor } = wup;
  return [
    ancestor
      ? h("ul", { class: "ancestor" }, senseItem(ancestor.name, ancestor.gloss))
      : hint("These senses have no common ancestor."),
    a.name === b.name
      ? hint("Both words can have this very sense.")
      : h("div", { class: "branches" }, branch(a, ancestor), branch(b, ancestor)),
  ];
}

/** Two words' trigrams, shared SOC-PMI neighbours and path through WordNet. */
export function wordPair({ words, trigram, socPmi, wup }: WordsAnswer): Child {
  return [
    h("p", { class: "pair", role: "status" }, words.a, h("span", { class: "hint" }, " and "), words.b),
    measure("Trigrams", trigram.score, trigramRow(trigram.a, trigram.b), trigramRow(trigram.b, trigram.a)),
    measure("SOC-PMI", socPmi.score, neighbourList(socPmi)),
    measure("Wu-Palmer", wup?.score, senseTree(wup)),
  ];
}
