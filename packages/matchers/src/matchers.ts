import { describeValue, SamesenseError, type Span } from "@samesense/core";
import {
  type AnswerCheck,
  type AnswerOptions,
  type Comparison,
  type Conflict,
  checkAnswer,
  compare,
  type DiffOptions,
} from "@samesense/similarity";

/** What the matchers add to `expect(…)`. */
export interface SamesenseMatchers<Result = unknown> {
  /** Passes if the two texts say the same: neither adds, drops or changes anything. */
  toMeanTheSameAs(expected: string, options?: DiffOptions): Result;
  /** Passes if the text states every sentence of `reference`, whatever else it says. */
  toSay(reference: string, options?: AnswerOptions): Result;
}

export interface MatcherResult {
  pass: boolean;
  message(): string;
}

/** A wrong type throws, so that it fails the test under `.not` too. */
function assertReceived(received: unknown, matcher: string): asserts received is string {
  if (typeof received !== "string") {
    throw new SamesenseError("INVALID_INPUT", `${matcher} checks a string, but received ${describeValue(received)}.`);
  }
}

const quoted = ({ text }: Pick<Span, "text">) => JSON.stringify(text);
const listed = (label: string, spans: readonly Span[]) =>
  spans.length > 0 ? [`${label}: ${spans.map(quoted).join(", ")}`] : [];
const conflictLine = ({ kind, a, b }: Conflict) =>
  `Conflict (${kind}): expected ${a ? quoted(a) : "nothing"}, received ${b ? quoted(b) : "nothing"}`;

function differencesOf({ conflicts, unmatched, alignment }: Comparison): string[] {
  const reworded = alignment
    .filter(({ relation }) => relation !== "same")
    .map(({ a, b }) => `${quoted(a)} as ${quoted(b)}`);
  return [
    ...conflicts.map(conflictLine),
    ...listed("Only in expected", unmatched.a),
    ...listed("Only in received", unmatched.b),
    ...(reworded.length > 0 ? [`Reworded: ${reworded.join(", ")}`] : []),
  ];
}

function claimLines({ claims, passed }: AnswerCheck): string[] {
  return claims
    .filter(({ status }) => passed || status !== "stated")
    .flatMap(({ span, status, evidence, conflicts, unmatched }) => [
      `${status[0].toUpperCase()}${status.slice(1)}: ${quoted(span)}`,
      ...[
        ...listed(status === "missing" ? "Nearest" : "By", evidence ? [evidence] : []),
        ...conflicts.map(conflictLine),
        ...listed("Not said", status === "missing" ? unmatched : []),
      ].map((line) => `  ${line}`),
    ]);
}

/** For `expect.extend`, in vitest or jest. */
export const matchers = {
  toMeanTheSameAs(received: unknown, expected: string, options?: DiffOptions): MatcherResult {
    assertReceived(received, "toMeanTheSameAs");
    const comparison = compare(expected, received, options);
    const { isSame, sameness } = comparison;
    const heading = `Expected the texts ${isSame ? "not " : ""}to mean the same (sameness ${sameness.toFixed(2)}).`;
    const texts = [`Expected: ${JSON.stringify(expected)}`, `Received: ${JSON.stringify(received)}`];
    return {
      pass: isSame,
      message: () => [heading, "", ...texts, "", ...differencesOf(comparison)].join("\n").trimEnd(),
    };
  },

  toSay(received: unknown, reference: string, options?: AnswerOptions): MatcherResult {
    assertReceived(received, "toSay");
    const check = checkAnswer(reference, received, options);
    const heading = `Expected the text ${check.passed ? "not " : ""}to say all of the reference.`;
    return {
      pass: check.passed,
      message: () => [heading, "", `Received: ${JSON.stringify(received)}`, "", ...claimLines(check)].join("\n"),
    };
  },
};
