import type { Neural } from "@samesense/neural";
import type { AnalyzeOptions, AnswerCheck, Claim, Comparison, Method } from "@samesense/similarity";
import { conflictsCell, wordList } from "../output/comparison.js";
import { rounded } from "../output/layout.js";
import { type Outcome, refusalOf } from "./refusal.js";
import type { Job } from "./threads.js";

export interface PairSetup extends AnalyzeOptions {
  method?: Method;
  model?: Uint8Array;
  /** These stand in for a row that has none of its own. */
  reference?: string;
  question?: string;
  report: keyof typeof REPORTS;
}

/** Where answers are checked, `a` is the reference and `b` the answer. */
export interface Pair {
  a?: string;
  b: string;
  question?: string;
}

type Cell = string | number | boolean;
type Columns<Source> = Record<string, (source: Source) => Cell>;

const VERDICT: Columns<Comparison & { verdict: string }> = {
  is_same: ({ isSame }) => isSame,
  sameness: ({ sameness }) => rounded(sameness),
  verdict: ({ verdict }) => verdict,
};

const EXPLANATION: typeof VERDICT = {
  coverage_a: ({ coverage }) => rounded(coverage.a),
  coverage_b: ({ coverage }) => rounded(coverage.b),
  only_in_a: ({ unmatched }) => wordList(unmatched.a),
  only_in_b: ({ unmatched }) => wordList(unmatched.b),
  conflicts: ({ conflicts }) => conflictsCell(conflicts),
  ...VERDICT,
};

const claimsThatAre =
  (wanted: Claim["status"]) =>
  ({ claims }: AnswerCheck) =>
    claims.flatMap(({ status, span }) => (status === wanted ? [span.text] : [])).join(" | ");

const GRADE: Columns<AnswerCheck & Pick<Comparison, "coverage">> = {
  coverage: ({ coverage }) => rounded(coverage.a),
  missing: ({ claims }) => wordList(claims.flatMap(({ unmatched }) => unmatched)),
  conflicts: ({ claims }) => conflictsCell(claims.flatMap(({ conflicts }) => conflicts)),
  passed: ({ passed }) => passed,
  answer_score: ({ score }) => rounded(score),
  missing_claims: claimsThatAre("missing"),
  contradicted_claims: claimsThatAre("contradicted"),
};

/** The columns that follow the score. New ones go last, for those who read them by position. */
export const REPORTS = { verdict: VERDICT, explanation: EXPLANATION, grade: GRADE };

const cellsOf = <Source>(columns: Columns<Source>, source: Source) =>
  Object.values(columns).map((cell) => cell(source));

export type Scored = [score: number, ...details: Cell[]];

export async function judgeOfPairs(setup: PairSetup, neural?: Neural) {
  const { model, reference, question: sharedQuestion, report, ...options } = setup;
  const [{ checkAnswer, createComparer, describeComparison }, { loadSocPmi }] = await Promise.all([
    import("@samesense/similarity"),
    import("@samesense/soc-pmi"),
  ]);
  const comparer = createComparer({ ...options, socPmi: model && loadSocPmi(model) }, neural?.encoder.model);
  const sharedReference = comparer.analyze(reference ?? "");
  // A reference or question that no row could be checked against is refused before the first.
  if (report === "grade") checkAnswer(reference ?? "text", "", { question: sharedQuestion });

  async function judge({ a, b, question = sharedQuestion }: Pair): Promise<Outcome<Scored>> {
    const [first, second] = [a ?? sharedReference, b].map((text) => comparer.analyze(text));
    if (report === "grade" && first.words.length === 0) return { refusal: "The reference has no words." };
    function score(): Scored {
      const comparison = comparer.compare(first, second);
      const cells =
        report === "grade"
          ? cellsOf(GRADE, { ...comparer.checkAnswer(first, second, question), coverage: comparison.coverage })
          : cellsOf(REPORTS[report], { ...comparison, verdict: describeComparison(comparison) });
      return [comparison.score, ...cells];
    }
    return { result: await (neural?.run(score) ?? score()) };
  }
  return async (pair: Pair | undefined): Promise<Outcome<Scored>> => (pair ? judge(pair).catch(refusalOf) : {});
}

export const job: Job<PairSetup, Pair | undefined, Outcome<Scored>> = { url: import.meta.url, prepare: judgeOfPairs };
