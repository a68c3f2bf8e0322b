import type { Connection } from "./connection.js";
import { type Answer, assertWhole, type DocumentHit, totalOf, WHOLE } from "./reading.js";

const KEEP_ALIVE = "10m";

/** Long documents come in smaller pages, so that no response is huge. */
const SIZE_CLASSES = [
  { length: { lt: 20_000 }, size: 1000 },
  { length: { gte: 20_000, lt: 1_000_000 }, size: 20 },
  { length: { gte: 1_000_000 }, size: 1 },
];

export interface ScanOptions {
  filter?: object;
  /** Reads this shard alone. */
  shard?: number;
  idsOnly?: boolean;
}

/** Every matching document, a page at a time and in no order. Throws rather than leave one out. */
export async function* scan(
  connection: Connection,
  index: string,
  options: ScanOptions = {},
): AsyncGenerator<DocumentHit[]> {
  const { filter = { match_all: {} }, shard, idsOnly } = options;
  const querystring = {
    ...WHOLE,
    scroll: KEEP_ALIVE,
    ...(shard === undefined ? {} : { preference: `_shards:${shard}` }),
  };
  const check = (answer: Answer) => assertWhole(connection, answer);
  for (const { length, size } of SIZE_CLASSES) {
    const query = { bool: { filter: [filter, { range: { length } }] } };
    const body = { query, size, sort: ["_doc"], _source: !idsOnly, track_total_hits: true };
    let page = await connection.request({ method: "POST", path: `/${index}/_search`, querystring, body }, check);
    try {
      for (let left = totalOf(page); left > 0; ) {
        // A page whose response was lost is not sent again, so a retry skips it.
        if (page.hits.hits.length === 0) throw connection.fault("unreachable", "a page of a long read was lost");
        left -= page.hits.hits.length;
        yield page.hits.hits;
        const next = { scroll: KEEP_ALIVE, scroll_id: page._scroll_id };
        if (left > 0) page = await connection.request({ method: "POST", path: "/_search/scroll", body: next }, check);
      }
    } finally {
      // If this fails, the scroll expires by itself.
      await connection
        .send({ method: "DELETE", path: "/_search/scroll", body: { scroll_id: page._scroll_id } })
        .catch(() => {});
    }
  }
}

export async function* itemsIn<Item>(pages: AsyncIterable<DocumentHit[]>): AsyncGenerator<Item> {
  for await (const page of pages) for (const { _source } of page) yield JSON.parse(_source.body);
}
