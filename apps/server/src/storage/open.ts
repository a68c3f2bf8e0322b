import { SamesenseError } from "@samesense/core";
import { isSameLanguage } from "@samesense/formats";
import type { Neural, NeuralIndex } from "@samesense/neural";
import { SearchIndex } from "@samesense/search";
import { TranslationMemory } from "@samesense/translation-memory";
import { optionError } from "../refusal.js";
import { follow } from "./follow.js";
import { type FileSettings, type Savable, SavedFile } from "./saved-file.js";
import { applyChange, type Changeable, type Index, type Memory, type Place, type Store } from "./store.js";

export interface Opening {
  applyJournal: boolean;
  neural?: Neural;
  log(message: string): void;
}

async function openEmbedded<Target extends Savable>(
  place: Exclude<Place, { type: "cluster" }>,
  { fromBytes, create }: Pick<FileSettings<Target>, "fromBytes" | "create">,
  { applyJournal, log }: Opening,
): Promise<Store<Target>> {
  if (place.type === "copy") {
    const target = await fromBytes(place.bytes);
    return { target, size: () => target.size };
  }
  const named = async (bytes: Uint8Array) => {
    try {
      return await fromBytes(bytes);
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

/** The other kind of vectors is refused: the next save would replace them for good. */
async function indexFrom(bytes: Uint8Array, neural: Neural | undefined): Promise<SearchIndex | NeuralIndex> {
  const { index, savedVectors, staleRecords } = SearchIndex.open(bytes, neural?.encoder);
  if (savedVectors !== index.stages.encoder.name) {
    const [remedy, flag] = neural ? ["without", " --neural"] : ["with", ""];
    const message = `The index holds ${savedVectors} vectors. Serve it ${remedy} --neural, or convert it: samesense index FILE${flag} -o NEW`;
    throw new SamesenseError("STALE_INDEX", message);
  }
  if (neural) return neural.openIndex(bytes);
  if (staleRecords) index.addAll(staleRecords);
  return index;
}

export async function openIndex(place: Place, opening: Opening): Promise<Index> {
  const { neural } = opening;
  if (place.type !== "cluster") {
    const create = () => neural?.createIndex() ?? new SearchIndex();
    return openEmbedded(place, { fromBytes: (bytes) => indexFrom(bytes, neural), create }, opening);
  }
  const { OpenSearchIndex } = await import("@samesense/opensearch");
  const { url, name, retryMs } = place;
  return inCluster(new OpenSearchIndex({ url, name, retryMs, neural }));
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
