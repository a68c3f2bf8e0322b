import type { Change, Method } from "@samesense/similarity";
import { engine } from "../engine.js";
import { type Both, both, SIDES } from "../ranges.js";
import { fill, focusOn, h } from "../ui/dom.js";
import { drafts } from "../ui/drafts.js";
import { field, textBox } from "../ui/fields.js";
import { live } from "../ui/live.js";
import { recall, remember } from "../ui/storage.js";
import { note, page, section, type View } from "../ui/view.js";
import type { Judgement, MethodAnswer, MethodRequest } from "../worker/compare.js";
import { changesPanel, mostChanged } from "./changes.js";
import { evidencePanel } from "./evidence.js";
import { EXAMPLES, PAPER_METHODS } from "./examples.js";
import { dataFor, methodPicker } from "./methods.js";
import { forgetLink, linkButton, readLink } from "./share.js";
import { workingOf } from "./steps.js";
import { verdict } from "./verdict.js";

/** `isWanted` is for a press that asks to see the words, which are then scrolled to. */
type Question = MethodRequest & { focus?: Change; isWanted: boolean };

export function compareView(): View {
  let method: Method = "aligned";
  let judgement: Judgement | undefined;
  let focus: Change | undefined;

  const boxes = both(() => textBox(() => type(texts())));
  const texts = () => both((side) => boxes[side].value);
  const examples = drafts("compare", EXAMPLES, (example) => {
    forgetLink();
    keepMethod(PAPER_METHODS.get(example) ?? method);
    judge(example);
  });
  const methods = methodPicker((chosen) => {
    forgetLink();
    keepMethod(chosen);
    explain();
  });
  const changes = changesPanel((change, isWanted) => {
    focus = change;
    explain(isWanted);
  });
  const evidence = evidencePanel();
  const working = h("div");
  const explanation = live<Question, MethodAnswer>({
    body: h("div", {}, working, evidence.element),
    needs: dataFor,
    answer: (request) => engine.explainMethod(request),
    show(answer, { isWanted }) {
      methods.setScore(answer.comparison.method, answer.comparison.score);
      fill(working, workingOf(answer));
      evidence.show(answer);
      if (!isWanted) return;
      focusOn(evidence.start());
      evidence.start().scrollIntoView();
    },
  });
  const summary = h("div", { class: "verdict" });
  const scores = section("scores", "Three ways to score", false, methods.element);
  const results = live({
    body: h("div", {}, summary, changes.element, scores, explanation.element),
    needs: () => "the language models",
    answer: (question: Both<string>) => engine.judgeTexts(question),
    show(answer) {
      judgement = answer;
      focus = mostChanged(answer.changes);
      fill(summary, verdict(answer, changes.goTo));
      changes.show(answer, focus);
      explain();
      methods.show(answer);
    },
  });
  const prompt = note("Write something in both boxes to compare them.");

  function explain(isWanted = false): void {
    if (judgement) explanation.ask({ texts: judgement.texts, method, focus, isWanted });
  }

  function keepMethod(chosen: Method): void {
    method = chosen;
    methods.mark(chosen);
    remember("method", chosen);
  }

  function judge(next: Both<string>): void {
    for (const side of SIDES) if (boxes[side].value !== next[side]) boxes[side].value = next[side];
    prompt.hidden = SIDES.every((side) => next[side].trim() !== "");
    results.element.hidden = !prompt.hidden;
    if (prompt.hidden) results.ask(next);
    else results.drop();
  }

  function type(next: Both<string>): void {
    forgetLink();
    examples.type(next);
    judge(next);
  }

  const swap = h("button", { onclick: () => type({ a: boxes.b.value, b: boxes.a.value }) }, "Swap");
  const link = linkButton(() => ({ texts: texts(), method }));
  const element = page(
    "Do they mean the same?",
    "Write two English texts. See whether they say the same, and which words made it so.",
    h("div", { class: "toolbar" }, examples.element, h("div", { class: "actions" }, swap, link)),
    h("div", { class: "columns" }, field("Text A", boxes.a), field("Text B", boxes.b)),
    prompt,
    results.element,
  );
  return {
    element,
    open(parameters) {
      const opened = readLink(parameters) ?? {
        texts: examples.current(),
        method: recall<Method>("method") ?? "aligned",
      };
      method = opened.method;
      methods.mark(method);
      examples.mark(opened.texts);
      judge(opened.texts);
    },
  };
}
