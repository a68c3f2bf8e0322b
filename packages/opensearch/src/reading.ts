import type { Connection } from "./connection.js";
import type { Cause } from "./faults.js";

interface PassageHits {
  hits: { hits: { _nested: { offset: number }; _score: number; fields: Record<string, string[]> }[] };
}

export interface DocumentHit {
  _id: string;
  _score: number;
  _source: { body: string };
  inner_hits?: { wanted: PassageHits; scored?: PassageHits };
}

export interface Answer {
  status?: number;
  error?: Cause;
  timed_out?: boolean;
  _scroll_id?: string;
  _shards: { total: number; successful: number };
  hits: { total?: { value: number }; hits: DocumentHit[] };
  aggregations?: {
    counts: { buckets: { key: string; doc_count: number }[] };
    passages?: { matching: { doc_count: number } };
  };
}

export interface Search {
  parameters?: Record<string, string | boolean>;
  body: object;
}

/** The cluster drops a cached answer when its shard changes. */
export const CACHED = { request_cache: true };

/** Otherwise a search covers the surviving shards, and says nothing. */
export const WHOLE = { allow_partial_search_results: false };

export function assertWhole(connection: Connection, { status = 500, error, timed_out, _shards }: Answer): void {
  if (error) throw connection.faultOf(status, error);
  if (timed_out) throw connection.fault("busy", "a search timed out");
  if (_shards.successful < _shards.total) throw connection.fault("shard");
}

/** Runs the searches in one request. */
export async function searchAll(connection: Connection, index: string, searches: readonly Search[]): Promise<Answer[]> {
  if (searches.length === 0) return [];
  const lines = searches.flatMap(({ parameters, body }) => [{ ...WHOLE, ...parameters }, body]);
  const bulkBody = `${lines.map((line) => JSON.stringify(line)).join("\n")}\n`;
  const { responses } = await connection.request<{ responses: Answer[] }>(
    { method: "POST", path: `/${index}/_msearch`, bulkBody },
    (body) => {
      for (const answer of body.responses) assertWhole(connection, answer);
    },
  );
  return responses;
}

export const totalOf = ({ hits }: Answer) => hits.total?.value ?? 0;

export async function countDocuments(connection: Connection, index: string): Promise<number> {
  const [answer] = await searchAll(connection, index, [{ body: { size: 0, track_total_hits: true } }]);
  return totalOf(answer);
}

interface Fetched extends Partial<DocumentHit> {
  found?: boolean;
  error?: Cause;
}

/** The latest state of each document, in order, whether or not a search can see it yet. */
export async function getDocuments(
  connection: Connection,
  index: string,
  ids: readonly string[],
  withSource: boolean,
): Promise<Fetched[]> {
  const { docs } = await connection.request<{ docs: Fetched[] }>(
    { method: "POST", path: `/${index}/_mget`, querystring: { _source: withSource }, body: { ids } },
    (body) => {
      for (const { error } of body.docs) if (error) throw connection.faultOf(500, error);
    },
  );
  return docs;
}
