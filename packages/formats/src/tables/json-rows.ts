import { wholeText } from "../decode.js";
import { ambiguous, listed } from "../errors.js";
import { type Json, type JsonValue, loadJson } from "../json.js";
import { foldName } from "../names.js";
import { LINE_END, mapBatches, peek, prepend, splitLines } from "../streams.js";
import { assertWidth, layOut } from "./layout.js";
import type { Row, TableOptions, TableStream, Wanted } from "./types.js";

/** The keys of this many records are known before the first one is handed on. */
const KEY_SAMPLE = 5000;

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** Tells JSON from lines of text that merely start with a bracket, such as "[bug] It crashes". */
export function looksLikeJson(sample: string): boolean {
  const text = sample.trimStart();
  return /^(?:\[\s*)?\{\s*"|^\[\s*"|^\[\s*\[/.test(text) || /^\[\s*\]\s*$/.test(text);
}

/** The records of a JSON document: its array, the one list in its object, or the object itself. */
function recordsOf(json: Json, root: JsonValue | undefined, sheet: TableOptions["sheet"]): JsonValue[] {
  if (root?.type !== "object") return root?.type === "array" ? json.members(root) : root ? [root] : [];
  const members = json.members(root);
  const lists = members.filter(({ type }) => type === "array");
  const chosen = lists.filter(({ key, text }) =>
    sheet === undefined ? lists.length === 1 || /^\[\s*\{/.test(text) : foldName(key) === foldName(String(sheet)),
  );
  const isRecord = members.some(({ key, type }) => type === "string" && /^(?:text|question|sentence)$/i.test(key));
  if (sheet === undefined && (lists.length === 0 || isRecord)) return [root];
  if (chosen.length === 1) return json.members(chosen[0]);
  throw ambiguous(`Pass "sheet" (--sheet) with the key of the list to read: ${listed(lists.map(({ key }) => key))}.`);
}

export async function openJson(pieces: AsyncGenerator<string>, sample: string, options: TableOptions, wanted: Wanted) {
  const json = await loadJson();
  const lines = sample.split(LINE_END).filter((line) => !/^\s*(?:\/\/|$)/.test(line));
  const isLines =
    lines.length > 1
      ? isJson(lines[0]) || (isJson(lines[1]) && lines[0].trimEnd().endsWith("}"))
      : options.format === "jsonl" && /^\s*\{/.test(lines[0] ?? "");
  async function* values(): AsyncGenerator<JsonValue[]> {
    if (!isLines) {
      const records = recordsOf(json, json.root(await wholeText(pieces)), options.sheet);
      for (let start = 0; start < records.length; start += 1000) yield records.slice(start, start + 1000);
      return;
    }
    let line = 1;
    for await (const piece of pieces) yield splitLines(piece).flatMap((text) => json.root(text, line++) ?? []);
  }
  const format = isLines ? "jsonl" : "json";
  const { head, all } = await peek(values(), 1);
  if (head.flat()[0]?.type === "array") {
    const cellsOf = (value: JsonValue) =>
      (value.type === "array" ? json.members(value) : [value]).map(({ text }) => text);
    const grid = mapBatches(all, (value) => ({ line: value.line, cells: cellsOf(value) }));
    return { format, ...(await layOut(grid, wanted, options.header)) } satisfies TableStream;
  }

  const columns: string[] = [];
  const indexes = new Map<string, number>();
  function place(value: JsonValue, name: string, cells: string[]) {
    if (value.type === "object") {
      for (const member of json.members(value)) place(member, name ? `${name}.${member.key}` : member.key, cells);
      return;
    }
    const column = name || "text";
    if (!indexes.has(column)) indexes.set(column, columns.push(column) - 1);
    assertWidth(columns.length, value.line);
    cells[indexes.get(column) as number] = value.text;
  }
  const rows = mapBatches(all, (value): Row => {
    const cells: string[] = [];
    place(value, "", cells);
    return { line: value.line, cells, ...(value.type === "object" && { json: value.text }) };
  });
  const known = await peek(rows, KEY_SAMPLE);
  const pad = (row: Row) => Object.assign(row, { cells: columns.map((_, column) => row.cells[column] ?? "") });
  const batches = mapBatches(prepend(known.head, rows), pad);
  return { format, columns, hasHeader: true, notes: [], batches } satisfies TableStream;
}
