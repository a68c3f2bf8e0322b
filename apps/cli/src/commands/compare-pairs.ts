import type { ResultRow } from "@samesense/formats";
import type { CompareFlags } from "../input/compare-flags.js";
import { assertOneStandardInput } from "../input/flags.js";
import { meaningOptionsOf, readModel } from "../input/meaning.js";
import { neuralOf, sharingOf } from "../input/neural.js";
import { openPairs } from "../input/pair-rows.js";
import { readSource, sourcesOf } from "../input/sources.js";
import { job, judgeOfPairs, type PairSetup, REPORTS } from "../jobs/score-pairs.js";
import { mapRows } from "../jobs/threads.js";
import { counted, decimals, rounded } from "../output/layout.js";
import { totalBytes, withProgress } from "../output/progress.js";
import { rowReporter } from "../output/row-notes.js";
import { checkTableOutput, showsRows, writeTable } from "../output/table.js";
import { note } from "../output/terminal.js";

async function noteCorrelations(scores: number[], golds: number[], column: string): Promise<void> {
  const { pearson, spearman } = await import("@samesense/aggregator");
  const [linear, ranked] = [pearson(scores, golds), spearman(scores, golds)];
  const against = `against "${column}" over ${counted(scores.length, "pair")}`;
  if (linear === undefined || ranked === undefined) note(`No correlation ${against}: the scores do not vary.`);
  else note(`Pearson ${decimals(linear)}, Spearman ${decimals(ranked)} ${against}.`);
}

/** `compare --pairs`: gives a table back with its scores and verdicts, row by row. */
export async function comparePairs(path: string, flags: CompareFlags): Promise<void> {
  const [reference, question] = [flags.reference, flags.question].map((each) =>
    each === undefined ? undefined : sourcesOf([each], flags)[0],
  );
  const inputs = [path, reference?.path, question?.path, flags.vocabulary, flags.model];
  assertOneStandardInput(inputs);
  await checkTableOutput(flags, inputs);
  const setup: PairSetup = {
    ...(await meaningOptionsOf(flags)),
    method: flags.method,
    model: flags.model === undefined ? undefined : (await readModel(flags.model)).toBytes(),
    reference: reference && (await readSource(reference, flags)),
    question: question && (await readSource(question, flags)),
    report: reference || flags.referenceColumn !== undefined ? "grade" : flags.explain ? "explanation" : "verdict",
  };
  const work = await judgeOfPairs(setup, await neuralOf(flags));
  const scores: number[] = [];
  const golds: number[] = [];

  const total = showsRows(flags) ? 0 : await totalBytes([path]);
  const { columns, scoreColumn } = await withProgress("scoring", total, async (advance) => {
    const table = await openPairs(path, flags, advance);
    const reporter = rowReporter(path, table, flags.column);
    const outcomes = mapRows(table.batches, {
      job,
      setup: () => setup,
      work,
      itemOf: ({ a, b, question, problem }) => (problem ? undefined : { a, b, question }),
      ...sharingOf(flags, 250),
    });
    async function* rows() {
      for await (const batch of outcomes) {
        yield batch.map(([row, { result, refusal }]): ResultRow => {
          reporter.check(row, refusal);
          if (!result) return [row, []];
          const [score, ...details] = result;
          if (row.gold !== undefined) {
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
