import type { ResultRow } from "@samesense/formats";
import { streamRecordFile } from "@samesense/formats/node";
import type { Command } from "commander";
import { examples } from "../help.js";
import { assertOneStandardInput, fraction, repeated } from "../input/flags.js";
import { addMeaningOptions } from "../input/meaning.js";
import { addNeuralOptions, sharingOf } from "../input/neural.js";
import { assertNotSaved } from "../input/saved.js";
import {
  addTableOptions,
  addTableOutputOptions,
  TABLE,
  type TableOutputFlags,
  tableOptionsOf,
} from "../input/table-options.js";
import { readTable, usableRecords } from "../input/whole-table.js";
import { job, matcherFor } from "../jobs/best-match.js";
import { mapRows, threadsOption } from "../jobs/threads.js";
import { counted, rounded } from "../output/layout.js";
import { totalBytes, withProgress } from "../output/progress.js";
import { rowReporter } from "../output/row-notes.js";
import { checkTableOutput, showsRows, writeTable } from "../output/table.js";
import { note } from "../output/terminal.js";
import { type IndexFlags, indexOfRecords } from "../stores/search-index.js";

interface MatchFlags extends IndexFlags, TableOutputFlags {
  minScore?: number;
  minConfidence?: number;
  rightColumn?: string[];
  rightId?: string;
  rightSheet?: string;
  rightEncoding?: string;
}

export function define(command: Command): void {
  command
    .description(
      "Gives every left row back with its best right row, the confidence in that match in figures and in words, " +
        "their score and any conflicts. These are blank where no right row is likely.",
    )
    .argument("<left>", TABLE)
    .argument("<right>", "the same")
    .option("--min-confidence <share>", "leave a less likely match blank; 0 keeps every row's best", fraction)
    .option("--min-score <score>", "leave a match with a lower similarity score blank", fraction);
  addTableOptions(addNeuralOptions(addMeaningOptions(command)).addOption(threadsOption()))
    .optionsGroup("Where the right file differs from the left:")
    .option("--right-column <name>", "its columns of text; repeatable", repeated)
    .option("--right-id <name>", "its column of ids")
    .option("--right-sheet <name>", "its sheet")
    .option("--right-encoding <name>", "its encoding");
  addTableOutputOptions(command)
    .addHelpText(
      "after",
      examples(
        "match tickets.csv faq.csv -o matched.csv",
        "match ours.xlsx theirs.csv -c title --right-column name --min-confidence 0.6",
      ),
    )
    .action(run);
}

const rightFlags = (flags: MatchFlags): MatchFlags => ({
  ...flags,
  column: flags.rightColumn ?? flags.column,
  id: flags.rightId ?? flags.id,
  sheet: flags.rightSheet ?? flags.sheet,
  encoding: flags.rightEncoding ?? flags.encoding,
});

async function run(leftPath: string, rightPath: string, flags: MatchFlags) {
  const inputs = [leftPath, rightPath, flags.vocabulary];
  assertOneStandardInput(inputs);
  await assertNotSaved([leftPath, rightPath], "a table");
  await checkTableOutput(flags, inputs);
  const { MAX_RECORD_CHARACTERS: maxLength } = await import("@samesense/search");
  const right = await readTable(rightPath, { ...tableOptionsOf(rightFlags(flags)), maxLength });
  const rightRows = new Map(right.rows.map((row) => [row.id, row]));
  const index = await indexOfRecords(usableRecords(right), flags);
  const { minScore, minConfidence } = flags;
  const cut = { minScore, minConfidence };
  const verdicts = new Map<string, number>();

  await withProgress("matching", showsRows(flags) ? 0 : await totalBytes([leftPath]), async (onBytes) => {
    const left = await streamRecordFile(leftPath, { ...tableOptionsOf(flags), onBytes });
    const reporter = rowReporter(leftPath, left, flags.column);
    const outcomes = mapRows(left.batches, {
      job,
      setup: () => ({ index: index.toBytes(), cut }),
      work: matcherFor(index, cut),
      itemOf: ({ text, problem }) => (problem ? undefined : text),
      ...sharingOf(flags, 50),
    });
    async function* rows() {
      for await (const batch of outcomes) {
        yield batch.map(([row, { result, refusal }]): ResultRow => {
          reporter.check(row, refusal);
          const verdict = result?.verdict ?? "no match";
          verdicts.set(verdict, (verdicts.get(verdict) ?? 0) + 1);
          if (!result) return [row, []];
          const partner = rightRows.get(result.id);
          const findings = [rounded(result.score), verdict, result.conflicts, rounded(result.confidence)];
          return [row, [...(partner?.cells ?? []), ...findings], partner];
        });
      }
    }
    await writeTable(
      left,
      [...right.columns.map((name) => `match_${name}`), "score", "verdict", "conflicts", "confidence"],
      rows(),
      flags,
    );
    reporter.finish();
  });
  for (const [verdict, count] of [...verdicts].sort((a, b) => b[1] - a[1]))
    note(`${counted(count, "row")}: ${verdict}`);
}
