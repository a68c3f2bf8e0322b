import { type RecordStream, type ResultRow, streamPairs, type TextPair, type TextRecord } from "@samesense/formats";
import { streamFile, streamRecordFile } from "@samesense/formats/node";
import type { CompareFlags } from "../input/compare-flags.js";
import { assertOneStandardInput } from "../input/flags.js";
import { meaningOptionsOf, readModel } from "../input/meaning.js";
import { readSource, sourcesOf } from "../input/sources.js";
import { tableOptionsOf } from "../input/table-options.js";
import { job, type PairSetup, REPORTS } from "../jobs/score-pairs.js";
import { mapRows } from "../jobs/threads.js";
import { counted, decimals, rounded } from "../output/layout.js";
import { type Advance, totalBytes, withProgress } from "../output/progress.js";
import { rowReporter } from "../output/row-notes.js";
import { checkTableOutput, showsRows, writeTable } from "../output/table.js";
import { note } from "../output/terminal.js";

type Row = TextPair | TextRecord;

function openRows(path: string, flags: CompareFlags, onBytes: Advance): Promise<RecordStream<Row>> {
  const options = tableOptionsOf(flags);
  return flags.reference === undefined
    ? streamPairs(streamFile(path, onBytes), { ...options, score: flags.gold, name: path === "-" ? undefined : path })
    : streamRecordFile(path, { ...options, onBytes });
}

async function noteCorrelations(scores: number[], golds: number[], column: string): Promise<void> {
  const { pearson, spearman } = await import("@samesense/aggregator");
  const [linear, ranked] = [pearson(scores, golds), spearman(scores, golds)];
  const against = `against "${column}" over ${counted(scores.length, "pair")}`;
  if (linear === undefined || ranked === undefined) note(`No correlation ${against}: the scores do not vary.`);
  else note(`Pearson ${decimals(linear)}, Spearman ${decimals(ranked)} ${against}.`);
}

/** `compare --pairs`: gives a table back with its scores, row by row. */
export async function comparePairs(path: string, flags: CompareFlags): Promise<void> {
  const [reference] = flags.reference === undefined ? [] : sourcesOf([flags.reference], flags);
  const inputs = [path, reference?.path, flags.vocabulary, flags.model];
  assertOneStandardInput(inputs);
  await checkTableOutput(flags, inputs);
  const setup: PairSetup = {
    ...(await meaningOptionsOf(flags)),
    method: flags.method,
    model: flags.model === undefined ? undefined : (await readModel(flags.model)).toBytes(),
    reference: reference && (await readSource(reference, flags)),
    report: reference ? "grade" : flags.explain ? "explanation" : "score",
  };
  const work = await job.prepare(setup);
  const scores: number[] = [];
  const golds: number[] = [];

  const total = showsRows(flags) ? 0 : await totalBytes([path]);
  const { columns, scoreColumn } = await withProgress("scoring", total, async (advance) => {
    const table = await openRows(path, flags, advance);
    const reporter = rowReporter(path, table, flags.column);
    const outcomes = mapRows(table.batches, {
      job,
      setup: () => setup,
      work,
      itemOf: (row): [string, string] | undefined =>
        row.problem ? undefined : "text" in row ? ["", row.text] : [row.a, row.b],
      batchSize: 250,
      threads: flags.threads,
    });
    async function* rows() {
      for await (const batch of outcomes) {
        yield batch.map(([row, { result, refusal }]): ResultRow => {
          reporter.check(row, refusal);
          if (!result) return [row, []];
          const [score, ...details] = result;
          if ("gold" in row && row.gold !== undefined) {
            scores.push(score);
            golds.push(row.gold);
          }
          return [row, [rounded(score), ...details]];
        });
      }
    }
    await writeTable(table, ["score", ...Object.keys(REPORTS[setup.report])], rows(), flags);
    reporter.finish();
    return table;
  });
  if (scoreColumn !== undefined && scores.length > 1) await noteCorrelations(scores, golds, columns[scoreColumn]);
}
