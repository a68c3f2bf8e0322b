import { engine } from "../engine.js";
import { type Child, fill, h } from "../ui/dom.js";
import { drafts } from "../ui/drafts.js";
import { field, textBox } from "../ui/fields.js";
import { filePicker } from "../ui/file-picker.js";
import { live } from "../ui/live.js";
import { count, counted } from "../ui/numbers.js";
import { page, type View, workbench } from "../ui/view.js";
import type { MemoryAnswer } from "../worker/translate.js";
import { EXAMPLES, SAMPLE_MEMORY } from "./sample.js";
import { translationPanel } from "./translation.js";

function describeMemory({ size, language, skipped, listed }: MemoryAnswer): Child {
  const pairs = listed.map(({ source, target }) =>
    h("li", {}, h("p", {}, source), h("p", { lang: language.tag, dir: "auto" }, target)),
  );
  const shown = listed.length < size && ` The first ${count(listed.length)} are listed.`;
  return [
    h("p", { class: "label" }, "Memory"),
    h("ul", { class: "memory", tabindex: 0, "aria-label": "Stored pairs" }, pairs),
    h(
      "p",
      { class: "hint", role: "status" },
      `${counted(size, "pair")}, English to ${language.name}.`,
      shown,
      skipped && ` Skipped: ${skipped}.`,
    ),
  ];
}

export function translateView(): View {
  const summary = h("div", { class: "summary" });
  const credit = h("p", { class: "hint" }, "A language model wrote this sample. No translator has checked it.");

  const box = textBox(() => {
    examples.type(box.value);
    translation.ask(box.value);
  });
  const examples = drafts("translate", EXAMPLES, (text) => {
    box.value = text;
    translation.ask(text);
  });
  const output = h("div");
  const translation = live({
    body: output,
    answer: (text: string) => engine.translateText(text),
    show: (answer) => fill(output, translationPanel(answer)),
  });
  const work = h("div", { hidden: true }, field("English", box), examples.element, translation.element);

  const picker = filePicker({
    formats: "TMX, XLIFF, PO, i18next JSON, CSV, TSV or Excel",
    job: "memory",
    needs: "the translation models",
    fallback: () => SAMPLE_MEMORY,
    open: (source) => engine.openMemory(source),
    show(answer, fileName) {
      engine.adoptMemory();
      work.hidden = false;
      examples.element.hidden = fileName !== undefined;
      fill(summary, describeMemory(answer), fileName === undefined && credit);
      translation.ask(box.value);
    },
  });

  box.value = examples.current();
  picker.openFallback();
  const element = page(
    "Translate from memory",
    "The closest stored translation, repaired for the names, numbers and words that differ.",
    workbench([picker.element, summary], work),
  );
  return { element };
}
