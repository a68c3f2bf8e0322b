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

/** The lists in an object, and those of records in the objects within it, under keys such as "data.items". */
function listsIn(json: Json, members: JsonValue[], prefix = ""): JsonValue[] {
  return members.flatMap((member) => {
    const key = prefix + member.key;
    if (member.type === "object") return listsIn(json, json.members(member), `${key}.`);
    return member.type === "array" && (!prefix || holdsRecords(member)) ? { ...member, key } : [];
  });
}

const holdsRecords = ({ text }: JsonValue) => /^\[\s*\{/.test(text);

/** The list of a JSON document's records: its array, or the one list in its object. Undefined if it is one record. */
function listOf(json: Json, root: JsonValue | undefined, sheet: TableOptions["sheet"]): JsonValue | undefined {
  if (root?.type !== "object") return root?.type === "array" ? root : undefined;
  const members = json.members(root);
  const isRecord = members.some(({ key, type }) => type === "string" && /^(?:text|question|sentence)$/i.test(key));
  // A list at the top outranks those within "meta" or "links".
  const isOnTop = sheet === undefined && members.some(({ type, text }) => type === "array" && !/^\[\s*\]$/.test(text));
  const lists = listsIn(json, isOnTop ? members.filter(({ type }) => type === "array") : members);
  if (sheet === undefined && (lists.length === 0 || isRecord)) return undefined;
  const chosen = lists.filter((list) =>
    sheet === undefined ? lists.length === 1 || holdsRecords(list) : foldName(list.key) === foldName(String(sheet)),
  );
  if (chosen.length === 1) return chosen[0];
  const candidates = lists.map(({ key }) => key);
  throw ambiguous(`Pass "sheet" (--sheet) with the key of the list to read: ${listed(candidates)}.`, {
    option: "sheet",
    candidates,
  });
}

export async function openJson(pieces: AsyncGenerator<string>, sample: string, options: TableOptions, wanted: Wanted) {
  const json = await loadJson();
  const lines = sample.split(LINE_END).filter((line) => !/^\s*(?:\/\/|$)/.test(line));
  const isLines =
    lines.length > 1
      ? isJson(lines[0]) || (isJson(lines[1]) && lines[0].trimEnd().endsWith("}"))
      : options.format === "jsonl" && /^\s*\{/.test(lines[0] ?? "");
  const around: Pick<TableStream, "wrapper"> = {};
  async function* values(): AsyncGenerator<JsonValue[]> {
    if (!isLines) {
      const text = await wholeText(pieces);
      const root = json.root(text);
      const list = listOf(json, root, options.sheet);
      if (root && list && list !== root) {
        around.wrapper = { before: text.slice(root.start, list.start), after: text.slice(list.end, root.end) };
      }
      const records = list ? json.members(list) : root ? [root] : [];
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
    return { format, ...around, ...(await layOut(grid, wanted, options.header)) } satisfies TableStream;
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
    const written = value.type === "string" ? JSON.stringify(value.text) : value.text || "null";
    return { line: value.line, cells, json: written };
  });
  const known = await peek(rows, KEY_SAMPLE);
  const pad = (row: Row) => Object.assign(row, { cells: columns.map((_, column) => row.cells[column] ?? "") });
  const batches = mapBatches(prepend(known.head, rows), pad);
  return { format, ...around, columns, hasHeader: true, notes: [], batches } satisfies TableStream;
}
