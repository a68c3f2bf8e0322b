import { SamesenseError } from "@samesense/core";
import { isSameLanguage, type Languages, unitsForLocale } from "@samesense/formats";
import type { OpenSearchMemory } from "@samesense/opensearch";
import type { Correction, MemoryOptions } from "@samesense/translation-memory";
import { type ClusterFlags, clusterOptionsOf } from "../input/cluster.js";
import { usageError } from "../input/flags.js";
import { meaningOptionsOf } from "../input/meaning.js";
import { allUnits, type Gathered, gatherUnits } from "../input/units.js";
import { reportFailure } from "../output/load-failures.js";
import { withBar } from "../output/progress.js";
import { fittingUnits, type Imported, type MemoryFlags, NO_LANGUAGE, type Translator } from "./memory.js";

type Flags = MemoryFlags & ClusterFlags;

const UNITS_PER_LOAD = 10_000;

export async function clusterMemory(flags: Flags, defaults?: Partial<MemoryOptions>): Promise<OpenSearchMemory> {
  const { OpenSearchMemory } = await import("@samesense/opensearch");
  return new OpenSearchMemory({ ...clusterOptionsOf(flags), ...defaults, ...(await meaningOptionsOf(flags)) });
}

/** As with a saved memory, a file in hi-IN suits a memory in hi. */
async function languageOf(memory: OpenSearchMemory, wanted: Languages): Promise<string> {
  const { targetLanguage } = await memory.open();
  if (isSameLanguage(targetLanguage, wanted.targetLanguage ?? targetLanguage)) return targetLanguage;
  const message = `${memory.location} translates into ${targetLanguage}, not ${wanted.targetLanguage}.`;
  throw new SamesenseError("INVALID_INPUT", `${message} Give each language its own --opensearch-name.`);
}

export async function clusterTranslator(flags: Flags): Promise<Translator> {
  const memory = await clusterMemory(flags);
  const targetLanguage = await languageOf(memory, flags);
  return {
    targetLanguage,
    suggest: (text, options) => memory.suggest(text, options),
    translate: (text, options) => memory.translate(text, options),
    async fill(pending, own, options) {
      const { MAX_TEXT_LENGTH } = await import("@samesense/translation-memory");
      const fitting = pending.filter(({ source, context, plural }) =>
        [source, context, plural?.source].every((text = "") => text.length <= MAX_TEXT_LENGTH),
      );
      const extraUnits = await fittingUnits(unitsForLocale(own, flags.targetLanguage, targetLanguage));
      const answers = await withBar((show) =>
        memory.fillUnits(fitting, {
          ...options,
          extraUnits,
          onProgress: (progress) => show({ ...progress, stage: "translating" }),
        }),
      );
      const answerTo = new Map(fitting.map((entry, index) => [entry, answers[index]]));
      return pending.map((entry) => answerTo.get(entry));
    },
  };
}

/** Adds the units of files and saved memories to the cluster's, as they are read. */
export async function loadMemory(paths: readonly string[], flags: Flags): Promise<Imported & { location: string }> {
  const existing = await clusterMemory(flags);
  // Known beforehand, the language picks the right part of a file that has several.
  const known = (await existing.exists()) ? await languageOf(existing, flags) : undefined;
  let memory = known ? existing : undefined;

  const corrections: Correction[] = [];

  async function store(soFar: Gathered) {
    const { sourceLanguage, targetLanguage, saved } = soFar;
    if (!targetLanguage) throw usageError(NO_LANGUAGE);
    memory ??= await clusterMemory(flags, { sourceLanguage, targetLanguage, vocabulary: saved[0]?.options.vocabulary });
    const units = await fittingUnits(allUnits({ ...soFar, saved: saved.splice(0), units: soFar.units.splice(0) }));
    const options = { onFailure: reportFailure };
    if (known) for (const each of await memory.importUnits(units, options)) corrections.push(each);
    else await memory.addAll(units, options);
    return targetLanguage;
  }

  const gathered = await gatherUnits(
    paths,
    { ...flags, targetLanguage: known ?? flags.targetLanguage },
    async (soFar) => {
      if (soFar.units.length >= UNITS_PER_LOAD) await store(soFar);
    },
  );
  const targetLanguage = await store(gathered);
  return {
    files: gathered.reports,
    corrections,
    targetLanguage,
    size: await existing.size(),
    location: existing.location,
  };
}
