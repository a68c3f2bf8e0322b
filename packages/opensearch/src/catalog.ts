import { SamesenseError } from "@samesense/core";
import type { Connection } from "./connection.js";
import { digest } from "./digest.node.js";
import { INDEX_SETTINGS, MAPPINGS } from "./documents.js";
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

const FORMAT = 1;

/** What an index says of itself. */
export interface Label {
  kind: "index" | "memory";
  fingerprint: string;
  /** JSON text, since a vocabulary's keys are the user's. */
  options: string;
}

export interface Description extends Label {
  index: string;
  shards: number;
  replicas: number;
}

interface IndexInfo {
  mappings?: { _meta?: { samesense?: Label & { format: number } } };
  settings: { index: { number_of_shards: string; number_of_replicas: string } };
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
  if (label.format !== FORMAT) {
    throw new SamesenseError(
      "UNSUPPORTED_VERSION",
      `${connection.location} was made by a later samesense. Upgrade this one.`,
    );
  }
  const { number_of_shards: shards, number_of_replicas: replicas } = info.settings.index;
  return { ...label, index, shards: Number(shards), replicas: Number(replicas) };
}

/** Does nothing if the index is there already. Waits a while for `copies` of each shard to start. */
export async function createIndex(
  connection: Connection,
  { index, shards, replicas, ...label }: Description,
  aliases: readonly { alias: string }[],
  copies = 1,
): Promise<void> {
  const body = {
    settings: { index: { number_of_shards: shards, number_of_replicas: replicas, ...INDEX_SETTINGS } },
    mappings: { ...MAPPINGS, _meta: { samesense: { format: FORMAT, ...label } } },
    aliases: Object.fromEntries(aliases.map(({ alias, ...settings }) => [alias, settings])),
  };
  const querystring = { wait_for_active_shards: copies };
  await connection.request({ method: "PUT", path: `/${index}`, querystring, body }).catch((error) => {
    if (!Fault.is(error, "exists")) throw error;
  });
}
