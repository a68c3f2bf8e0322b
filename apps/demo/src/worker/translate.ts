import type { TranslationUnit } from "@samesense/core";
import { describeSkipped, readUnits, type UnitFile } from "@samesense/formats";
import {
  MATCH_BANDS,
  type Suggestion,
  type TranslatedSentence,
  TranslationMemory,
} from "@samesense/translation-memory";
import { languageOf } from "../ui/languages.js";
import { count } from "../ui/numbers.js";
import { fileProblem, type PickedFile, READING_SHARE, readFile } from "./files.js";
import { startJob } from "./jobs.js";

const LISTED_UNITS = 200;
const UNITS_AT_ONCE = 2000;
const MAX_TRANSLATIONS = 6;

let pending: TranslationMemory;
let memory: TranslationMemory;

/** Makes a memory. `translateText` goes on with the old one until `adoptMemory`. */
export async function openMemory(source: UnitFile | PickedFile) {
  const job = startJob("memory");
  const { units, skipped, sourceLanguage, targetLanguage } =
    "units" in source ? source : await readFile(source, job, readUnits);
  if (!targetLanguage) throw fileProblem({ choice: { option: "targetLanguage" } });
  const next = new TranslationMemory({ sourceLanguage, targetLanguage });
  for (let done = 0; done < units.length; done += UNITS_AT_ONCE) {
    await job.pause();
    job.report(READING_SHARE + ((1 - READING_SHARE) * done) / units.length, `${count(done)} of ${count(units.length)}`);
    next.addAll(units.slice(done, done + UNITS_AT_ONCE));
  }
  pending = next;
  const listed = units.slice(0, LISTED_UNITS).map(({ source, target }): TranslationUnit => ({ source, target }));
  return { size: next.size, language: languageOf(targetLanguage), skipped: describeSkipped(skipped), listed };
}

export function adoptMemory(): void {
  memory = pending;
}

/** A sentence's suggestion, and then the other translations that are stored for the same source. */
function suggestionsFor({ text, suggestion }: TranslatedSentence): Suggestion[] {
  if (!suggestion) return [];
  const rivals = memory.suggest(text, { limit: MAX_TRANSLATIONS }).filter(({ source }) => source === suggestion.source);
  const seen = new Set<string>();
  return [suggestion, ...rivals].filter(({ translation }) => !seen.has(translation) && seen.add(translation));
}

export function translateText(text: string) {
  const sentences = memory.translate(text).sentences.map((each) => ({
    text: each.text,
    start: each.start,
    end: each.end,
    suggestions: suggestionsFor(each),
  }));
  return { text, sentences, language: languageOf(memory.targetLanguage), bands: MATCH_BANDS };
}

export type MemoryAnswer = Awaited<ReturnType<typeof openMemory>>;
export type TranslationAnswer = ReturnType<typeof translateText>;
export type Sentence = TranslationAnswer["sentences"][number];
