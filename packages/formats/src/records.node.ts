import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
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
} from "./tables/records.js";
import type { Row } from "./tables/types.js";

export interface RecordFileOptions extends Omit<RecordOptions, "name"> {
  /** Called with the size of each chunk read, for a progress bar. */
  onBytes?: (count: number) => void;
}

const isFolder = async (path: string) => path !== "-" && (await stat(path).catch(() => undefined))?.isDirectory();

/** Paths below `folder`, sorted and with "/" on every system. Links to folders are not followed, as they may loop. */
async function* documentsIn(folder: string, prefix = ""): AsyncGenerator<string> {
  const entries = await readdir(join(folder, prefix), { withFileTypes: true }).catch((error) =>
    Promise.reject(fileError(join(folder, prefix), "read", error)),
  );
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    if (entry.name.startsWith(".") || entry.name === "node_modules") continue;
    if (entry.isDirectory()) yield* documentsIn(folder, `${prefix}${entry.name}/`);
    else if (DOCUMENT_NAME.test(entry.name)) yield prefix + entry.name;
  }
}

/** `paths`, with each folder replaced by the text and Markdown files below it. */
export async function listFiles(paths: readonly string[]): Promise<string[]> {
  const files: string[] = [];
  for (const path of paths) {
    if (await isFolder(path)) for await (const name of documentsIn(path)) files.push(join(path, name));
    else files.push(path);
  }
  return files;
}

async function openPath(path: string, { onBytes, ...options }: RecordFileOptions, scope?: IdScope) {
  if (!(await isFolder(path))) {
    return openRecords(streamFile(path, onBytes), { ...options, name: path === "-" ? undefined : path }, scope);
  }
  const notes: string[] = [];
  async function* documents(): AsyncGenerator<Row[]> {
    let line = 1;
    for await (const name of documentsIn(path)) {
      const file = join(path, name);
      yield [
        {
          line: line++,
          cells: [name, await readText(streamFile(file, onBytes), { name: file, encoding: options.encoding })],
        },
      ];
    }
    if (line === 1) notes.push("The folder has no text or Markdown files.");
  }
  const table = { format: "text" as const, columns: ["file", "text"], hasHeader: true, notes, batches: documents() };
  return recordsOf(table, { id: "file", maxLength: options.maxLength }, scope);
}

const { name: _name, ...SHARED_RULES } = RECORD_RULES;

/**
 * Opens a file, standard input ("-") or a folder. Each text or Markdown file below a folder is one record, with the
 * columns "file" (its id) and "text".
 */
export async function streamRecordFile(path: string, options: RecordFileOptions = {}): Promise<RecordStream> {
  assertOptions(options, { ...SHARED_RULES, onBytes: rule.function });
  return openPath(path, options);
}

/** Opens each path in turn, keeping ids unique across them: with several paths, row numbers become "faq.csv:3". */
export async function* streamRecordFiles(
  paths: readonly string[],
  options: RecordFileOptions = {},
): AsyncGenerator<RecordStream & { path: string }> {
  assertOptions(options, { ...SHARED_RULES, onBytes: rule.function });
  const unique = uniqueNames();
  for (const path of paths) {
    yield { path, ...(await openPath(path, options, paths.length > 1 ? { prefix: `${path}:`, unique } : undefined)) };
  }
}
