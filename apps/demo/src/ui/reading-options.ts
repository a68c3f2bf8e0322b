import type { RecordOptions, UnitOptions } from "@samesense/formats";
import { h } from "./dom.js";
import { field, PRIVATE_FIELD } from "./fields.js";

const YES_OR_NO = new Map([
  ["true", true],
  ["false", false],
]);

const asText = (input: HTMLInputElement) => input.value.trim();
// Anything else goes to the reader as it is, whose message then says what the option takes.
const asLiteral = (input: HTMLInputElement) => YES_OR_NO.get(asText(input)) ?? (Number(input.value) || input.value);

/** Each field has the name that the readers' messages use. */
const FIELDS = {
  columns: {
    example: "names or numbers: title, 3",
    read: (input) => input.value.split(",").map((name) => name.trim()),
  },
  id: { example: "a column’s name or number", read: asText },
  targetLanguage: { example: "hi, pt-BR", read: asText },
  source: { example: "", read: (input) => input.files?.[0] },
  sheet: { example: "a name or number", read: asText },
  header: { example: "a line’s number, or false", read: asLiteral },
  delimiter: { example: ";", read: (input) => input.value },
  quotes: { example: "true or false", read: asLiteral },
  encoding: { example: "windows-1252", read: asText },
} satisfies Record<string, { example: string; read(input: HTMLInputElement): unknown }>;

export type OptionName = keyof typeof FIELDS;
export type ReadingOptions = Omit<RecordOptions & UnitOptions, "format">;

/** Fields for what a reader cannot tell from an ambiguous file. */
export function readingOptions(names: OptionName[], onchange: () => void) {
  const inputs = names.map((name) => {
    const type = name === "source" ? "file" : "text";
    return h("input", { ...PRIVATE_FIELD, name, type, placeholder: FIELDS[name].example, onchange });
  });
  const labelOf = (name: string) => [h("code", {}, name), name === "source" && " (i18next’s English file)"];
  const fields = inputs.map((input) => field(labelOf(input.name), input));
  const element = h("details", { class: "reading-options" }, h("summary", {}, "Reading options"), h("div", {}, fields));
  return {
    element,
    values(): ReadingOptions {
      const filled = inputs.filter(({ value }) => value !== "");
      return Object.fromEntries(filled.map((input) => [input.name, FIELDS[input.name as OptionName].read(input)]));
    },
    reset(): void {
      for (const input of inputs) input.value = "";
      element.open = false;
    },
  };
}
