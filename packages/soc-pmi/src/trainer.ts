import { assertOptions, assertText, describeValue, SamesenseError } from "@samesense/core";
import { buildModel } from "./build.js";
import { Corpus } from "./corpus.js";
import { SocPmiModel } from "./model.js";
import { prepareSentences } from "./prepare.js";
import { recommendedSettings, SETTING_RULES, type SocPmiOptions, UNPRUNED, withOptions } from "./settings.js";
import { assertWords } from "./words.js";

/** Trains a model piece by piece. Settings that are not given come from `recommendedSettings`, once the size is known. */
export class SocPmiTrainer {
  readonly #corpus = new Corpus();
  readonly #options: SocPmiOptions;

  constructor(options?: SocPmiOptions) {
    assertOptions(options, SETTING_RULES);
    this.#options = { ...options };
  }

  /** The words added so far, less those that `addText` dropped. */
  get tokenCount(): number {
    return this.#corpus.tokenCount;
  }

  /** Adds one sentence, its words exactly as given. */
  add(words: readonly string[]): void {
    assertWords(words, "A sentence");
    this.#corpus.add(words);
  }

  /**
   * Adds English text, prepared as for the default model: sentences of lower-case base forms, without stop words,
   * numbers or addresses. No sentence runs on from one call into the next, so give whole paragraphs.
   */
  addText(text: string): void {
    assertText(text);
    for (const words of prepareSentences(text)) this.#corpus.add(words);
  }

  /** The model of everything added so far; more can be added afterwards. `NO_UNITS` if no pair of words is left. */
  finish(): SocPmiModel {
    return new SocPmiModel(buildModel(this.#corpus, withOptions(recommendedSettings(this.tokenCount), this.#options)));
  }
}

/** Trains on sentences of words, exactly as given, reading them once. Nothing is pruned unless the options say so. */
export function trainSocPmi(sentences: Iterable<readonly string[]>, options?: SocPmiOptions): SocPmiModel {
  assertOptions(options, SETTING_RULES);
  if (typeof sentences !== "object" || typeof sentences?.[Symbol.iterator] !== "function") {
    const message = `sentences must be an iterable of arrays of words, but is ${describeValue(sentences)}.`;
    throw new SamesenseError("INVALID_INPUT", `${message} For raw text or an asynchronous source, use SocPmiTrainer.`);
  }
  const trainer = new SocPmiTrainer(withOptions(UNPRUNED, options));
  for (const words of sentences) trainer.add(words);
  return trainer.finish();
}
