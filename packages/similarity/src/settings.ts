import { assertOptions, rule, SamesenseError } from "@samesense/core";
import { SocPmiModel } from "@samesense/soc-pmi";
import { type CompareOptions, IGNORABLE, type Ignorable, METHODS, type Method } from "./types.js";
import { type CompiledVocabulary, compileVocabulary } from "./vocabulary.js";

/** Options, checked and with their defaults. */
export interface Settings {
  method: Method;
  vocabulary: CompiledVocabulary | undefined;
  ignore: readonly Ignorable[];
  socPmi: SocPmiModel | undefined;
  matrix: boolean;
}

export const ANALYZE_RULES = { vocabulary: rule.object, ignore: rule.listOf(rule.oneOf(IGNORABLE)) };
export const SIMILARITY_RULES = {
  method: rule.oneOf(METHODS),
  ...ANALYZE_RULES,
  socPmi: {
    expected: "a model from trainSocPmi or loadSocPmi",
    accepts: (value: unknown) => value instanceof SocPmiModel,
  },
};
export const COMPARE_RULES = { ...SIMILARITY_RULES, matrix: rule.boolean };

export const DEFAULT_SETTINGS: Settings = {
  method: "aligned",
  vocabulary: undefined,
  ignore: [],
  socPmi: undefined,
  matrix: false,
};

export function settingsOf(options: CompareOptions | undefined, rules: typeof ANALYZE_RULES): Settings {
  if (options === undefined) return DEFAULT_SETTINGS;
  assertOptions(options, rules);
  const { method = "aligned", vocabulary, ignore = [], socPmi, matrix = false } = options;
  if (socPmi && method === "wu-palmer") {
    const message = 'The method "wu-palmer" uses no SOC-PMI model. Leave out "socPmi", or choose another method.';
    throw new SamesenseError("INVALID_OPTION", message);
  }
  return {
    method,
    vocabulary: vocabulary && compileVocabulary(vocabulary),
    ignore: IGNORABLE.filter((kind) => ignore.includes(kind)),
    socPmi,
    matrix,
  };
}

/** Whether an analysis made under one serves the other. */
export const readAlike = (a: Settings, b: Settings) =>
  a === b || (a.vocabulary === b.vocabulary && a.ignore.join() === b.ignore.join());
