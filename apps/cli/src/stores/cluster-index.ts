import { createHash } from "node:crypto";
import { SamesenseError } from "@samesense/core";
import { listFiles } from "@samesense/formats/node";
import type { IndexOptions, SearchRecord } from "@samesense/search";
import { type ClusterFlags, clusterOptionsOf } from "../input/cluster.js";
import { type MeaningFlags, meaningOptionsOf } from "../input/meaning.js";
import { type NeuralFlags, neuralOf } from "../input/neural.js";
import { nameOf } from "../input/sources.js";
import { reportFailure } from "../output/load-failures.js";
import { totalBytes, withProgress } from "../output/progress.js";
import { isSavedIndex, readSavedRecords } from "./saved-index.js";
import { type IndexFlags, type Naming, recordsIn } from "./search-index.js";

export async function clusterIndex(flags: ClusterFlags & MeaningFlags & NeuralFlags, defaults?: IndexOptions) {
  const { OpenSearchIndex } = await import("@samesense/opensearch");
  const options = { ...clusterOptionsOf(flags), ...defaults, ...(await meaningOptionsOf(flags)) };
  return new OpenSearchIndex({ ...options, neural: flags.neural && (await neuralOf(flags)) });
}

/** A cluster keeps what earlier runs added, so a row's number would replace another file's row. Its content cannot. */
const byContent: Naming = ({ idColumn }) => {
  return ({ id, cells }) =>
    idColumn !== undefined && cells[idColumn]?.trim()
      ? id
      : createHash("sha256").update(JSON.stringify(cells)).digest("hex").slice(0, 20);
};

/** Adds the records of files, or of a saved index, to the cluster's. */
export async function loadIndex(paths: readonly string[], flags: IndexFlags & ClusterFlags) {
  const saved = (await isSavedIndex(paths)) ? await readSavedRecords(paths[0]) : undefined;
  const index = await clusterIndex(flags, saved?.options);
  const total = saved?.records.length ?? (await totalBytes(await listFiles(paths, { html: true })));
  const { added } = await withProgress("indexing", total, async (advance) => {
    async function* read() {
      for (const record of saved?.records ?? []) {
        advance(1);
        yield record;
      }
      if (!saved) for await (const batch of recordsIn(paths, flags, advance, byContent)) yield* batch;
    }
    const records = read();
    // Read first, so that a mistyped file or column leaves no empty index behind.
    const first = await records.next();
    if (first.done) throw new SamesenseError("NO_UNITS", `There is no text in ${paths.map(nameOf).join(", ")}.`);
    async function* all(head: SearchRecord) {
      yield head;
      yield* records;
    }
    return index.addAll(all(first.value), { onFailure: reportFailure });
  });
  return { added, size: await index.size(), location: index.location };
}
