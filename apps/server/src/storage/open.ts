import { SamesenseError } from "@samesense/core";
import { isSameLanguage } from "@samesense/formats";
import { SearchIndex } from "@samesense/search";
import { TranslationMemory } from "@samesense/translation-memory";
import { optionError } from "../refusal.js";
import { follow } from "./follow.js";
import { type FileSettings, type Savable, SavedFile } from "./saved-file.js";
import { applyChange, type Changeable, type Index, type Memory, type Place, type Store } from "./store.js";

export interface Opening {
  applyJournal: boolean;
  log(message: string): void;
}

async function openEmbedded<Target extends Savable>(
  place: Exclude<Place, { type: "cluster" }>,
  { fromBytes, create }: Pick<FileSettings<Target>, "fromBytes" | "create">,
  { applyJournal, log }: Opening,
): Promise<Store<Target>> {
  if (place.type === "copy") {
    const target = fromBytes(place.bytes);
    return { target, size: () => target.size };
  }
  const named = (bytes: Uint8Array) => {
    try {
      return fromBytes(bytes);
    } catch (error) {
      throw error instanceof SamesenseError ? new SamesenseError(error.code, `${place.path}: ${error.message}`) : error;
    }
  };
  if (place.type === "followed") return follow(place.path, named);
  return SavedFile.open({ ...place, fromBytes: named, create, log }, applyJournal);
}

const inCluster = <Target extends Changeable & { size(): Promise<number> }>(target: Target): Store<Target> => ({
  target,
  size: () => target.size(),
  write: (change) => applyChange(target, change),
});

export async function openIndex(place: Place, opening: Opening): Promise<Index> {
  if (place.type !== "cluster") {
    return openEmbedded(
      place,
      { fromBytes: (bytes) => SearchIndex.fromBytes(bytes), create: () => new SearchIndex() },
      opening,
    );
  }
  const { OpenSearchIndex } = await import("@samesense/opensearch");
  const { url, name, retryMs } = place;
  return inCluster(new OpenSearchIndex({ url, name, retryMs }));
}

export async function openMemory(place: Place, opening: Opening): Promise<Memory> {
  const { targetLanguage } = place;
  if (place.type === "cluster") {
    const { OpenSearchMemory } = await import("@samesense/opensearch");
    const { url, name, retryMs } = place;
    const memory = new OpenSearchMemory({ url, name, retryMs, targetLanguage });
    return { ...inCluster(memory), ...(await memory.open()) };
  }
  function fromBytes(bytes: Uint8Array): TranslationMemory {
    const memory = TranslationMemory.fromBytes(bytes);
    if (isSameLanguage(memory.targetLanguage, targetLanguage)) return memory;
    throw optionError(`The memory translates into ${memory.targetLanguage}, not ${targetLanguage}.`);
  }
  function create(): TranslationMemory {
    if (targetLanguage) return new TranslationMemory({ targetLanguage });
    throw optionError("There is no such memory. To make a new one, pass --target-language, such as hi or de.");
  }
  const store = await openEmbedded(place, { fromBytes, create }, opening);
  return Object.assign(store, {
    sourceLanguage: store.target.sourceLanguage,
    targetLanguage: store.target.targetLanguage,
  });
}
