import { engine } from "../engine.js";
import { type Child, fill, h } from "../ui/dom.js";
import { exampleButtons, field, textBox } from "../ui/fields.js";
import { filePicker } from "../ui/file-picker.js";
import { live } from "../ui/live.js";
import { count, counted } from "../ui/numbers.js";
import { page, type View, workbench } from "../ui/view.js";
import type { MemoryAnswer, MemorySource } from "../worker/translate.js";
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
  const picker = filePicker({
    formats: "TMX, XLIFF, PO, i18next JSON, CSV, TSV or Excel",
    options: ["targetLanguage", "columns", "source", "sheet", "header", "delimiter", "quotes", "encoding"],
    onChange: (picked) => open(picked ?? SAMPLE_MEMORY),
  });
  const summary = h("div", { class: "summary" });
  const credit = h("p", { class: "hint" }, "A language model wrote this sample. No translator has checked it.");

  const box = textBox(() => translate(box.value));
  const examples = exampleButtons(EXAMPLES, translate);
  const output = h("div");
  const translation = live(
    output,
    (text: string) => engine.translateText(text),
    (answer) => fill(output, translationPanel(answer)),
  );
  const memory = live(
    h("div", {}, field("English", box), examples.element, translation.element),
    (source: MemorySource) => picker.revealOnError(engine.openMemory(source)),
    (answer) => {
      fill(summary, describeMemory(answer), !examples.element.hidden && credit);
      translate(box.value);
    },
  );

  function translate(text: string): void {
    if (box.value !== text) box.value = text;
    examples.mark((example) => example === text);
    translation.ask(text);
  }

  function open(source: MemorySource): void {
    examples.element.hidden = source !== SAMPLE_MEMORY;
    fill(summary);
    memory.ask(source);
  }

  box.value = EXAMPLES["A name"];
  open(SAMPLE_MEMORY);
  const element = page(
    "Translate from memory",
    "The closest stored translation, repaired for the names, numbers and words that differ.",
    workbench([summary, picker.element], memory.element),
  );
  return { element };
}
