import { engine } from "../engine.js";
import { type Child, fill, h } from "../ui/dom.js";
import { exampleButtons, field, PRIVATE_FIELD, textBox } from "../ui/fields.js";
import { filePicker } from "../ui/file-picker.js";
import { live } from "../ui/live.js";
import { longList } from "../ui/long-list.js";
import { counted } from "../ui/numbers.js";
import { page, type View, workbench } from "../ui/view.js";
import type { RecordSource, RecordsAnswer } from "../worker/search.js";
import { duplicatesPanel } from "./duplicates.js";
import { hitList } from "./hits.js";
import { SAMPLE_QUERIES, SAMPLE_RECORDS } from "./sample.js";

const SHOWN_NOTES = 5;

function describeRecords({ size, columns, notes }: RecordsAnswer): Child {
  const from = columns.length > 0 && `, from ${columns.join(" and ")}`;
  const list = longList(h("ul", { class: "hint notes" }), notes, SHOWN_NOTES, (text) => h("li", {}, text));
  return [h("p", { class: "hint", role: "status" }, counted(size, "record"), from), list];
}

export function searchView(): View {
  const pasted = textBox(() => open(pasted.value));
  const pastedField = field("Records, one a line", pasted);
  const picker = filePicker({
    formats: "Text, CSV, TSV, Excel, JSON or JSON Lines",
    options: ["columns", "id", "sheet", "header", "delimiter", "quotes", "encoding"],
    onChange: (picked) => open(picked ?? pasted.value),
  });
  const summary = h("div", { class: "summary" });

  const query = h("input", { ...PRIVATE_FIELD, type: "search", oninput: () => search(query.value) });
  const examples = exampleButtons(Object.fromEntries(SAMPLE_QUERIES.map((text) => [text, text])), search);
  const hitOutput = h("div", { class: "hits" });
  const hits = live(
    hitOutput,
    (text: string) => engine.searchRecords(text),
    (answer) => fill(hitOutput, hitList(answer)),
  );
  const duplicates = duplicatesPanel();
  const records = live(
    h("div", {}, field("Search", query), examples.element, hits.element, duplicates.element),
    (source: RecordSource) => picker.revealOnError(engine.openRecords(source)),
    (answer) => {
      fill(summary, describeRecords(answer));
      search(query.value);
      duplicates.reset(answer.size);
    },
  );

  function search(text: string): void {
    if (query.value !== text) query.value = text;
    examples.mark((example) => example === text);
    hits.ask(text);
  }

  function open(source: RecordSource): void {
    pastedField.hidden = typeof source !== "string";
    examples.element.hidden = source !== SAMPLE_RECORDS;
    fill(summary);
    engine.abandonIndexing();
    records.ask(source);
  }

  pasted.value = SAMPLE_RECORDS;
  query.value = SAMPLE_QUERIES[0];
  open(SAMPLE_RECORDS);
  const element = page(
    "Find it in other words",
    "Search your own records by meaning, and see which of them say the same thing.",
    workbench([pastedField, picker.element, summary], records.element),
  );
  return { element };
}
