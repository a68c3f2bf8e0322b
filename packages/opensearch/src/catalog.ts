import { SamesenseError } from "@samesense/core";
import type { Connection } from "./connection.js";
import { digest } from "./digest.node.js";
import { INDEX_SETTINGS, mappingsOf } from "./documents.js";
import { Fault } from "./faults.js";

/*
 * The names in the cluster, for an index called NAME:
 *
 *   NAME.first, NAME.<random>   the index itself, as created and after a rebuild
 *   NAME                        an alias, by which it is found
 *   NAME.models-<digest>        an alias, by which it is read and written
 *
 * The second alias is named after the fingerprint. A rebuild with other models removes it, so the cluster itself turns
 * away a client that still has the old ones, and no request needs a check before it.
 */

/** Format 1 has no vectors, headings or values. Its records are stored alike, so a rebuild migrates it. */
export const FORMAT = 2;

/** What an index says of itself. */
export interface Label {
  format: number;
  kind: "index" | "memory";
  fingerprint: string;
  /** JSON text, since a vocabulary's keys are the user's. */
  options: string;
  /** The kind that a search index holds. */
  vectors?: { name: string; dimensions: number };
}

export interface Layout extends Label {
  index: string;
  shards: number;
  replicas: number;
}

export interface Description extends Layout {
  /** Whether the k-NN plugin can search its vectors. */
  hasKnn: boolean;
}

interface IndexInfo {
  mappings?: { _meta?: { samesense?: Label } };
  settings: { index: { number_of_shards: string; number_of_replicas: string; knn?: string } };
}

export const modelsAlias = (name: string, fingerprint: string) => `${name}.models-${digest(fingerprint).slice(0, 16)}`;

/** As write aliases, which OpenSearch never lets two indexes share. */
export const aliasesOf = (name: string, fingerprint: string) =>
  [name, modelsAlias(name, fingerprint)].map((alias) => ({ alias, is_write_index: true }));

export async function describeIndex(connection: Connection, name: string): Promise<Description | undefined> {
  const found = await connection
    .request<Record<string, IndexInfo>>({ method: "GET", path: `/${name}` })
    .catch((error) => {
      if (!Fault.is(error, "missing")) throw error;
    });
  if (!found) return undefined;
  const [[index, info] = [], other] = Object.entries(found);
  const label = info?.mappings?._meta?.samesense;
  if (!index || !label || other || index === name) {
    throw new SamesenseError(
      "INVALID_OPTION",
      `${connection.location} was not made by samesense. Choose another name.`,
    );
  }
  if (!(label.format <= FORMAT)) {
    throw new SamesenseError(
      "UNSUPPORTED_VERSION",
      `${connection.location} was made by a later samesense. Upgrade this one.`,
    );
  }
  const { number_of_shards: shards, number_of_replicas: replicas, knn } = info.settings.index;
  return { ...label, index, shards: Number(shards), replicas: Number(replicas), hasKnn: knn === "true" };
}

/**
 * Tried in turn, until the cluster knows all the settings: asking for its plugins would need a further permission.
 * Later versions of the plugin would put the vectors back into each document that is read.
 */
const KNN_SETTINGS = [{ knn: true, "knn.derived_source.enabled": false }, { knn: true }];

/** Does nothing if the index is there already. Waits a while for `copies` of each shard to start. */
export async function createIndex(
  connection: Connection,
  { index, shards, replicas, ...label }: Layout,
  aliases: readonly { alias: string }[],
  copies = 1,
): Promise<void> {
  const querystring = { wait_for_active_shards: copies };
  for (const knn of [...(label.vectors ? KNN_SETTINGS : []), undefined]) {
    const body = {
      settings: { index: { number_of_shards: shards, number_of_replicas: replicas, ...INDEX_SETTINGS, ...knn } },
      mappings: { ...mappingsOf(knn && label.vectors?.dimensions), _meta: { samesense: label } },
      aliases: Object.fromEntries(aliases.map(({ alias, ...settings }) => [alias, settings])),
    };
    try {
      await connection.request({ method: "PUT", path: `/${index}`, querystring, body });
      return;
    } catch (error) {
      if (Fault.is(error, "exists")) return;
      if (!(knn && Fault.is(error, "refused") && error.message.includes("unknown setting [index.knn"))) throw error;
    }
  }
}
