// Trains `aligned` again without each signal, and prints rows of [signal, STS-B dev Spearman, PAWS AUC] as JSON.
import { areaUnderCurve, spearman } from "@samesense/aggregator";
import { readRatedPairs, seededRandom } from "@samesense/datasets";
import { Difference } from "../src/aligned/difference-names.js";
import { Judge } from "../src/aligned/judge.js";
import { AlignedModel } from "../src/aligned/model.js";
import { Pair } from "../src/aligned/pair-features.js";
import { WORD_FEATURE_COUNT } from "../src/aligned/word-features.js";
import { AnalyzedText } from "../src/analysis/analysis.js";
import { DEFAULT_SETTINGS } from "../src/settings.js";
import { Example } from "./aligned/example.js";
import { type Ablation, fit } from "./aligned/fit.js";
import { readTrainingRatings, trainingTasks } from "./aligned/tasks.js";
import { wordPairs } from "./aligned/word-pairs.js";

const range = (first: number, last: number) => Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
const ABLATIONS: Record<string, Ablation> = {
  nothing: {},
  "learnt word weights": { inputs: { word: range(0, WORD_FEATURE_COUNT - 1) } },
  "vectors in pair scores and topics": {
    inputs: { pair: [Pair.company, Pair.closeCompany, Pair.linkedCompany, Pair.kindCompany] },
    differences: range(Difference.topic, Difference.leftoverTopic),
  },
  "WordNet's links": { inputs: { pair: [...range(Pair.synonym, Pair.antonym), Pair.linkedCompany, Pair.kindCompany] } },
  "Wu-Palmer": { inputs: { pair: [Pair.wuPalmer] } },
  "trigrams and prefixes": { inputs: { pair: [Pair.trigrams, Pair.prefix] } },
  "word order": { differences: range(Difference.crossings, Difference.changedRoles) },
  conflicts: { differences: range(Difference.negation, Difference.role) },
};

const rows = Object.entries(ABLATIONS).map(([name, without]) => {
  const random = seededRandom(1);
  const model = new AlignedModel(fit(trainingTasks(readTrainingRatings(), random), wordPairs(random), random, without));
  const judge = new Judge(model);
  const read = (text: string) => new AnalyzedText(text, DEFAULT_SETTINGS);
  const accuracyOn = (file: string, measure: typeof spearman) => {
    const pairs = readRatedPairs(file);
    const scores = pairs.map(({ a, b }) => new Example(read(a), read(b), judge, without.differences).score(model));
    return measure(
      scores,
      pairs.map(({ gold }) => gold),
    );
  };
  return [name, accuracyOn("sts/stsb-dev.tsv", spearman), accuracyOn("sts/paws-dev.tsv", areaUnderCurve)];
});
console.log(JSON.stringify(rows));
