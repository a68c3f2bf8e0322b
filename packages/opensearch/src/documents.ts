import { SamesenseError } from "@samesense/core";
import { BM25, type Passage } from "@samesense/search";
import { digest } from "./digest.node.js";

/** OpenSearch takes strings of up to 50 million characters, and requests of up to 100 MB. */
const MAX_DOCUMENT_BYTES = 45_000_000;
const MAX_SORTED_ID_LENGTH = 1000;

/**
 * One document holds a record or unit with all that derives from it, so a write is atomic and can be repeated. There
 * are no counters: the repair lexicon is counted from the documents at the time of a query.
 */
export interface Fields {
  /** The user's record as JSON text, which keeps its keys away from the mapping and from the client's parser. */
  body: string;
  /** The id, in a form that sorts as JavaScript does. */
  tie: string;
  passages: { terms: string }[];
  /** The start and end of each passage. */
  ranges: number[];
  /** The length of `body`. */
  length: number;
  order?: string;
  keys?: string[];
  countedKeys?: string[];
}

export interface Document {
  id: string;
  json: string;
}

const SORTED_ONLY = { type: "keyword", index: false };

export const MAPPINGS = {
  dynamic: "strict",
  _source: { includes: ["body", "ranges"] },
  properties: {
    body: { type: "text", index: false },
    tie: SORTED_ONLY,
    passages: {
      type: "nested",
      properties: { terms: { type: "text", analyzer: "whitespace", index_options: "freqs", similarity: "passage" } },
    },
    ranges: { type: "integer", index: false, doc_values: false },
    length: { type: "integer" },
    order: SORTED_ONLY,
    keys: { type: "keyword", doc_values: false },
    countedKeys: { type: "keyword" },
  },
};

export const INDEX_SETTINGS = {
  "similarity.passage": { type: "BM25", ...BM25 },
  // The longest record has more passages than the default allows.
  "mapping.nested_objects.limit": 1_000_000,
  // A cluster's defaults or templates must not weaken what an acknowledged write means.
  "translog.durability": "request",
};

/** The constants of BM25 are fixed when an index is created, so a change in them makes it stale too. */
export const fingerprintOf = (stages: { fingerprint(): string }) => `${stages.fingerprint()}-${BM25.k1}-${BM25.b}`;

/** OpenSearch's ids are limited to 512 bytes of UTF-8, and a user's are not. */
export const documentIdOf = digest;

/** OpenSearch sorts by code point. Lifting the units from the surrogates up gives UTF-16 order, and valid UTF-8. */
const tieOf = (id: string) =>
  id
    .slice(0, MAX_SORTED_ID_LENGTH)
    .replace(/[\ud800-\uffff]/g, (unit) => String.fromCodePoint(unit.charCodeAt(0) + 0x2800));

export function documentOf(
  name: string,
  id: string,
  item: object,
  passages: readonly Passage[],
  keys?: Pick<Fields, "order" | "keys" | "countedKeys">,
): Document {
  const body = JSON.stringify(item);
  const json = JSON.stringify({
    body,
    tie: tieOf(id),
    passages: passages.map(({ terms }) => ({ terms: terms.join(" ") })),
    ranges: passages.flatMap(({ start, end }) => [start, end]),
    length: body.length,
    ...keys,
  } satisfies Fields);
  const bytes = Buffer.byteLength(json);
  if (bytes > MAX_DOCUMENT_BYTES) {
    const message = `${name} takes ${bytes} bytes with its terms, and the limit is ${MAX_DOCUMENT_BYTES}. Split it into smaller parts.`;
    throw new SamesenseError("INPUT_TOO_LARGE", message);
  }
  return { id: documentIdOf(id), json };
}
