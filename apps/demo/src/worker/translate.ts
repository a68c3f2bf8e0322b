import { SamesenseError, type TranslationUnit } from "@samesense/core";
import { describeSkipped, readUnits, type UnitFile, type UnitOptions } from "@samesense/formats";
import { load, MATCH_BANDS, TranslationMemory } from "@samesense/translation-memory";
import { type FileSource, readFile } from "./files.js";
import { loadData, withProgress } from "./progress.js";

export type MemorySource = UnitFile | FileSource<UnitOptions>;

const LISTED_UNITS = 200;

let memory: TranslationMemory;

/** Makes the memory that `translateText` works on. */
export async function openMemory(source: MemorySource) {
  const reading = "units" in source ? source : readFile(source, readUnits);
  const [file] = await Promise.all([reading, loadData("the language models", load)]);
  const { units, skipped, sourceLanguage, targetLanguage } = file;
  if (!targetLanguage) {
    const message = 'The file does not name its language. Pass "targetLanguage", with a code such as hi or pt-BR.';
    throw new SamesenseError("AMBIGUOUS_INPUT", message);
  }
  const next = new TranslationMemory({ sourceLanguage, targetLanguage });
  await withProgress("Reading the memory", "items", (onProgress) => next.addAll(units, { onProgress }));
  memory = next;
  const listed = units.slice(0, LISTED_UNITS).map(({ source, target }): TranslationUnit => ({ source, target }));
  return { size: memory.size, language: languageOf(memory), skipped: describeSkipped(skipped), listed };
}

/** `tag` is as HTML's `lang` wants it: gettext's "sr_RS@latin" is "sr-RS". */
function languageOf({ targetLanguage }: TranslationMemory) {
  const tag = targetLanguage.replaceAll("_", "-").replace(/[@.].*/, "");
  return { tag, name: new Intl.DisplayNames("en", { type: "language" }).of(tag.split("-")[0]) as string };
}

export function translateText(text: string) {
  return { text, ...memory.translate(text), language: languageOf(memory), bands: MATCH_BANDS };
}

export type MemoryAnswer = Awaited<ReturnType<typeof openMemory>>;
export type TranslationAnswer = ReturnType<typeof translateText>;
