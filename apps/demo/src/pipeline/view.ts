import { engine } from "../engine.js";
import { copyButton } from "../ui/copy-button.js";
import { fill, h } from "../ui/dom.js";
import { drafts } from "../ui/drafts.js";
import { field, textBox } from "../ui/fields.js";
import { live } from "../ui/live.js";
import { note, page, section, type View } from "../ui/view.js";
import { codeBlock } from "./code-block.js";
import { programOf, type StepName } from "./programs.js";
import { STEPS } from "./steps.js";

/** A block shows this much of the text. What is copied has all of it. */
const QUOTED_CHARACTERS = 200;

const EXAMPLES = {
  News: "Dr. Priya Rao flew to New York on 3 May 2024. She didn’t pay $1,200 for the twenty-five colours that Microsoft had ordered.",
  "Hard full stops":
    "Mr. J. K. Singh left the U.S. at 5 p.m. yesterday. Prices rose 3.5% (see example.com). Why? Nobody knows.",
  "Kulkarni et al.": "Ram goes to school. Sign in as sample@sample.com",
};

export function pipelineView(): View {
  const box = textBox(() => {
    examples.type(box.value);
    update(box.value);
  });
  const examples = drafts("pipeline", EXAMPLES, update);
  const copy = (label: string, names: StepName[]) =>
    copyButton(label, () => programOf(names, box.value), "Select the code to copy it");
  const outputs = STEPS.map(() => h("div", { class: "output" }));
  const blocks = STEPS.map(() => h("div"));
  const sections = STEPS.map(({ name, title, about }, index) =>
    section(
      `step ${name}`,
      title,
      about,
      outputs[index],
      h("div", { class: "code" }, blocks[index], copy("Copy", [name])),
    ),
  );
  const results = live({
    body: h("div", { class: "steps" }, sections),
    needs: () => "the tagger and the name finder",
    answer: (text: string) => engine.runPipeline(text),
    show(answer, text) {
      const quoted = text.length > QUOTED_CHARACTERS ? `${text.slice(0, QUOTED_CHARACTERS)}…` : text;
      for (const [index, { name, title, render }] of STEPS.entries()) {
        fill(outputs[index], render(answer) || note("None found."));
        fill(blocks[index], codeBlock(programOf([name], quoted), `Code for ${title}`));
      }
    },
  });

  function update(text: string): void {
    if (box.value !== text) box.value = text;
    results.ask(text);
  }

  update(examples.current());
  const lead = "Each step is a package that works alone. The code beside it is a whole program.";
  const copyAll = copy(
    "Copy all steps as one program",
    STEPS.map(({ name }) => name),
  );
  const toolbar = h("div", { class: "toolbar" }, examples.element, copyAll);
  return { element: page("From text to lemmas", lead, toolbar, field("Text", box), results.element) };
}
