import type { Choice, PickedFile, ReadingOptions } from "../worker/files.js";
import { type Child, h } from "./dom.js";
import { field } from "./fields.js";
import { knownLanguages, languageOf } from "./languages.js";

type Option = Choice["option"];
type Value = NonNullable<Choice["candidates"]>[number];

interface List {
  label: string;
  /** For where the file offers none. */
  candidates?(): Value[];
  nameOf?(value: Value): string | undefined;
}

const fixed = (label: string, names: [Value, string][]): List => ({
  label,
  candidates: () => names.map(([value]) => value),
  nameOf: (value) => new Map(names).get(value),
});

const LISTS: Partial<Record<Option, List>> = {
  sheet: { label: "Sheet or list to read" },
  targetLanguage: {
    label: "Language of the translations",
    candidates: knownLanguages,
    nameOf: (code) => `${languageOf(String(code)).name}, ${code}`,
  },
  header: {
    label: "Names of the columns",
    candidates: () => [false, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10],
    nameOf: (line) => (line === false ? "None: every row is data" : `On line ${line}`),
  },
  delimiter: fixed("Between cells", [
    [",", "Comma"],
    [";", "Semicolon"],
    ["\t", "Tab"],
    ["|", "Vertical bar"],
  ]),
  quotes: fixed("Quotation marks", [
    [true, "Enclose cells"],
    [false, "Are part of the text"],
  ]),
  encoding: fixed("Encoding", [
    ["windows-1252", "Western European (Excel, Windows)"],
    ["macintosh", "Western European (older Mac)"],
    ["windows-1250", "Central European"],
    ["windows-1251", "Cyrillic"],
    ["windows-1253", "Greek"],
    ["windows-1254", "Turkish"],
    ["windows-1255", "Hebrew"],
    ["windows-1256", "Arabic"],
    ["shift_jis", "Japanese"],
    ["gb18030", "Simplified Chinese"],
    ["big5", "Traditional Chinese"],
    ["euc-kr", "Korean"],
    ["utf-8", "UTF-8"],
    ["utf-16le", "UTF-16"],
    ["utf-16be", "UTF-16, big-endian"],
  ]),
};

/** Seldom needed, so they are folded away until a reader asks for one. */
const RARE: Option[] = ["header", "delimiter", "quotes", "encoding"];

type Setter = (option: Option, value: unknown) => void;

function select(
  { label, nameOf }: List,
  candidates: readonly Value[],
  chosen: unknown,
  blank: string,
  set: (value?: Value) => void,
) {
  const options = candidates.map((value) =>
    h("option", { selected: value === chosen }, nameOf?.(value) ?? String(value)),
  );
  const onchange = () => set(candidates[control.selectedIndex - 1]);
  const control = h("select", { "data-key": label, "aria-label": label, onchange }, h("option", {}, blank), options);
  return field(label, control);
}

function textColumns(candidates: readonly Value[], chosen: unknown[], set: Setter): Child {
  const boxes = candidates.map((name) =>
    h("input", { type: "checkbox", "data-key": `column ${name}`, checked: chosen.includes(name), onchange }),
  );
  function onchange({ target }: Event): void {
    const ticked = candidates.filter((_, index) => boxes[index].checked);
    if (ticked.length > 0) set("columns", ticked);
    else (target as HTMLInputElement).checked = true;
  }
  const labels = candidates.map((name, index) => h("label", {}, boxes[index], String(name)));
  return h(
    "fieldset",
    {},
    h("legend", { class: "label" }, "Columns that hold the text"),
    h("div", { class: "switches" }, labels),
  );
}

function pairColumns(candidates: readonly Value[], chosen: unknown[], set: Setter): Child {
  const pair = [chosen[0], chosen[1]];
  return ["Column of English texts", "Column of translations"].map((label, index) =>
    select({ label }, candidates, pair[index], "Choose…", (column) => {
      pair[index] = column;
      if (!pair.includes(undefined) && pair[0] !== pair[1]) set("columns", [...pair]);
    }),
  );
}

function fieldFor(
  { option, candidates, count, chosen }: Choice,
  options: ReadingOptions,
  blank: string,
  set: Setter,
): Child {
  const value = chosen ?? options[option];
  if (option === "columns")
    return (count === 2 ? pairColumns : textColumns)(candidates ?? [], (value ?? []) as unknown[], set);
  if (option === "source") {
    const input = h("input", { type: "file", "data-key": option, onchange: () => set(option, input.files?.[0]) });
    return field(["The English file", value instanceof File && `: ${value.name}`], input);
  }
  const list = LISTS[option];
  if (!list) return false;
  const all = candidates ?? list.candidates?.() ?? [];
  const offered = option === "targetLanguage" ? all.filter((code) => !/^en(?![a-z])/i.test(String(code))) : all;
  return select(list, offered, value, blank, (picked) => set(option, picked));
}

/** A list for each thing that a reader cannot tell from a file, or may have guessed wrongly. */
export function readingOptions({ options }: PickedFile, choices: readonly Choice[], set: Setter): Child {
  const rare = RARE.filter((option) => !choices.some((choice) => choice.option === option));
  const others = rare.map((option) => fieldFor({ option }, options, "Automatic", set));
  const open = rare.some((option) => options[option] !== undefined);
  return h(
    "div",
    { class: "reading-options" },
    choices.map((choice) => fieldFor(choice, options, "Choose…", set)),
    h("details", { open }, h("summary", {}, "Read it another way"), h("div", {}, others)),
  );
}
