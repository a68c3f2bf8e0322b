import type { Method } from "@samesense/similarity";
import { engine } from "../engine.js";
import { fill, h } from "../ui/dom.js";
import { live } from "../ui/live.js";
import { scoreText } from "../ui/score.js";
import type { Judgement, MethodRequest } from "../worker/compare.js";
import type { DataName } from "../worker/data.js";

const DESCRIPTIONS: Record<Method, string> = {
  aligned: "The default. Weighs each word, and notices negation, numbers, names and roles.",
  "trigram-pmi": "Kavitha et al. Letters in common, and the company that words keep in a corpus.",
  "wu-palmer": "Kulkarni et al. How near the words’ senses are in WordNet’s hierarchy.",
};

export const isMethod = (name: string): name is Method => Object.hasOwn(DESCRIPTIONS, name);

/** What a method needs besides the models of the verdict. */
export const dataFor = ({ method }: MethodRequest): DataName | undefined =>
  method === "trigram-pmi" ? "the SOC-PMI model" : undefined;

const hint = (text: string) => h("span", { class: "hint" }, text);

/** Each card asks for its own score, so that one method's download holds up no other. */
function methodCard(method: Method, choose: (method: Method) => void) {
  const radio = h("input", { type: "radio", name: "method", value: method, onchange: () => choose(method) });
  const score = h("span", { class: "method-score" });
  const setScore = (value: number) => fill(score, scoreText(value));
  const scoring = live({
    needs: dataFor,
    answer: (request) => engine.scoreTexts(request),
    show: setScore,
    explain() {
      fill(score, hint("not loaded"));
      return false;
    },
    isAside: true,
  });
  // Its bar and its error are shown below the cards, once the method is chosen.
  scoring.element.hidden = true;

  function show({ texts, comparison, isLong }: Judgement): void {
    scoring.drop();
    if (method === comparison.method) setScore(comparison.score);
    else if (isLong) fill(score, hint("choose to score"));
    else {
      fill(score, "…");
      scoring.ask({ texts, method });
    }
  }

  const label = h("label", {}, radio, h("code", {}, method), score, hint(DESCRIPTIONS[method]));
  return { method, radio, element: [label, scoring.element], show, setScore };
}

/** The three methods side by side. The chosen one is explained below them. */
export function methodPicker(choose: (method: Method) => void) {
  const cards = (Object.keys(DESCRIPTIONS) as Method[]).map((method) => methodCard(method, choose));
  const choices = cards.map(({ element }) => element);
  return {
    element: h("div", { class: "methods", role: "radiogroup", "aria-label": "Method" }, choices),
    show(judgement: Judgement): void {
      for (const card of cards) card.show(judgement);
    },
    mark(chosen: Method): void {
      for (const { radio, method } of cards) radio.checked = method === chosen;
    },
    setScore: (chosen: Method, score: number) => cards.find(({ method }) => method === chosen)?.setScore(score),
  };
}
