import { assertOptions, assertText, describeValue, rule, SamesenseError, type TranslationUnit } from "@samesense/core";
import { parseLocale } from "@samesense/messages";
import { createStages, type IndexOptions } from "@samesense/search";
import { createComparer } from "@samesense/similarity";
import { type ImportPlan, importSteps } from "./corrections.js";
import { assertPending, fillSteps } from "./fill.js";
import { type Face, facesOf } from "./forms.js";
import { idKey } from "./keys.js";
import { languageOf, localeOf } from "./language.js";
import { Lexicon } from "./lexicon/lexicon.js";
import type { Steps } from "./lookup.js";
import { memoizeByObject } from "./object-cache.js";
import { translateSteps } from "./paragraph.js";
import { DEFAULT_MIN_SCORE } from "./score.js";
import { suggestSteps } from "./suggest.js";
import { readPair } from "./text/pair.js";
import type { Tools } from "./tools.js";
import type {
  FilledUnit,
  MatchOptions,
  MemoryOptions,
  PendingUnit,
  ProgressOptions,
  Suggestion,
  SuggestOptions,
  Translation,
} from "./types.js";
import { checkedUnit, entryOf, identityOf, KEYS_VERSION, listOf, MAX_TEXT_LENGTH, type UnitEntry } from "./units.js";

/** The work of a memory on a store that does not change meanwhile. It keeps what it has looked up, within a bound. */
export interface MemoryReader {
  suggest(text: string, options?: SuggestOptions): Steps<Suggestion[]>;
  translate(text: string, options?: MatchOptions): Steps<Translation>;
  fillUnits(units: Iterable<PendingUnit>, options?: MatchOptions & ProgressOptions): Steps<(FilledUnit | undefined)[]>;
  /** What to add for the units of an imported file, so that they come before the stored ones. */
  planImport(units: Iterable<TranslationUnit>): Steps<ImportPlan>;
}

/** All of a translation memory but its store, for running it on any engine. */
export interface MemoryStages {
  /** A copy of the options, as JSON. */
  readonly options: MemoryOptions & { sourceLanguage: string };
  /** For a store that answers a `search` with the search stage: that stage's options. */
  readonly searchOptions: IndexOptions;
  /** Changes when stored entries go stale: with the models, the rules or the options. */
  fingerprint(): string;
  /** Checks a unit, calling it `name` in errors, and gives what to store for it. */
  entryOf(unit: TranslationUnit, name?: string): UnitEntry;
  /** What `remove` takes away: the entry with this `identity`, or the only one that has this `key`. */
  selectorOf(idOrUnit: string | TranslationUnit): { identity: string } | { key: string };
  /** Make a new one after any change to the store, or for each request. */
  reader(): MemoryReader;
}

const MAX_LIMIT = 50;
const DEFAULT_LIMIT = 3;
const CACHED_PAIRS = 200_000;
const CACHED_LOOKUPS = 50_000;

const MEMORY_RULES = { sourceLanguage: rule.string, targetLanguage: rule.string, vocabulary: rule.object };
const LANGUAGE_RULE = {
  expected: 'a language code such as "pt-BR"',
  accepts: (code: unknown) => typeof code === "string" && parseLocale(code) !== undefined,
};
const MATCH_RULES = { minScore: rule.number(0, 1), language: LANGUAGE_RULE };
const SUGGEST_RULES = { limit: rule.integer(1, MAX_LIMIT), ...MATCH_RULES, context: rule.string };
export const PROGRESS_RULES = { onProgress: rule.function };

export function createMemoryStages(options: MemoryOptions): MemoryStages {
  assertOptions(options, MEMORY_RULES);
  const { sourceLanguage = "en", targetLanguage, vocabulary } = options ?? {};
  const language = languageOf(targetLanguage);
  if (localeOf(sourceLanguage, "sourceLanguage").language !== "en") {
    const message = `The source language must be English, but is ${describeValue(sourceLanguage)}. If the targets are English, swap the two sides.`;
    throw new SamesenseError("UNSUPPORTED_LANGUAGE", message);
  }
  const search = createStages({ vocabulary, ignore: ["number", "name", "placeholder"] });
  // Names are looked for apart, and only among the words that differ.
  const comparer = createComparer({ vocabulary, ignore: ["number", "placeholder"] });
  const optionsJson = JSON.stringify({ sourceLanguage, targetLanguage, vocabulary });
  const abbreviations = Object.keys(vocabulary?.abbreviations ?? {}).filter((short) => short.endsWith("."));
  const pairOf = memoizeByObject(CACHED_PAIRS, (unit: TranslationUnit) => readPair(unit, language));
  const pluralFaces = memoizeByObject(CACHED_PAIRS, (unit: TranslationUnit) => facesOf(unit, language.tag));
  const faces = (unit: TranslationUnit) => (unit.plural ? pluralFaces(unit) : [unit]);

  function reader(): MemoryReader {
    let lexicon = new Lexicon(language, pairOf, faces);
    const tools = (): Tools => {
      if (lexicon.size > CACHED_LOOKUPS) lexicon = new Lexicon(language, pairOf, faces);
      return { comparer, lexicon };
    };
    return {
      suggest(text, suggestOptions) {
        assertText(text, "text", MAX_TEXT_LENGTH);
        assertOptions(suggestOptions, SUGGEST_RULES);
        const { limit = DEFAULT_LIMIT, minScore = DEFAULT_MIN_SCORE, context, language } = suggestOptions ?? {};
        return suggestSteps(text, { limit, minScore, context, language }, tools());
      },
      translate(text, matchOptions) {
        assertText(text, "text", MAX_TEXT_LENGTH);
        assertOptions(matchOptions, MATCH_RULES);
        const { minScore = DEFAULT_MIN_SCORE, language } = matchOptions ?? {};
        return translateSteps(text, { limit: 1, minScore, language }, tools, abbreviations);
      },
      *fillUnits(units, fillOptions) {
        assertOptions(fillOptions, { ...MATCH_RULES, ...PROGRESS_RULES });
        const pending = listOf(units, "units");
        for (const [index, unit] of pending.entries()) assertPending(unit, `units[${index}]`);
        const filled: (FilledUnit | undefined)[] = [];
        for (const unit of pending) {
          filled.push(
            yield* fillSteps(
              { ...unit, language: unit.language ?? fillOptions?.language },
              fillOptions?.minScore ?? DEFAULT_MIN_SCORE,
              tools(),
            ),
          );
          fillOptions?.onProgress?.({ done: filled.length, total: pending.length });
        }
        return filled;
      },
      planImport: (units) =>
        importSteps(listOf(units, "units").map((unit, index) => checkedUnit(unit, `units[${index}]`))),
    };
  }

  return {
    get options() {
      return JSON.parse(optionsJson);
    },
    get searchOptions() {
      return search.options;
    },
    fingerprint: () => `${search.fingerprint()}-${KEYS_VERSION}-${language.tag}`,
    entryOf(given, name) {
      const unit = checkedUnit(given, name);
      return entryOf(unit, faces(unit), pairOf);
    },
    selectorOf(idOrUnit) {
      if (typeof idOrUnit === "string") return { key: idKey(idOrUnit) };
      const unit = checkedUnit(idOrUnit);
      const { singular = unit.source }: Face = idOrUnit;
      return { identity: identityOf({ ...unit, source: singular }) };
    },
    reader,
  };
}
