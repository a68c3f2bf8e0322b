import type { ResultRow } from "@samesense/formats";
import type { Command } from "commander";
import { examples } from "../help.js";
import { assertOneStandardInput, fraction } from "../input/flags.js";
import { addMeaningOptions, type MeaningFlags, meaningOptionsOf } from "../input/meaning.js";
import { addNeuralOptions, type NeuralFlags, neuralOf } from "../input/neural.js";
import { assertNotSaved } from "../input/saved.js";
import {
  addTableOptions,
  addTableOutputOptions,
  TABLE,
  type TableFlags,
  type TableOutputFlags,
  tableOptionsOf,
} from "../input/table-options.js";
import { readTable, usableRecords } from "../input/whole-table.js";
import { withTaskRunner } from "../jobs/search-tasks.js";
import { threadsOption } from "../jobs/threads.js";
import { counted, rounded } from "../output/layout.js";
import { withBar } from "../output/progress.js";
import { checkTableOutput, writeTable } from "../output/table.js";
import { note } from "../output/terminal.js";

interface DedupeFlags extends MeaningFlags, TableFlags, TableOutputFlags, NeuralFlags {
  threshold?: number;
  allowConflicts?: boolean;
  unique?: boolean;
}

export function define(command: Command): void {
  command
    .description(
      "Gives every row back. Rows that say the same get a group number, the id of the group's first row " +
        "(its representative), and their score against that row.",
    )
    .argument("<file>", TABLE)
    .option(
      "-t, --threshold <score>",
      "group by this score, not by the verdict; lower finds more, and errs more",
      fraction,
    )
    .option("--allow-conflicts", "group by score, even texts that differ in a negation, number or the like")
    .option("--unique", "write only each group's first row and the rows in no group, with no added columns");
  addTableOutputOptions(addTableOptions(addNeuralOptions(addMeaningOptions(command)).addOption(threadsOption())))
    .addHelpText("after", examples("dedupe tickets.csv -o grouped.csv", "dedupe tickets.csv --ignore number --unique"))
    .action(run);
}

const ROWS_PER_WRITE = 1000;

async function run(path: string, flags: DedupeFlags) {
  assertOneStandardInput([path, flags.vocabulary]);
  await assertNotSaved([path], "a table");
  await checkTableOutput(flags, [path, flags.vocabulary]);
  const options = {
    ...(await meaningOptionsOf(flags)),
    threshold: flags.threshold,
    allowConflicts: flags.allowConflicts,
  };
  const { findDuplicatesInParallel, MAX_RECORD_CHARACTERS: maxLength } = await import("@samesense/search");
  const table = await readTable(path, { ...tableOptionsOf(flags), maxLength });
  const records = usableRecords(table);
  const neural = await neuralOf(flags);
  const groups = await withBar((onProgress) =>
    neural
      ? neural.findDuplicates(records, { ...options, onProgress })
      : withTaskRunner(flags, (run) => findDuplicatesInParallel(records, run, { ...options, onProgress })),
  );

  const places = new Map<string, [group: number, representative: string, score: number]>();
  for (const [index, { representative, members }] of groups.entries()) {
    for (const { id, score } of members) places.set(id, [index + 1, representative.id, rounded(score)]);
  }
  const rows = flags.unique ? table.rows.filter(({ id }) => (places.get(id)?.[1] ?? id) === id) : table.rows;
  // Without a column of ids, nothing would show which row a representative's id stands for.
  const ownId = table.idColumn === undefined ? ["row"] : [];
  function* batches() {
    for (let start = 0; start < rows.length; start += ROWS_PER_WRITE) {
      yield rows
        .slice(start, start + ROWS_PER_WRITE)
        .map((row): ResultRow => [row, [...ownId.map(() => row.id), ...(places.get(row.id) ?? [])]]);
    }
  }
  await writeTable(table, flags.unique ? [] : [...ownId, "group", "representative", "score"], batches(), flags);
  const duplicates = counted(places.size - groups.length, "duplicate");
  note(`${counted(table.rows.length, "row")}: ${duplicates} in ${counted(groups.length, "group")}.`);
}
