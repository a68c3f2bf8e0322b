import type { AnalyzeOptions, Comparison, Method } from "@samesense/similarity";
import { conflictsCell, wordList } from "../output/comparison.js";
import { rounded } from "../output/layout.js";
import { type Outcome, unlessTooLarge } from "./refusal.js";
import type { Job } from "./threads.js";

export interface PairSetup extends AnalyzeOptions {
  method?: Method;
  model?: Uint8Array;
  /** Stands for the first text of every pair. */
  reference?: string;
  report: keyof typeof REPORTS;
}

/** The columns that follow the score. */
export const REPORTS = {
  score: {},
  explanation: {
    coverage_a: ({ coverage }) => rounded(coverage.a),
    coverage_b: ({ coverage }) => rounded(coverage.b),
    only_in_a: ({ unmatched }) => wordList(unmatched.a),
    only_in_b: ({ unmatched }) => wordList(unmatched.b),
    conflicts: ({ conflicts }) => conflictsCell(conflicts),
  },
  grade: {
    coverage: ({ coverage }) => rounded(coverage.a),
    missing: ({ unmatched }) => wordList(unmatched.a),
    conflicts: ({ conflicts }) => conflictsCell(conflicts),
  },
} satisfies Record<string, Record<string, (comparison: Comparison) => string | number>>;

export type Scored = [score: number, ...details: (string | number)[]];

export const job: Job<PairSetup, [a: string, b: string] | undefined, Outcome<Scored>> = {
  url: import.meta.url,
  async prepare({ model, reference, report, ...options }) {
    const [{ createComparer }, { loadSocPmi }] = await Promise.all([
      import("@samesense/similarity"),
      import("@samesense/soc-pmi"),
    ]);
    const comparer = createComparer({ ...options, socPmi: model && loadSocPmi(model) });
    const first = reference === undefined ? undefined : comparer.analyze(reference);
    const details = Object.values<(comparison: Comparison) => string | number>(REPORTS[report]);
    function score(a: string, b: string): Scored {
      if (details.length === 0) return [comparer.similarity(a, b)];
      const comparison = comparer.compare(first ?? a, b);
      return [comparison.score, ...details.map((detail) => detail(comparison))];
    }
    return (pair) => (pair ? unlessTooLarge(() => score(...pair)) : {});
  },
};
