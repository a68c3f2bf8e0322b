import { rule } from "@samesense/core";
import { type CompiledVocabulary, compileVocabulary, type Vocabulary } from "./vocabulary.js";
import { IGNORABLE, type Ignorable } from "./words/word.js";

export interface AnalyzeOptions {
  vocabulary?: Vocabulary;
  /** Words of these kinds match each other whatever they say, and raise no conflict. */
  ignore?: readonly Ignorable[];
}

/** Options, checked and compiled. */
export interface ReadingSettings {
  vocabulary: CompiledVocabulary | undefined;
  ignore: readonly Ignorable[];
}

export const ANALYZE_RULES = { vocabulary: rule.object, ignore: rule.listOf(rule.oneOf(IGNORABLE)) };

export function readingSettingsOf({ vocabulary, ignore = [] }: AnalyzeOptions = {}): ReadingSettings {
  return {
    vocabulary: vocabulary && compileVocabulary(vocabulary),
    ignore: IGNORABLE.filter((kind) => ignore.includes(kind)),
  };
}

/** Whether a document that was read under one serves the other. */
export const readAlike = (a: ReadingSettings, b: ReadingSettings) =>
  a === b || (a.vocabulary === b.vocabulary && a.ignore.join() === b.ignore.join());
