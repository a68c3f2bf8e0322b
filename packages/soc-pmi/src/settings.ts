import { describeValue, rule, SamesenseError } from "@samesense/core";

export interface SocPmiSettings {
  /** Words counted on each side, within the sentence. Default 5. */
  window: number;
  /** The higher, the fewer neighbours stand for a word. Default 6.5 in `trainSocPmi`. */
  delta: number;
  /** The power to which each PMI is raised. Default 3. */
  gamma: number;
  /** Rarer words are left out of the model, but still take their places in windows. */
  minCount: number;
  /** Pairs seen together less often are left out. */
  minPairCount: number;
  /** Pairs of lower PMI, in bits, are left out. Chance alone gives about `log2(2 * window)`. */
  minPmi: number;
}

export type SocPmiOptions = Partial<SocPmiSettings>;

export const SETTING_RULES = {
  window: rule.integer(1, 100),
  delta: rule.number(0.001),
  gamma: rule.number(0, 10),
  minCount: rule.integer(1),
  minPairCount: rule.integer(1),
  minPmi: rule.number(0),
};

export const UNPRUNED: SocPmiSettings = { window: 5, delta: 6.5, gamma: 3, minCount: 1, minPairCount: 1, minPmi: 0 };

/** Settings for a corpus of this many words, less stop words. A smaller one is pruned less and uses more neighbours. */
export function recommendedSettings(tokenCount: number): SocPmiSettings {
  if (!rule.integer(0).accepts(tokenCount)) {
    throw new SamesenseError(
      "INVALID_INPUT",
      `tokenCount must be a whole number, but is ${describeValue(tokenCount)}.`,
    );
  }
  // With so little text the highest PMIs belong to words seen once, which no two words share, so nearly all must count.
  if (tokenCount < 10_000) return { ...UNPRUNED, delta: 0.1 };
  if (tokenCount < 100_000) return { ...UNPRUNED, delta: 0.7 };
  if (tokenCount < 1_000_000) return { ...UNPRUNED, delta: 2, minCount: 2, minPmi: 4 };
  if (tokenCount < 8_000_000) return { ...UNPRUNED, delta: 3, minCount: 4, minPmi: 5 };
  return { ...UNPRUNED, minCount: Math.round(tokenCount / 1_500_000), minPairCount: 2, minPmi: 6 };
}

/** Unlike a spread, this ignores options that are set to `undefined`. */
export function withOptions(settings: SocPmiSettings, options: SocPmiOptions = {}): SocPmiSettings {
  return { ...settings, ...Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined)) };
}

/** How many neighbours stand for a word: Islam and Inkpen's β, before rounding down. */
export const betaOf = (frequency: number, typeCount: number, delta: number) =>
  Math.max(1, (Math.log(frequency) ** 2 * Math.log2(typeCount)) / delta);

export const pmiOf = (together: number, frequencyA: number, frequencyB: number, tokenCount: number) =>
  Math.log2((together * tokenCount) / (frequencyA * frequencyB));
