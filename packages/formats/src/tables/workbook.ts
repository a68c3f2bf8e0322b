import { describeValue, SamesenseError } from "@samesense/core";
import { ambiguous, listed } from "../errors.js";
import { assertNoOtherKind } from "../file-kind.js";
import { foldName } from "../names.js";
import { joinBytes, prepend, whole } from "../streams.js";
import { findNamedHeader } from "./header.js";
import { layOut, withoutPadding } from "./layout.js";
import { readSheets } from "./read-sheets.js";
import type { TableOptions, TableStream, Wanted } from "./types.js";

async function explainFailure(bytes: Uint8Array, cause: unknown): Promise<never> {
  if (cause instanceof SamesenseError && cause.code === "INPUT_TOO_LARGE") throw cause;
  await assertNoOtherKind(bytes, ["xlsx", "xlsm"]);
  const reason = cause instanceof Error ? cause.message : cause;
  throw new SamesenseError(
    "PARSE_ERROR",
    `This is no readable .xlsx workbook (${reason}). Save it again as .xlsx or CSV, without a password.`,
    { cause },
  );
}

export async function openWorkbook(chunks: AsyncGenerator<Uint8Array>, options: TableOptions, wanted: Wanted) {
  const bytes = joinBytes(await whole(chunks));
  const sheets = await readSheets(bytes).catch((cause) => explainFailure(bytes, cause));
  for (const sheet of sheets) sheet.rows = withoutPadding(sheet.rows);
  const filled = sheets.filter(({ rows }) => rows.length > 0);
  const names = listed(sheets.map(({ name }) => name));
  let chosen = filled.length > 1 ? filled.filter(({ rows }) => findNamedHeader(rows, wanted) >= 0) : filled;
  if (options.sheet !== undefined) {
    const { sheet } = options;
    const match =
      sheets.find(({ name }) => typeof sheet === "string" && foldName(name) === foldName(sheet)) ??
      sheets[Number(sheet) - 1];
    if (!match)
      throw new SamesenseError("INVALID_OPTION", `There is no sheet ${describeValue(sheet)}. Use one of: ${names}.`);
    chosen = [match];
  } else if (filled.length > 1 && chosen.length !== 1) {
    throw ambiguous(`The workbook has several sheets: ${names}. Pass "sheet" (--sheet) to choose one.`, {
      option: "sheet",
      candidates: filled.map(({ name }) => name),
    });
  }
  const table = await layOut(prepend([chosen[0]?.rows ?? []]), wanted, options.header);
  if (options.sheet === undefined && filled.length > 1)
    table.notes.push(`Of the sheets ${names}, only ${listed([chosen[0].name])} was read.`);
  if (chosen[0]?.uncalculated) {
    table.notes.push(
      "Some formulas have no saved result, and read as empty. Open the file in a spreadsheet and save it.",
    );
  }
  const several = filled.length > 1 && { sheets: { names: filled.map(({ name }) => name), chosen: chosen[0].name } };
  return { format: "xlsx", ...table, ...several } satisfies TableStream;
}
