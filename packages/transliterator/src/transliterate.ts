import { assertOptions, assertText, rule } from "@samesense/core";
import { initialismChance, isShouted } from "./initialism.js";
import { INNER_CAPITAL, LATIN_WORD, plainLetters } from "./latin.js";
import { letterAt } from "./layout.js";
import { type Model, modelFor, supportsLanguage } from "./models.js";
import { byConfidence, type Transliteration } from "./speller.js";

export interface TransliterateOptions {
  /** A code such as "hi" or "hi-IN". Required, unless `model` is given. */
  language?: string;
  /** The most alternatives to return, 1 to 100. Default 5. */
  limit?: number;
  /** The bytes of your own model file. It is opened once for each array, so pass the same one every time. */
  model?: Uint8Array | ArrayBuffer;
}

const MAX_TEXT_LENGTH = 1000;
const DEFAULT_LIMIT = 5;

const RULES = {
  language: rule.string,
  limit: rule.integer(1, 100),
  model: {
    expected: "the bytes of a model file",
    accepts: (value: unknown) => value instanceof Uint8Array || value instanceof ArrayBuffer,
  },
};

/**
 * Writes the Latin words of a name or phrase in the language's script, best spelling first. Digits, punctuation and
 * other scripts stay as they are. There is always at least one result. At most 1,000 characters.
 */
export function transliterate(text: string, options: TransliterateOptions): Transliteration[] {
  assertText(text, "text", MAX_TEXT_LENGTH);
  assertOptions(options, RULES);
  const model = modelFor(options?.language, options?.model);
  const limit = options.limit ?? DEFAULT_LIMIT;
  const parts = partsOf(text, model);
  const isTextShouted = parts.some(({ part, latin }) => isShouted(part, latin));
  let results: Transliteration[] = [{ text: "", confidence: 1 }];
  for (const { part, latin } of parts) {
    const endings = latin === "" ? [{ text: part, confidence: 1 }] : readingsOf(part, latin, model, isTextShouted);
    results = joined(results, endings.slice(0, limit)).slice(0, limit);
  }
  return results;
}

/** The settled spelling of a common name of one or two words, such as "New Delhi", if the language's model has one. */
export function knownSpelling(name: string, language: string): string | undefined {
  assertText(name, "name");
  return supportsLanguage(language)
    ? modelFor(language, undefined).knownNames.get(name.split(" ").map(plainLetters).join(" "))
    : undefined;
}

/** Words with their plain letters, and between them the text to keep or a known name of two words, whose `latin` is empty. */
function partsOf(text: string, { speller, knownNames }: Model): { part: string; latin: string }[] {
  // Splitting on a captured pattern leaves the words at the odd places.
  const pieces = text.split(LATIN_WORD);
  for (let i = 1; i + 2 < pieces.length; i += 2) {
    const known = pieces[i + 1] === " " && knownNames.get(`${plainLetters(pieces[i])} ${plainLetters(pieces[i + 2])}`);
    if (!known) continue;
    pieces.splice(i - 1, 5, pieces[i - 1] + known + pieces[i + 3]);
    i -= 2;
  }
  return pieces.flatMap((part, i, all) => {
    const isOrdinalEnding = /^(?:st|nd|rd|th)$/.test(part) && /\d$/.test(all[i - 1]);
    if (i % 2 === 0 || isOrdinalEnding) return [{ part, latin: "" }];
    const words =
      knownNames.has(plainLetters(part)) || speller().list.find(plainLetters(part)).length > 0
        ? [part]
        : part.split(INNER_CAPITAL);
    return words.map((word) => ({ part: word, latin: plainLetters(word) }));
  });
}

function readingsOf(word: string, latin: string, model: Model, isTextShouted: boolean): readonly Transliteration[] {
  const chance = initialismChance(word, latin, model, isTextShouted);
  const full = model.meta.abbreviations.find(([short]) => short === latin)?.[1];
  const spellings = full === undefined ? model.spell(latin) : [{ text: full, confidence: 1 }];
  if (chance === 0 && spellings.length > 0) return spellings;
  const spelledOut = Array.from(latin, (_, i) => model.meta.letterNames[letterAt(latin, i)]).join("");
  const asWord = spellings.map(({ text, confidence }) => ({ text, confidence: (1 - chance) * confidence }));
  return merged([{ text: spelledOut, confidence: chance }, ...asWord]);
}

const joined = (beginnings: readonly Transliteration[], endings: readonly Transliteration[]) =>
  merged(
    beginnings.flatMap((a) => endings.map((b) => ({ text: a.text + b.text, confidence: a.confidence * b.confidence }))),
  );

function merged(readings: readonly Transliteration[]): Transliteration[] {
  const totals = new Map<string, number>();
  for (const { text, confidence } of readings) totals.set(text, (totals.get(text) ?? 0) + confidence);
  return Array.from(totals, ([text, confidence]) => ({ text, confidence })).sort(byConfidence);
}
