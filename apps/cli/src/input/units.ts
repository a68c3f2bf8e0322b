import { SamesenseError, type TranslationUnit } from "@samesense/core";
import {
  describeSkipped,
  isSameLanguage,
  type Languages,
  needsSourceFile,
  type Skipped,
  unitFormatOf,
  unitsForLocale,
} from "@samesense/formats";
import { streamUnitFiles } from "@samesense/formats/node";
import type { TranslationMemory } from "@samesense/translation-memory";
import { counted } from "../output/layout.js";
import { totalBytes, withBar, withProgress } from "../output/progress.js";
import { assertOneStandardInput, usageError } from "./flags.js";
import { assertNotSaved, openSaved, savedKindOf } from "./saved.js";
import { nameOf } from "./sources.js";
import { type UnitFlags, unitOptionsOf } from "./unit-options.js";

/** What one translation file gave. */
export interface FileReport {
  file: string;
  units: number;
  skipped: Skipped[];
}

export const describeReport = ({ file, units, skipped }: FileReport) =>
  `${nameOf(file)}: ${counted(units, "unit")}${skipped.length > 0 ? `; skipped ${describeSkipped(skipped)}` : ""}.`;

export interface Gathered extends Languages {
  saved: TranslationMemory[];
  /** Those of the files that are no saved memories. */
  units: TranslationUnit[];
  reports: FileReport[];
}

/** The units of `saved` and then the others, each marked if it is for another region than `language`. */
export const allUnits = ({ saved, units, targetLanguage }: Gathered, language = targetLanguage) => [
  ...saved.flatMap((memory) => unitsForLocale(memory, memory.targetLanguage, language)),
  ...unitsForLocale(units, targetLanguage, language),
];

async function readMemory(path: string): Promise<TranslationMemory> {
  const { TranslationMemory } = await import("@samesense/translation-memory");
  return withBar((show) =>
    openSaved(path, (bytes) =>
      TranslationMemory.fromBytes(bytes, { onProgress: (progress) => show({ ...progress, stage: "opening" }) }),
    ),
  );
}

/** Reads saved memories and translation files, which must all have one target language. `onBatch` may take units out. */
export async function gatherUnits(
  paths: readonly string[],
  flags: UnitFlags,
  onBatch?: (soFar: Gathered) => Promise<void>,
): Promise<Gathered> {
  assertOneStandardInput([...paths, flags.source]);
  const { sourceLanguage, targetLanguage } = flags;
  const gathered: Gathered = { sourceLanguage, targetLanguage, saved: [], units: [], reports: [] };
  const files: string[] = [];
  for (const path of new Set(paths)) {
    if ((await savedKindOf(path)) !== "memory") {
      files.push(path);
      continue;
    }
    const memory = await readMemory(path);
    gathered.sourceLanguage ??= memory.sourceLanguage;
    gathered.targetLanguage ??= memory.targetLanguage;
    if (!isSameLanguage(memory.targetLanguage, gathered.targetLanguage)) {
      const message = `${path} translates into ${memory.targetLanguage}, not ${gathered.targetLanguage}.`;
      throw new SamesenseError("INVALID_INPUT", `${message} Use one memory for each language.`);
    }
    gathered.saved.push(memory);
  }
  await assertNotSaved(files, "translation files or memories");
  // Under another file's source, a key that both have would pair a translation with the wrong English.
  if (files.filter((file) => needsSourceFile(unitFormatOf(file))).length > 1) {
    throw usageError('Each i18next or ARB file needs its own --source. Add them one by one with "memory import".');
  }

  await withProgress("reading", await totalBytes(files), async (onBytes) => {
    const options = { ...unitOptionsOf(flags), targetLanguage: gathered.targetLanguage, onBytes };
    for await (const { path, units, skipped, sourceLanguage, targetLanguage } of streamUnitFiles(files, options)) {
      gathered.sourceLanguage ??= sourceLanguage;
      gathered.targetLanguage ??= targetLanguage;
      if (gathered.reports.at(-1)?.file !== path) gathered.reports.push({ file: path, units: 0, skipped: [] });
      const report = gathered.reports[gathered.reports.length - 1];
      report.units += units.length;
      for (const each of skipped) report.skipped.push(each);
      for (const unit of units) gathered.units.push(unit);
      await onBatch?.(gathered);
    }
  });
  return gathered;
}
