import { engine } from "../engine.js";
import { type Child, fill, h } from "../ui/dom.js";
import { drafts } from "../ui/drafts.js";
import { field, PRIVATE_FIELD, textBox } from "../ui/fields.js";
import { filePicker } from "../ui/file-picker.js";
import { longList } from "../ui/long-list.js";
import { counted } from "../ui/numbers.js";
import { recall, remember } from "../ui/storage.js";
import { page, type View, workbench } from "../ui/view.js";
import type { RecordsAnswer } from "../worker/search.js";
import { duplicatesPanel } from "./duplicates.js";
import { hitsPanel } from "./hits.js";
import { SAMPLE_QUERIES, SAMPLE_RECORDS } from "./sample.js";

const SHOWN_NOTES = 5;

function describeRecords({ size, columns, notes }: RecordsAnswer): Child {
  const from = columns.length > 0 && `, from ${columns.join(" and ")}`;
  const list = longList(h("ul", { class: "hint notes" }), notes, SHOWN_NOTES, (text) => h("li", {}, text));
  return [h("p", { class: "hint", role: "status" }, counted(size, "record"), from), list];
}

export function searchView(): View {
  const pasted = textBox(() => {
    remember("records", pasted.value);
    picker.openFallback();
  });
  const pastedField = field("Or paste records, one a line", pasted);
  const summary = h("div", { class: "summary" });

  const hits = hitsPanel();
  const duplicates = duplicatesPanel();
  const query = h("input", { ...PRIVATE_FIELD, type: "search", oninput: type });
  const examples = drafts("query", Object.fromEntries(SAMPLE_QUERIES.map((text) => [text, text])), (text) => {
    query.value = text;
    hits.search(text);
  });
  const work = h("div", { hidden: true }, field("Search", query), examples.element, hits.element, duplicates.element);

  const picker = filePicker({
    formats: "Text, CSV, TSV, Excel, JSON or JSON Lines",
    job: "records",
    needs: "the language models",
    fallback: () => pasted.value,
    open: (source) => engine.openRecords(source),
    show(answer, fileName) {
      engine.adoptRecords();
      work.hidden = false;
      pastedField.hidden = fileName !== undefined;
      examples.element.hidden = pastedField.hidden || pasted.value !== SAMPLE_RECORDS;
      fill(summary, describeRecords(answer));
      hits.search(query.value);
      duplicates.reset(answer.size);
    },
  });

  function type(): void {
    examples.type(query.value);
    hits.search(query.value);
  }

  pasted.value = recall<string>("records") ?? SAMPLE_RECORDS;
  query.value = examples.current();
  picker.openFallback();
  const element = page(
    "Find it in other words",
    "Search your own records by meaning, and see which of them say the same thing.",
    workbench([picker.element, pastedField, summary], work),
  );
  return { element };
}
