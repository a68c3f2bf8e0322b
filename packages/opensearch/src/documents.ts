import { SamesenseError } from "@samesense/core";
import { BM25, type Passage, type PassageRange } from "@samesense/search";
import { digest } from "./digest.node.js";

/** OpenSearch takes strings of up to 50 million characters, and requests of up to 100 MB. */
const MAX_BODY_BYTES = 45_000_000;
const MAX_DOCUMENT_BYTES = 90_000_000;
const MAX_SORTED_ID_LENGTH = 1000;
/** A vector is a kilobyte or two of a request. A record's further passages are found by their words alone. */
const MAX_VECTORS = 10_000;

/**
 * One document holds a record or unit with all that derives from it, so a write is atomic and can be repeated. There
 * are no counters: the repair lexicon is counted from the documents at the time of a query.
 */
interface Fields {
  /** The user's record as JSON text, which keeps its keys away from the mapping and from the client's parser. */
  body: string;
  /** The id, in a form that sorts as JavaScript does. */
  tie: string;
  passages: PassageFields[];
  /** What filters find it by. */
  values?: string[];
  /** The length of `body`. */
  length: number;
  order?: string;
  keys?: string[];
  countedKeys?: string[];
}

interface PassageFields {
  terms: string;
  /** Its start, end and headings, as JSON in Base64. */
  place: string;
  /** For the k-NN plugin, which does not give it back. */
  vector?: number[];
  /** The vector again, in Base64, for the cosine of a passage that its words found. */
  bytes?: string;
}

export interface Document {
  id: string;
  json: string;
}

const SORTED_ONLY = { type: "keyword", index: false };
const READ_ONLY = { type: "binary", doc_values: true };
/** Documents are the same with the k-NN plugin and without it. */
const IGNORED = { type: "object", enabled: false };

const knnVector = (dimension: number) => ({
  type: "knn_vector",
  dimension,
  data_type: "byte",
  method: { name: "hnsw", engine: "lucene", space_type: "cosinesimil" },
});

/** With `dimensions`, it needs the k-NN plugin. */
export const mappingsOf = (dimensions?: number) => ({
  dynamic: "strict",
  _source: { includes: ["body"] },
  properties: {
    body: { type: "text", index: false },
    tie: SORTED_ONLY,
    passages: {
      type: "nested",
      properties: {
        terms: { type: "text", analyzer: "whitespace", index_options: "freqs", similarity: "passage" },
        place: READ_ONLY,
        vector: dimensions ? knnVector(dimensions) : IGNORED,
        bytes: READ_ONLY,
      },
    },
    values: { type: "keyword", doc_values: false },
    length: { type: "integer" },
    order: SORTED_ONLY,
    keys: { type: "keyword", doc_values: false },
    countedKeys: { type: "keyword" },
  },
});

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
export const sortable = (text: string) =>
  text.replace(/[\ud800-\uffff]/g, (unit) => String.fromCodePoint(unit.charCodeAt(0) + 0x2800));

const fieldsOf = ({ start, end, headings, terms, vector }: Passage, position: number): PassageFields => ({
  terms: terms.join(" "),
  place: Buffer.from(JSON.stringify([start, end, headings])).toString("base64"),
  ...(position < MAX_VECTORS && { vector: [...vector], bytes: Buffer.from(vector).toString("base64") }),
});

export interface StoredPassage {
  passage: PassageRange;
  bytes: Int8Array | undefined;
}

/** What a search asks for, to give to `storedPassageOf`. */
export const PASSAGE_FIELDS = ["passages.place", "passages.bytes"];

export function storedPassageOf(fields: Record<string, string[] | undefined>): StoredPassage {
  const [place, bytes] = PASSAGE_FIELDS.map((name) => Buffer.from(fields[name]?.[0] ?? "", "base64"));
  const [start, end, headings] = JSON.parse(place.toString());
  return { passage: { start, end, headings }, bytes: bytes.length > 0 ? new Int8Array(bytes) : undefined };
}

export function documentOf(
  name: string,
  id: string,
  item: object,
  passages: readonly Passage[],
  keys?: Pick<Fields, "values" | "order" | "keys" | "countedKeys">,
): Document {
  const body = JSON.stringify(item);
  const json = JSON.stringify({
    body,
    tie: sortable(id.slice(0, MAX_SORTED_ID_LENGTH)),
    passages: passages.map(fieldsOf),
    length: body.length,
    ...keys,
  } satisfies Fields);
  assertSize(body, name, MAX_BODY_BYTES);
  assertSize(json, `${name}, with its terms and vectors,`, MAX_DOCUMENT_BYTES);
  return { id: documentIdOf(id), json };
}

function assertSize(json: string, name: string, limit: number): void {
  const bytes = Buffer.byteLength(json);
  if (bytes <= limit) return;
  const message = `${name} takes ${bytes} bytes, and the limit is ${limit}. Split it into smaller parts.`;
  throw new SamesenseError("INPUT_TOO_LARGE", message);
}
