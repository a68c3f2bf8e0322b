import { readdir, stat } from "node:fs/promises";
import { extname, join } from "node:path";
import { assertOptions, rule } from "@samesense/core";
import { readText } from "./decode.js";
import { DOCUMENT_NAME, fileError, streamFile } from "./files.node.js";
import { uniqueNames } from "./names.js";
import {
  type IdScope,
  openRecords,
  RECORD_RULES,
  type RecordOptions,
  type RecordStream,
  recordsOf,
  type TextRecord,
} from "./tables/records.js";
import type { Row } from "./tables/types.js";

export interface RecordFileOptions extends Omit<RecordOptions, "name"> {
  /** Called with the size of each chunk read, for a progress bar. */
  onBytes?: (count: number) => void;
  /** Reads a Markdown or HTML file as one record, as in a folder, unless `format` is given. Default: a record a line. */
  wholeDocuments?: boolean;
}

const MAX_NAMED_FILES = 20;

const isFolder = async (path: string) => path !== "-" && (await stat(path).catch(() => undefined))?.isDirectory();

const markupOf = (name: string): TextRecord["format"] =>
  /\.(?:md|markdown|mdx)$/i.test(name) ? "markdown" : /\.html?$/i.test(name) ? "html" : undefined;

/** Paths below `folder`, sorted and with "/" on every system. Links to folders are not followed, as they may loop. */
async function* documentsIn(folder: string, leftOut: string[] = [], prefix = ""): AsyncGenerator<string> {
  const entries = await readdir(join(folder, prefix), { withFileTypes: true }).catch((error) =>
    Promise.reject(fileError(join(folder, prefix), "read", error)),
  );
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    const name = prefix + entry.name + (entry.isDirectory() ? "/" : "");
    if (entry.name.startsWith(".") || entry.name === "node_modules") leftOut.push(name);
    else if (entry.isDirectory()) yield* documentsIn(folder, leftOut, name);
    else if (DOCUMENT_NAME.test(name)) yield name;
    else leftOut.push(name);
  }
}

/** Names the first, and counts the rest by extension, so that a few PDFs show among a thousand pictures. */
function describeLeftOut(names: readonly string[]): string {
  const counts = new Map<string, number>();
  for (const name of names.slice(MAX_NAMED_FILES)) {
    const kind = extname(name).toLowerCase() || "other";
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
  }
  const rest = [...counts].map(([kind, count]) => `${count} ${kind}`).join(", ");
  const named = names.slice(0, MAX_NAMED_FILES).join(", ");
  return `Left out, as hidden or not text, Markdown or HTML: ${named}${rest && `; and more: ${rest}`}.`;
}

/** `paths`, with each folder replaced by the text and Markdown files below it, and with `html` its HTML files too. */
export async function listFiles(paths: readonly string[], options: { html?: boolean } = {}): Promise<string[]> {
  assertOptions(options, { html: rule.boolean });
  const files: string[] = [];
  for (const path of paths) {
    if (!(await isFolder(path))) files.push(path);
    else {
      for await (const name of documentsIn(path)) {
        if (options.html || markupOf(name) !== "html") files.push(join(path, name));
      }
    }
  }
  return files;
}

async function openPath(path: string, { onBytes, wholeDocuments, ...options }: RecordFileOptions, scope?: IdScope) {
  const isWhole = wholeDocuments && !options.format && markupOf(path);
  const folder = (await isFolder(path)) ? path : undefined;
  if (!folder && !isWhole) {
    return openRecords(streamFile(path, onBytes), { ...options, name: path === "-" ? undefined : path }, scope);
  }
  const notes: string[] = [];
  async function* documents(): AsyncGenerator<(Row & Pick<TextRecord, "format">)[]> {
    const leftOut: string[] = [];
    let line = 1;
    for await (const name of folder ? documentsIn(folder, leftOut) : [path]) {
      const file = folder ? join(folder, name) : name;
      const text = await readText(streamFile(file, onBytes), { name: file, encoding: options.encoding });
      const format = markupOf(name);
      yield [{ line: line++, cells: [name, text], ...(format && { format }) }];
    }
    if (line === 1) notes.push("The folder has no text, Markdown or HTML files.");
    if (leftOut.length > 0) notes.push(describeLeftOut(leftOut));
  }
  const table = { format: "text" as const, columns: ["file", "text"], hasHeader: true, notes, batches: documents() };
  return recordsOf(table, { id: "file", maxLength: options.maxLength }, scope);
}

const { name: _name, ...SHARED_RULES } = RECORD_RULES;
const RULES = { ...SHARED_RULES, onBytes: rule.function, wholeDocuments: rule.boolean };

/**
 * Opens a file, standard input ("-") or a folder. Each text, Markdown or HTML file below a folder is one record, with
 * the columns "file" (its id) and "text". The `notes` name what was left out.
 */
export async function streamRecordFile(path: string, options: RecordFileOptions = {}): Promise<RecordStream> {
  assertOptions(options, RULES);
  return openPath(path, options);
}

/** Opens each path in turn, keeping ids unique across them: with several paths, row numbers become "faq.csv:3". */
export async function* streamRecordFiles(
  paths: readonly string[],
  options: RecordFileOptions = {},
): AsyncGenerator<RecordStream & { path: string }> {
  assertOptions(options, RULES);
  const unique = uniqueNames();
  for (const path of paths) {
    yield { path, ...(await openPath(path, options, paths.length > 1 ? { prefix: `${path}:`, unique } : undefined)) };
  }
}
