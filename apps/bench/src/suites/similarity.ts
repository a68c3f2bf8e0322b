import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { spearman } from "@samesense/aggregator";
import { readCorpusSentences, readRatedPairs } from "@samesense/datasets";
import { compare, METHODS, SCORE_BANDS, similarity } from "@samesense/similarity";
import { accuracyOf, DATA_SETS } from "../similarity/accuracy.js";
import { CONTENDERS, ours, vectorsAlone } from "../similarity/contenders.js";
import type { Suite, Table } from "../suite.js";
import { quantile, secondsOf } from "../timing.js";

const mean = (values: readonly number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;
const pathOf = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));
const jsonOf = (...args: string[]) => JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8" }));

function peerTable(): Table {
  return {
    title: "Similarity beside the peers",
    columns: ["Method", ...Object.keys(DATA_SETS), "Pairs a second", "Start-up ms", "Peak MB", "Installed MB"],
    rows: Object.keys(CONTENDERS).map((name) => [name, ...jsonOf(pathOf("../similarity/measure-one.js"), name)]),
  };
}

const scored = (file: string) => readRatedPairs(file).map((pair) => ({ ...pair, score: similarity(pair.a, pair.b) }));

function bandTable(): Table {
  const rated = scored(DATA_SETS["STS-B dev"].file);
  const questions = scored(DATA_SETS.Quora.file);
  const rows = SCORE_BANDS.map((band) => {
    const goldIn = (pairs: typeof rated) =>
      pairs.filter(({ score }) => SCORE_BANDS.find(({ from }) => score >= from) === band).map(({ gold }) => gold);
    const ratings = goldIn(rated);
    const middle = `${quantile(ratings, 0.1).toFixed(1)} to ${quantile(ratings, 0.9).toFixed(1)}`;
    return [
      String(band.from),
      band.label,
      mean(ratings).toFixed(1),
      middle,
      `${Math.round(100 * mean(goldIn(questions)))}%`,
    ];
  });
  return {
    title: "What a score means",
    columns: ["From", "Label", "Mean rating of 5", "Middle 80%", "Quora duplicates"],
    rows,
  };
}

/** Our cut-off that lets through as many pairs as theirs. */
function cutOffTable(): Table {
  const { compareTwoStrings } = createRequire(import.meta.url)("string-similarity");
  const pairs = scored(DATA_SETS["STS-B dev"].file).map((pair) => ({
    ...pair,
    theirs: compareTwoStrings(pair.a, pair.b),
  }));
  const rows = [0.5, 0.6, 0.7, 0.8, 0.9].map((cutOff) => {
    const theirs = pairs.filter((pair) => pair.theirs >= cutOff);
    const ours = pairs.toSorted((x, y) => y.score - x.score).slice(0, theirs.length);
    const rating = (passed: typeof pairs) => mean(passed.map(({ gold }) => gold)).toFixed(1);
    return [String(cutOff), ours[ours.length - 1].score.toFixed(2), theirs.length, rating(theirs), rating(ours)];
  });
  const columns = ["string-similarity", "samesense", "Pairs passed", "Their mean rating", "Our mean rating"];
  return { title: "Cut-offs that pass as many pairs", columns, rows };
}

function lengthTable(): Table {
  const words = readCorpusSentences(20_000).join(" ").split(" ");
  const rows = [20, 200, 2000, 4000].map((length) => {
    const next = () => words.splice(0, length).join(" ");
    const times = (["aligned", "trigram-pmi", "wu-palmer"] as const).map((method) => {
      const runs = Array.from({ length: 5 }, () => [next(), next()]).map(([a, b]) =>
        secondsOf(() => compare(a, b, { method })),
      );
      return (1000 * quantile(runs, 0.5)).toFixed(1);
    });
    return [length, ...times];
  });
  return {
    title: "Milliseconds for `compare`, by length",
    columns: ["Words a side", "aligned", "trigram-pmi", "wu-palmer"],
    rows,
  };
}

export const suite: Suite = {
  async floors() {
    const [aligned, trigramPmi, wuPalmer] = await Promise.all(METHODS.map(ours));
    const rated = readRatedPairs(DATA_SETS["STS-B dev"].file);
    const coverages = rated.map(({ a, b }) => compare(a, b).coverage.a);
    const strangers = rated.map(({ a }, index) => similarity(a, rated[(index + rated.length / 2) % rated.length].b));
    return [
      { name: "aligned, STS-B dev Spearman", value: await accuracyOf(aligned, "STS-B dev"), atLeast: 0.875 },
      { name: "aligned, SICK Spearman", value: await accuracyOf(aligned, "SICK"), atLeast: 0.789 },
      { name: "aligned, Quora AUC", value: await accuracyOf(aligned, "Quora"), atLeast: 0.822 },
      { name: "aligned, PAWS AUC", value: await accuracyOf(aligned, "PAWS"), atLeast: 0.889 },
      {
        name: "vectors, STS-B dev Spearman",
        value: await accuracyOf(await vectorsAlone(), "STS-B dev"),
        atLeast: 0.85,
      },
      {
        name: "aligned, coverage Spearman",
        value:
          spearman(
            coverages,
            rated.map(({ gold }) => gold),
          ) ?? 0,
        atLeast: 0.79,
      },
      { name: "aligned, median of unrelated pairs", value: quantile(strangers, 0.5), atMost: 0.01 },
      { name: "trigram-pmi, STS-B dev Spearman", value: await accuracyOf(trigramPmi, "STS-B dev"), atLeast: 0.743 },
      { name: "wu-palmer, STS-B dev Spearman", value: await accuracyOf(wuPalmer, "STS-B dev"), atLeast: 0.637 },
    ];
  },
  tables: async () => [peerTable(), lengthTable(), bandTable(), cutOffTable()],
};
