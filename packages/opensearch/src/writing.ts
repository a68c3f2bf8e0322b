import type { Connection } from "./connection.js";
import { type Cause, Fault, isTransient } from "./faults.js";

/** Stores `json` under `id`, or without it deletes the document. */
export interface Change {
  id: string;
  json?: string;
}

/** For each id, whether the index changed, or why the cluster refused that document. */
export type Outcomes = Map<string, boolean | Fault>;

interface BulkItem {
  status: number;
  result?: string;
  error?: Cause;
}

/** How long the cluster waits for a shard before we ask again. */
const SHARD_WAIT = "5s";

const linesOf = ({ id, json }: Change) =>
  json === undefined ? `{"delete":{"_id":"${id}"}}\n` : `{"index":{"_id":"${id}"}}\n${json}\n`;

/** Applies the changes, sending again those that the cluster had no room for. Of two with one id, the last counts. */
export async function applyChanges(
  connection: Connection,
  alias: string,
  changes: readonly Change[],
  refresh: boolean,
): Promise<Outcomes> {
  const outcomes: Outcomes = new Map();
  // A retried change must not overtake a later one.
  let pending = [...new Map(changes.map((change) => [change.id, change])).values()];
  if (pending.length === 0) return outcomes;
  // Without `require_alias`, a write to a missing index creates one with the wrong mapping.
  const querystring = { require_alias: true, refresh, timeout: SHARD_WAIT };
  try {
    await connection.retrying(async (onHeadway) => {
      const { items } = await connection.send<{ items?: Record<string, BulkItem>[] }>({
        method: "POST",
        path: `/${alias}/_bulk`,
        querystring,
        bulkBody: pending.map(linesOf).join(""),
      });
      if (items?.length !== pending.length) throw connection.fault("refused", "it did not answer for every document");
      let obstacle: Fault | undefined;
      for (const [index, item] of items.entries()) {
        const { status, result, error } = item.index ?? item.delete;
        const fault = error && connection.faultOf(status, error);
        if (fault && (status !== 400 || isTransient(fault))) obstacle = fault;
        else {
          outcomes.set(pending[index].id, fault ?? result !== "not_found");
          onHeadway();
        }
      }
      pending = pending.filter(({ id }) => !outcomes.has(id));
      if (obstacle) throw obstacle;
    });
  } catch (error) {
    // A proxy or a hosted cluster may take far less than OpenSearch's 100 MB.
    if (!Fault.is(error, "too-large")) throw error;
    if (pending.length === 1) return outcomes.set(pending[0].id, error);
    for (const half of [pending.splice(0, pending.length >> 1), pending]) {
      for (const [id, outcome] of await applyChanges(connection, alias, half, refresh)) outcomes.set(id, outcome);
    }
  }
  return outcomes;
}

/** Whether any of the documents was there. */
export async function deleteDocuments(
  connection: Connection,
  alias: string,
  ids: readonly string[],
  refresh: boolean,
): Promise<boolean> {
  const changes = ids.map((id) => ({ id }));
  const outcomes = [...(await applyChanges(connection, alias, changes, refresh)).values()];
  for (const outcome of outcomes) if (outcome instanceof Fault) throw outcome;
  return outcomes.includes(true);
}

/** Lets searches see all that has been written. */
export async function refreshIndex(connection: Connection, index: string): Promise<void> {
  await connection.request<{ _shards: { failed: number } }>(
    { method: "POST", path: `/${index}/_refresh` },
    ({ _shards }) => {
      if (_shards.failed > 0) throw connection.fault("shard");
    },
  );
}
