import { SamesenseError } from "@samesense/core";
import type { NeuralIndex } from "@samesense/neural";
import type { Progress, SearchIndex, SearchRecord } from "@samesense/search";
import { type NeuralFlags, neuralOf } from "../input/neural.js";
import { openSaved, savedKindOf } from "../input/saved.js";
import { withBar } from "../output/progress.js";
import { note } from "../output/terminal.js";

export type AnyIndex = SearchIndex | NeuralIndex;

export const isSavedIndex = async (paths: readonly string[]) =>
  paths.length === 1 && (await savedKindOf(paths[0])) === "index";

function otherKind(path: string, savedVectors: string, isNeural: boolean): SamesenseError {
  const [remedy, flag] = isNeural ? ["Leave out", " --neural"] : ["Pass", ""];
  const message = `It holds ${savedVectors} vectors. ${remedy} --neural, or convert it: samesense index ${path}${flag} -o NEW`;
  return new SamesenseError("STALE_INDEX", message);
}

/** Opens a saved index to search it. One with the other kind of vectors is refused, before any model is fetched. */
export async function readIndex(path: string, flags: NeuralFlags): Promise<AnyIndex> {
  const { SearchIndex } = await import("@samesense/search");
  let wasRebuilt = false;
  const opened = await openSaved(path, async (bytes): Promise<AnyIndex> => {
    const { index, savedVectors, staleRecords } = SearchIndex.open(bytes);
    const isBuiltIn = savedVectors === index.stages.encoder.name;
    if (isBuiltIn === Boolean(flags.neural)) throw otherKind(path, savedVectors, isBuiltIn);
    const neural = await neuralOf(flags);
    return withBar((show) => {
      const onProgress = (progress: Progress) => {
        wasRebuilt = true;
        show({ ...progress, stage: "rebuilding" });
      };
      if (neural) return neural.openIndex(bytes, { onProgress });
      index.addAll(staleRecords ?? [], { onProgress });
      return index as AnyIndex;
    });
  });
  if (wasRebuilt) note(`${path} was saved with other models, and is rebuilt each time it opens. Run "index" on it.`);
  return opened;
}

/** A saved index's records and options, whatever its vectors. Nothing is indexed. */
export async function readSavedRecords(path: string) {
  const { SearchIndex } = await import("@samesense/search");
  const { options, records } = await openSaved(path, (bytes) => {
    const { index, staleRecords } = SearchIndex.open(bytes);
    const records = new Map<string, SearchRecord>();
    function addAll(added: Iterable<SearchRecord>): void {
      for (const record of added) records.set(record.id, record);
    }
    addAll(staleRecords ?? index);
    return { options: index.options, records, size: records.size, addAll, remove: (id: string) => records.delete(id) };
  });
  return { options, records: [...records.values()] };
}
