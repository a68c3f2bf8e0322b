import { SamesenseError } from "@samesense/core";
import type { Neural } from "@samesense/neural";
import type { ClusterChoice } from "../options.js";
import { optionError } from "../refusal.js";
import type { Places, StoreKind } from "./store.js";

/** A client should hear of an outage soon, and can try again itself. */
const RETRY_MS = 3000;

type Names = Partial<Record<StoreKind, string>>;

/** Finds out what each name is, and creates what is missing if it could be written to. */
export async function placesInCluster(
  { url, names }: ClusterChoice,
  { targetLanguage, canCreate, neural }: { targetLanguage?: string; canCreate: boolean; neural?: Neural },
): Promise<Places> {
  const { OpenSearchIndex, OpenSearchMemory } = await import("@samesense/opensearch");
  const connect = (kind: StoreKind, name?: string) =>
    kind === "index"
      ? new OpenSearchIndex({ url, name, retryMs: RETRY_MS, neural })
      : new OpenSearchMemory({ url, name, targetLanguage, retryMs: RETRY_MS });

  function exists(kind: StoreKind, name?: string): Promise<boolean> {
    const store = connect(kind, name);
    return store.exists().finally(() => store.close());
  }

  /** Each class refuses a name that is the other's. */
  async function kindOf(name: string): Promise<StoreKind | undefined> {
    try {
      return (await exists("index", name)) ? "index" : undefined;
    } catch (error) {
      if (error instanceof SamesenseError && error.code === "INVALID_OPTION" && (await exists("memory", name)))
        return "memory";
      throw error;
    }
  }

  const chosen: Names = {};
  if (names?.length) {
    const kinds = await Promise.all(names.map(kindOf));
    // With a target language, the last new name is the memory's.
    if (targetLanguage && !kinds.includes("memory")) kinds[kinds.lastIndexOf(undefined)] = "memory";
    for (const [position, name] of names.entries()) {
      const kind = kinds[position] ?? "index";
      if (chosen[kind]) throw optionError(`Name one index and one memory at most. ${name} would be a second ${kind}.`);
      chosen[kind] = name;
    }
  } else {
    if (canCreate || (await exists("index"))) chosen.index = undefined;
    if (targetLanguage || (await exists("memory"))) chosen.memory = undefined;
  }

  const places: Places = {};
  for (const [kind, name] of Object.entries(chosen) as [StoreKind, string | undefined][]) {
    const store = connect(kind, name);
    await store.open({ create: canCreate }).finally(() => store.close());
    places[kind] = { type: "cluster", url, name, targetLanguage, retryMs: RETRY_MS };
  }
  if (places.index || places.memory) return places;
  throw optionError("The cluster has no index or memory under the default names. Pass --opensearch-name.");
}
