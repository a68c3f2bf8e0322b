import { SamesenseError, type TranslationUnit } from "@samesense/core";
import { unitsForLocale } from "@samesense/formats";
import { updateFile } from "@samesense/formats/node";
import type {
  Correction,
  FilledUnit,
  MatchOptions,
  PendingUnit,
  Suggestion,
  SuggestOptions,
  Translation,
  TranslationMemory,
} from "@samesense/translation-memory";
import { usageError } from "../input/flags.js";
import { type MeaningFlags, meaningOptionsOf } from "../input/meaning.js";
import { savedKindOf } from "../input/saved.js";
import type { UnitFlags } from "../input/unit-options.js";
import { allUnits, type FileReport, type Gathered, gatherUnits } from "../input/units.js";
import { fillerFor, job } from "../jobs/fill-entries.js";
import { mapRows, type ThreadFlags } from "../jobs/threads.js";
import { assertSavable } from "../output/file.js";
import { shortened } from "../output/layout.js";
import { withBar, withProgress } from "../output/progress.js";
import { note } from "../output/terminal.js";

export interface MemoryFlags extends UnitFlags, ThreadFlags, Pick<MeaningFlags, "vocabulary"> {}

/** What `translate` needs of a memory, wherever that is kept. */
export interface Translator {
  targetLanguage: string;
  suggest(text: string, options: SuggestOptions): Suggestion[] | Promise<Suggestion[]>;
  translate(text: string, options: MatchOptions): Translation | Promise<Translation>;
  /** The file's `own` units count for these answers, and are not stored. */
  fill(pending: PendingUnit[], own: TranslationUnit[], options: MatchOptions): Promise<(FilledUnit | undefined)[]>;
}

export const NO_LANGUAGE = "No file names the target language. Pass --target-language, such as hi or de.";

/** One text past the memory's limit must not stop the others. */
export async function fittingUnits(units: readonly TranslationUnit[]): Promise<TranslationUnit[]> {
  const { MAX_TEXT_LENGTH } = await import("@samesense/translation-memory");
  return units.filter(({ source, target, plural }) => {
    const texts = [source, target, plural?.source ?? "", ...(plural?.targets ?? [])];
    const fits = texts.every(({ length }) => length <= MAX_TEXT_LENGTH);
    if (!fits) note(`Skipped a unit of over ${MAX_TEXT_LENGTH} characters: ${shortened(source, 40)}`);
    return fits;
  });
}

async function addUnits(memory: TranslationMemory, units: readonly TranslationUnit[]): Promise<void> {
  const fitting = await fittingUnits(units);
  await withBar((show) =>
    memory.addAll(fitting, { onProgress: (progress) => show({ ...progress, stage: "learning" }) }),
  );
}

export async function memoryOf(gathered: Gathered, flags: MemoryFlags) {
  const { saved, sourceLanguage, targetLanguage } = gathered;
  if (!targetLanguage) throw usageError(NO_LANGUAGE);
  const { TranslationMemory } = await import("@samesense/translation-memory");
  const [first] = saved;
  const { vocabulary = first?.options.vocabulary } = await meaningOptionsOf(flags);
  const memory =
    first && !flags.vocabulary ? first : new TranslationMemory({ sourceLanguage, targetLanguage, vocabulary });
  const others = saved.filter((other) => other !== memory);
  await addUnits(memory, allUnits({ ...gathered, saved: others }, memory.targetLanguage));
  return memory;
}

/** Where `translate` gets its memory: saved ones, translation files, or both. */
export async function openMemory(paths: readonly string[], flags: MemoryFlags): Promise<Translator> {
  const memory = await memoryOf(await gatherUnits(paths, flags), flags);
  return {
    targetLanguage: memory.targetLanguage,
    suggest: (text, options) => memory.suggest(text, options),
    translate: (text, options) => memory.translate(text, options),
    async fill(pending, own, options) {
      await addUnits(memory, unitsForLocale(own, flags.targetLanguage, memory.targetLanguage));
      if (memory.size === 0) throw new SamesenseError("NO_UNITS", "The file has no translations yet. Pass --memory.");
      const answers: (FilledUnit | undefined)[] = [];
      const batches = mapRows([pending], {
        job,
        setup: () => ({ memory: memory.toBytes(), options }),
        work: fillerFor(memory, options),
        itemOf: (entry) => entry,
        batchSize: 20,
        threads: flags.threads,
      });
      await withProgress("translating", pending.length, async (advance) => {
        for await (const batch of batches) {
          answers.push(...batch.map(([, answer]) => answer));
          advance(batch.length);
        }
      });
      return answers;
    },
  };
}

export interface Imported {
  files: FileReport[];
  corrections: Correction[];
  targetLanguage: string;
  /** The units in the memory now. */
  size: number;
}

/** Where `memory import` puts the files' units: beside those that the memory has, unless it is to be replaced. */
export async function storeMemory(
  paths: readonly string[],
  flags: MemoryFlags & { output: string; replace?: boolean },
): Promise<Imported> {
  const { output } = flags;
  await assertSavable(output, "memory", [...paths, flags.vocabulary, flags.source]);
  let files: Gathered | undefined;
  let imported!: Imported;
  await updateFile(output, async () => {
    const isKept = !flags.replace && (await savedKindOf(output)) === "memory";
    const kept = await gatherUnits(isKept ? [output] : [], {
      ...flags,
      targetLanguage: files?.targetLanguage ?? flags.targetLanguage,
    });
    // Only once, since a pipe cannot be read again.
    files ??= await gatherUnits(paths, { ...flags, targetLanguage: kept.targetLanguage });
    const sourceLanguage = kept.sourceLanguage ?? files.sourceLanguage;
    const isNew = kept.saved.length === 0;
    const memory = await memoryOf({ ...files, sourceLanguage, ...(!isNew && { saved: kept.saved, units: [] }) }, flags);
    const units = isNew ? [] : await fittingUnits(allUnits(files, memory.targetLanguage));
    const corrections = await withBar((show) =>
      memory.importUnits(units, { onProgress: (progress) => show({ ...progress, stage: "learning" }) }),
    );
    imported = { files: files.reports, corrections, targetLanguage: memory.targetLanguage, size: memory.size };
    return memory.toBytes();
  });
  return imported;
}
