import { type CheckedRow, type RecordStream, streamPairs, type TextRecord } from "@samesense/formats";
import { streamFile, streamRecordFile } from "@samesense/formats/node";
import type { Pair } from "../jobs/score-pairs.js";
import type { Advance } from "../output/progress.js";
import type { CompareFlags } from "./compare-flags.js";
import { usageError } from "./flags.js";
import { tableOptionsOf } from "./table-options.js";

export type PairRow = CheckedRow & Pair & { gold?: number };

const ANSWER_NAME = /^\s*(?:answer|response|candidate|actual|text)\s*$/i;

function chooseAnswer({ columns, textColumns, otherTextColumns }: RecordStream): number[] {
  const named = [...columns.keys()].filter((each) => !textColumns.includes(each) && ANSWER_NAME.test(columns[each]));
  const chosen = [named, otherTextColumns].find(({ length }) => length === 1);
  if (chosen) return chosen;
  throw usageError("It is unclear which column holds the answers. Name it with --column.");
}

/** A table of answers, in which other columns may hold each row's reference and question. */
async function openAnswers(path: string, flags: CompareFlags, onBytes: Advance): Promise<RecordStream<PairRow>> {
  const { referenceColumn, questionColumn, column = [] } = flags;
  const named = [referenceColumn, questionColumn].filter((name) => name !== undefined);
  const table = await streamRecordFile(path, { ...tableOptionsOf(flags), columns: [...named, ...column], onBytes });
  const rest = [...table.textColumns];
  const [reference, question] = [referenceColumn, questionColumn].map((name) =>
    name === undefined ? undefined : rest.shift(),
  );
  const textColumns = rest.length > 0 || table.textColumns.length === 0 ? rest : chooseAnswer(table);

  function pairOf(row: TextRecord): PairRow {
    const cell = (index?: number) => (index === undefined ? undefined : (row.cells[index] ?? "").trim());
    const b = textColumns.map(cell).filter(Boolean).join("\n");
    return { ...row, a: cell(reference), b, question: cell(question), problem: b === "" ? "empty" : row.problem };
  }
  async function* batches() {
    for await (const batch of table.batches) yield batch.map(pairOf);
  }
  const otherTextColumns = table.otherTextColumns.filter((each) => !textColumns.includes(each));
  return { ...table, textColumns, otherTextColumns, batches: batches() };
}

/** The rows of `compare --pairs`. */
export function openPairs(path: string, flags: CompareFlags, onBytes: Advance): Promise<RecordStream<PairRow>> {
  if ((flags.reference ?? flags.referenceColumn) !== undefined) return openAnswers(path, flags, onBytes);
  const name = path === "-" ? undefined : path;
  return streamPairs(streamFile(path, onBytes), { ...tableOptionsOf(flags), score: flags.gold, name });
}
