import { engine } from "../engine.js";
import { fill, h } from "../ui/dom.js";
import { exampleButtons, field, textBox } from "../ui/fields.js";
import { live } from "../ui/live.js";
import { note, page, section, type View } from "../ui/view.js";
import { codeBlock } from "./code-block.js";
import { STEPS } from "./steps.js";

const EXAMPLES = {
  News: "Dr. Priya Rao flew to New York on 3 May 2024. She didn’t pay $1,200 for the twenty-five colours that Microsoft had ordered.",
  "Hard full stops":
    "Mr. J. K. Singh left the U.S. at 5 p.m. yesterday. Prices rose 3.5% (see example.com). Why? Nobody knows.",
  "Kulkarni et al.": "Ram goes to school. Sign in as sample@sample.com",
};

export function pipelineView(): View {
  const box = textBox(() => update(box.value));
  const examples = exampleButtons(EXAMPLES, update);
  const outputs = STEPS.map(() => h("div", { class: "output" }));
  const sections = STEPS.map(({ name, title, about, code }, index) =>
    section(`step ${name}`, title, about, outputs[index], codeBlock(code, `Code for ${title}`)),
  );
  const results = live(
    h("div", { class: "steps" }, sections),
    (text: string) => engine.runPipeline(text),
    (answer) => {
      for (const [index, step] of STEPS.entries()) fill(outputs[index], step.render(answer) || note("None found."));
    },
  );

  function update(text: string): void {
    if (box.value !== text) box.value = text;
    examples.mark((example) => example === text);
    results.ask(text);
  }

  update(EXAMPLES.News);
  const lead = "Each step is a package that works alone. The code beside it is all that it takes.";
  const toolbar = h("div", { class: "toolbar" }, examples.element);
  return { element: page("From text to lemmas", lead, toolbar, field("Text", box), results.element) };
}
