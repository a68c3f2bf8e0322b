import type { Method } from "@samesense/similarity";
import { engine } from "../engine.js";
import type { Both } from "../ranges.js";
import { fill, h } from "../ui/dom.js";
import { live } from "../ui/live.js";
import { scoreText } from "../ui/score.js";
import type { CompareAnswer } from "../worker/compare.js";

const DESCRIPTIONS: Record<Method, string> = {
  aligned: "The default. Weighs each word, and notices negation, numbers, names and roles.",
  "trigram-pmi": "Kavitha et al. Letters in common, and the company that words keep in a corpus.",
  "wu-palmer": "Kulkarni et al. How near the words’ senses are in WordNet’s hierarchy.",
};

export const isMethod = (name: string): name is Method => Object.hasOwn(DESCRIPTIONS, name);

/** The three methods side by side. The chosen one is explained below them. */
export function methodPicker(choose: (method: Method) => void) {
  const cards = (Object.keys(DESCRIPTIONS) as Method[]).map((method) => {
    const radio = h("input", { type: "radio", name: "method", value: method, onchange: () => choose(method) });
    const score = h("span", { class: "method-score" });
    const about = h("span", { class: "hint" }, DESCRIPTIONS[method]);
    return { method, radio, score, element: h("label", {}, radio, h("code", {}, method), score, about) };
  });
  // The other methods may wait for a large model, so they are asked for after the chosen one has answered.
  const scores = live(
    h("div"),
    (texts: Both<string>) => engine.scoreMethods(texts),
    (answer) => {
      const scoreOf = new Map(answer);
      for (const { method, score } of cards) fill(score, scoreText(scoreOf.get(method) as number));
    },
  );
  let scored: Both<string> | undefined;

  function show({ texts, comparison, isLong }: CompareAnswer): void {
    const isNew = texts.a !== scored?.a || texts.b !== scored.b;
    scored = texts;
    for (const { method, radio, score } of cards) {
      radio.checked = method === comparison.method;
      if (radio.checked) fill(score, scoreText(comparison.score));
      else if (isNew) fill(score, isLong ? h("span", { class: "hint" }, "choose to score") : "…");
    }
    if (isNew && !isLong) scores.ask(texts);
    else if (isLong) scores.drop();
  }

  const choices = cards.map(({ element }) => element);
  const group = h("div", { class: "methods", role: "radiogroup", "aria-label": "Method" }, choices);
  return { element: h("div", {}, group, scores.element), show };
}
