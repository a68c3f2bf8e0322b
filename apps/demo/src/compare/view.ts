import { engine } from "../engine.js";
import { type Both, both, SIDES } from "../ranges.js";
import { fill, h } from "../ui/dom.js";
import { exampleButtons, field, textBox } from "../ui/fields.js";
import { live } from "../ui/live.js";
import { note, page, type View } from "../ui/view.js";
import type { CompareRequest } from "../worker/compare.js";
import { evidencePanel } from "./evidence.js";
import { EXAMPLES } from "./examples.js";
import { methodPicker } from "./methods.js";
import { forgetLink, linkButton, readLink } from "./share.js";
import { verdict } from "./verdict.js";

export function compareView(): View {
  let request: CompareRequest | undefined;
  const current = () => request as CompareRequest;

  const boxes = both(() => textBox(() => edit({ texts: both((side) => boxes[side].value) })));
  const replace = (texts: Both<string>) => edit({ texts, focus: {} });
  const examples = exampleButtons(EXAMPLES, replace);
  const methods = methodPicker((method) => edit({ method }));
  const evidence = evidencePanel((focus) => update({ ...current(), focus }));
  const summary = h("div", { class: "verdict" });
  const results = live(
    h("div", {}, summary, methods.element, evidence.element),
    (question: CompareRequest) => engine.compareTexts(question),
    (answer) => {
      fill(summary, verdict(answer));
      evidence.show(answer);
      methods.show(answer);
    },
  );
  const prompt = note("Write something in both boxes to compare them.");

  function update(next: CompareRequest): void {
    request = next;
    const { texts } = next;
    for (const side of SIDES) if (boxes[side].value !== texts[side]) boxes[side].value = texts[side];
    examples.mark(({ a, b }) => a === texts.a && b === texts.b);
    prompt.hidden = SIDES.every((side) => texts[side].trim() !== "");
    results.element.hidden = !prompt.hidden;
    if (prompt.hidden) results.ask(next);
    else results.drop();
  }

  function edit(change: Partial<CompareRequest>): void {
    forgetLink();
    update({ ...current(), ...change });
  }

  const swap = h("button", { onclick: () => replace({ a: boxes.b.value, b: boxes.a.value }) }, "Swap");
  const element = page(
    "Do they mean the same?",
    "Write two English texts. See how close they are, and which words made it so.",
    h("div", { class: "toolbar" }, examples.element, h("div", { class: "actions" }, swap, linkButton(current))),
    h("div", { class: "columns" }, field("Text A", boxes.a), field("Text B", boxes.b)),
    prompt,
    results.element,
  );
  return {
    element,
    open(parameters) {
      const linked = readLink(parameters);
      if (linked || !request) update({ texts: EXAMPLES.Paraphrase, method: "aligned", ...linked, focus: {} });
    },
  };
}
