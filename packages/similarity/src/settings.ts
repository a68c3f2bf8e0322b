import { assertOptions, type OptionRule, rule, SamesenseError } from "@samesense/core";
import { ANALYZE_RULES, DEFAULT_READING, type ReadingSettings, readingSettingsOf } from "@samesense/document";
import { SocPmiModel } from "@samesense/soc-pmi";
import { builtInModel, type Model } from "./model.js";
import { type CompareOptions, METHODS, type Method } from "./types.js";

/** Options, checked and with their defaults. */
export interface Settings extends ReadingSettings {
  method: Method;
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
export const SIMILARITY_RULES = { method: rule.oneOf(METHODS), ...DIFF_RULES };
export const COMPARE_RULES = { ...SIMILARITY_RULES, matrix: rule.boolean };

export const DEFAULT_SETTINGS: Settings = {
  ...DEFAULT_READING,
  method: "aligned",
  socPmi: undefined,
  matrix: false,
  model: builtInModel,
};

export function settingsOf(options: CompareOptions | undefined, rules: Record<string, OptionRule>): Settings {
  if (options === undefined) return DEFAULT_SETTINGS;
  assertOptions(options, rules);
  const { method = "aligned", socPmi, matrix = false } = options;
  if (socPmi && method === "wu-palmer") {
    const message = 'The method "wu-palmer" uses no SOC-PMI model. Leave out "socPmi", or choose another method.';
    throw new SamesenseError("INVALID_OPTION", message);
  }
  const { vocabulary, ignore } = readingSettingsOf(options);
  return { vocabulary, ignore, method, socPmi, matrix, model: builtInModel };
}
