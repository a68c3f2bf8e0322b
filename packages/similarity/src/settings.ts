import { type Aggregate, bestMatchAverage, type Matrix } from "@samesense/aggregator";
import { assertOptions, type OptionRule, rule, SamesenseError } from "@samesense/core";
import { ANALYZE_RULES, DEFAULT_READING, type ReadingSettings, readingSettingsOf } from "@samesense/document";
import { SocPmiModel } from "@samesense/soc-pmi";
import { builtInModel, type Model } from "./model.js";
import { type CompareOptions, METHODS, type Method, type WordMeasure } from "./types.js";

/** Options, checked and with their defaults. */
export interface Settings extends ReadingSettings {
  method: Method | "custom";
  wordMeasure: WordMeasure | undefined;
  aggregate(matrix: Matrix): Aggregate;
  socPmi: SocPmiModel | undefined;
  matrix: boolean;
  model(): Model;
}

export const DIFF_RULES = {
  ...ANALYZE_RULES,
  socPmi: {
    expected: "a model from trainSocPmi or loadSocPmi",
    accepts: (value: unknown) => value instanceof SocPmiModel,
  },
};
export const ANSWER_RULES = { question: rule.string, ...DIFF_RULES };
export const SIMILARITY_RULES = {
  method: rule.oneOf(METHODS),
  wordMeasure: rule.function,
  aggregate: rule.function,
  ...DIFF_RULES,
};
export const COMPARE_RULES = { ...SIMILARITY_RULES, matrix: rule.boolean };

export const DEFAULT_SETTINGS: Settings = {
  ...DEFAULT_READING,
  method: "aligned",
  wordMeasure: undefined,
  aggregate: bestMatchAverage,
  socPmi: undefined,
  matrix: false,
  model: builtInModel,
};

export function settingsOf(options: CompareOptions | undefined, rules: Record<string, OptionRule>): Settings {
  if (options === undefined) return DEFAULT_SETTINGS;
  assertOptions(options, rules);
  const { wordMeasure, aggregate = bestMatchAverage, socPmi, matrix = false } = options;
  const method = wordMeasure ? "custom" : (options.method ?? "aligned");
  if (wordMeasure && (options.method || socPmi)) {
    throw new SamesenseError(
      "INVALID_OPTION",
      '"wordMeasure" is a method of its own. Leave out "method" and "socPmi".',
    );
  }
  if (options.aggregate && !wordMeasure) {
    throw new SamesenseError("INVALID_OPTION", '"aggregate" needs "wordMeasure", as each method has its own average.');
  }
  if (socPmi && method === "wu-palmer") {
    const message = 'The method "wu-palmer" uses no SOC-PMI model. Leave out "socPmi", or choose another method.';
    throw new SamesenseError("INVALID_OPTION", message);
  }
  const { vocabulary, ignore } = readingSettingsOf(options);
  return { vocabulary, ignore, method, wordMeasure, aggregate, socPmi, matrix, model: builtInModel };
}
