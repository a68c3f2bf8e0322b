import { areaUnderCurve } from "@samesense/aggregator";
import { readCorpusSentences, readRows, readWritten } from "@samesense/datasets";
import { checkAnswer, compare, diff } from "@samesense/similarity";
import type { Floor, Suite, Table } from "../suite.js";
import { secondsOf } from "../timing.js";

const SETS: Record<string, () => string[][]> = {
  Quora: () => readRows("sts/quora-dev.tsv"),
  PAWS: () => readRows("sts/paws-dev.tsv"),
  CondaQA: () => readRows("pairs/condaqa-edits-dev.tsv.gz"),
  WikiFactCheck: () => readRows("pairs/wikifactcheck-dev.tsv.gz"),
  "Model-written": () =>
    readWritten("dev").flatMap(([text, rewording, nearMiss]) => [
      [text, rewording, "1"],
      [text, nearMiss, "0"],
    ]),
};

const judged = (name: string) =>
  SETS[name]().map(([a, b, label]) => {
    const { isSame, sameness, conflicts } = compare(a, b);
    return { isSame, sameness, hasConflict: conflicts.length > 0, deservesYes: label === "1" || label === "same" };
  });

type Judged = ReturnType<typeof judged>;
const share = <Item>(items: Item[], test: (item: Item) => boolean) => items.filter(test).length / items.length;

function errorsOf(pairs: Judged) {
  const [same, different] = [true, false].map((wanted) => pairs.filter(({ deservesYes }) => deservesYes === wanted));
  return {
    rightYes: share(same, ({ isSame }) => isSame),
    falseConflict: share(same, ({ hasConflict }) => hasConflict),
    wrongYes: share(different, ({ isSame }) => isSame),
    rightConflict: share(different, ({ hasConflict }) => hasConflict),
  };
}

function grading(): { auc: number; rightPassed: number; wrongPassed: number } {
  const checks = readRows("grading/scientsbank-dev.tsv.gz").map(([question, reference, answer, label]) => ({
    ...checkAnswer(reference, answer, { question }),
    isCorrect: label === "correct",
  }));
  const passedShare = (isRight: boolean) =>
    share(
      checks.filter(({ isCorrect }) => isCorrect === isRight),
      ({ passed }) => passed,
    );
  const auc = areaUnderCurve(
    checks.map(({ score }) => score),
    checks.map(({ isCorrect }) => Number(isCorrect)),
  );
  return { auc: auc ?? 0, rightPassed: passedShare(true), wrongPassed: passedShare(false) };
}

function diffTable(): Table {
  const sentences = readCorpusSentences(12_000);
  const rows = [500, 500, 5000].map((count) => {
    const part = sentences.splice(0, count);
    const [before, after] = [part, part.map((text, at) => (at % 3 ? text : text.replace(/\.$/, " last year.")))].map(
      (texts) => texts.join("\n\n"),
    );
    return [before.split(/\s+/).length, secondsOf(() => diff(before, after))];
  });
  return { title: "`diff`, with every third sentence changed", columns: ["Words", "Seconds"], rows: rows.slice(1) };
}

/** For each set, the bounds on `rightYes`, `falseConflict`, `wrongYes` and `rightConflict`. */
const BOUNDS: Record<string, (number | undefined)[]> = {
  Quora: [0.31, 0.08, 0.04],
  PAWS: [0.74, 0.08, 0.07],
  CondaQA: [0.59, 0.14, 0.055, 0.7],
  WikiFactCheck: [undefined, undefined, 0.012, 0.9],
  "Model-written": [0.5, 0.05, 0.025, 0.69],
};

export const suite: Suite = {
  async floors() {
    const floors = Object.entries(BOUNDS).flatMap(([set, bounds]) =>
      Object.entries(errorsOf(judged(set))).flatMap(([figure, value], at): Floor[] => {
        const [name, bound] = [`verdict, ${set}, ${figure}`, bounds[at]];
        return bound === undefined
          ? []
          : [figure.startsWith("right") ? { name, value, atLeast: bound } : { name, value, atMost: bound }];
      }),
    );
    return [...floors, { name: "checkAnswer, grading AUC", value: grading().auc, atLeast: 0.79 }];
  },

  async tables() {
    const sets = Object.keys(SETS).map((name) => [name, judged(name)] as const);
    const cell = (value: number) => (Number.isNaN(value) ? "" : value.toFixed(3));
    const near = (pairs: Judged, level: number) => pairs.filter(({ sameness }) => Math.abs(sameness - level) <= 0.1);
    const mixed = sets.filter(([, pairs]) => pairs.some(({ deservesYes }) => deservesYes));
    return [
      {
        title: "How often the verdict is right",
        columns: [
          "Set",
          "Same: called the same",
          "Same: with a conflict",
          "Different: called the same",
          "Different: with a conflict",
        ],
        rows: sets.map(([name, pairs]) => [name, ...Object.values(errorsOf(pairs)).map(cell)]),
      },
      {
        title: "The share of pairs that are the same, by `sameness` (within 0.1)",
        columns: ["Set", "0.5", "0.7", "0.9"],
        rows: mixed.map(([name, pairs]) => [
          name,
          ...[0.5, 0.7, 0.9].map((level) => share(near(pairs, level), ({ deservesYes }) => deservesYes).toFixed(2)),
        ]),
      },
      {
        title: "`checkAnswer` on students' answers",
        columns: ["Set", "AUC of `score`", "Correct answers passed", "Other answers passed"],
        rows: [["SciEntsBank dev", ...Object.values(grading())]],
      },
      diffTable(),
    ];
  },
};
