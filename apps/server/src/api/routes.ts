import type { Names } from "@samesense/ner";
import type { Filter } from "@samesense/search";
import { z } from "zod";
import { MAX_DIFF_BODY_BYTES, MAX_HITS, MAX_SUGGESTIONS } from "../limits.js";
import type { StoreKind } from "../storage/store.js";
import {
  batchOf,
  fraction,
  id,
  meaningOptions,
  objectOf,
  readingOptions,
  record,
  records,
  text,
  tokenizeInput,
  unit,
} from "./inputs.js";
import * as results from "./results.js";

export interface Route {
  method: "get" | "post";
  /** As OpenAPI writes it. */
  path: string;
  summary: string;
  store?: StoreKind;
  isWrite?: boolean;
  body?: z.ZodType;
  maxBodyBytes?: number;
  params?: z.ZodObject;
  query?: z.ZodObject;
  result: z.ZodType;
}

const post = <Shape extends z.ZodRawShape, Result>(path: string, summary: string, shape: Shape, result: Result) => ({
  method: "post" as const,
  path,
  summary,
  body: z.strictObject(shape),
  result,
});

const get = <Result>(path: string, summary: string, result: Result) => ({
  method: "get" as const,
  path,
  summary,
  result,
});

const TEXT_ROUTES = {
  compare: post(
    "/api/compare",
    "Tell whether two texts say the same and how close they are, and show why",
    { a: text, b: text, ...meaningOptions },
    results.comparison,
  ),
  comparePairs: post(
    "/api/compare/pairs",
    "Compare many pairs",
    { pairs: batchOf(z.strictObject({ a: text, b: text })), ...meaningOptions },
    z.object({ comparisons: z.array(results.comparison) }),
  ),
  bestMatch: post(
    "/api/compare/best",
    "Score one text against many",
    { text, candidates: batchOf(text), ...meaningOptions },
    z.object({ ratings: z.array(results.rating), bestMatch: results.rating, bestMatchIndex: z.int() }),
  ),
  diff: {
    ...post(
      "/api/diff",
      "Tell what became of each sentence of a document",
      { before: z.string(), after: z.string(), ...readingOptions },
      z.object({ changes: z.array(results.sentenceChange) }),
    ),
    maxBodyBytes: MAX_DIFF_BODY_BYTES,
  },
  checkAnswer: post(
    "/api/check",
    "Tell whether an answer states each sentence of a reference",
    { reference: text, answer: text, question: text.optional(), ...readingOptions },
    results.answerCheck,
  ),
  segment: post(
    "/api/segment",
    "Split a text into sentences",
    { text, abbreviations: batchOf(z.string()).optional() },
    z.object({ sentences: z.array(results.span) }),
  ),
  tokenize: post(
    "/api/tokenize",
    "Split a text into words and terms, with parts of speech",
    tokenizeInput.shape,
    z.object({ tokens: z.array(results.token) }),
  ),
  normalize: post(
    "/api/normalize",
    "Give each token's lemma, matching key and value",
    tokenizeInput.shape,
    z.object({ tokens: z.array(results.normalized) }),
  ),
  entities: post(
    "/api/entities",
    "Find names, dates, amounts and addresses",
    { text, names: objectOf<Names>("Your own names, each with its type.") },
    z.object({ entities: z.array(results.entity) }),
  ),
  transliterate: post(
    "/api/transliterate",
    "Write a name in another script",
    { text, language: z.string().default("hi"), limit: z.int().min(1).optional() },
    z.object({ spellings: z.array(z.object({ text: z.string(), confidence: z.number() })) }),
  ),
};

const index = { store: "index" } as const;
const memory = { store: "memory" } as const;
const size = z.int();

const INDEX_ROUTES = {
  describeIndex: { ...get("/api/index", "Count the records", z.object({ size })), ...index },
  search: {
    ...post(
      "/api/search",
      "Find records by meaning",
      {
        query: text,
        limit: z.int().min(1).max(MAX_HITS).optional(),
        minConfidence: fraction.optional().meta({ description: "This or minScore replaces the default cut." }),
        minScore: fraction.optional(),
        filter: objectOf<Filter>("For each field of data: a value, an array of values, or an inclusive { min, max }."),
        passages: z.int().min(1).max(MAX_HITS).optional().meta({ description: "The most hits from one record." }),
      },
      z.object({ hits: z.array(results.hit) }),
    ),
    ...index,
  },
  getRecord: { ...get("/api/record/{id}", "Fetch a record", record), ...index, params: z.object({ id }) },
  addRecords: {
    ...post("/api/records", "Add records, each in place of any with its id", { records }, results.added),
    ...index,
    isWrite: true,
  },
  removeRecords: {
    ...post("/api/records/remove", "Remove records", { ids: batchOf(id) }, results.removed),
    ...index,
    isWrite: true,
  },
};

const MEMORY_ROUTES = {
  describeMemory: {
    ...get(
      "/api/memory",
      "Count the units, and name the languages",
      z.object({ size, sourceLanguage: z.string(), targetLanguage: z.string() }),
    ),
    ...memory,
  },
  suggest: {
    ...post(
      "/api/suggest",
      "Suggest translations of one segment",
      {
        text,
        context: text.optional(),
        limit: z.int().min(1).max(MAX_SUGGESTIONS).optional(),
        minScore: fraction.optional(),
      },
      z.object({ suggestions: z.array(results.suggestion) }),
    ),
    ...memory,
  },
  translate: {
    ...post("/api/translate", "Translate a paragraph", { text, minScore: fraction.optional() }, results.translation),
    ...memory,
  },
  addUnits: {
    ...post("/api/units", "Add translation units", { units: batchOf(unit) }, results.added),
    ...memory,
    isWrite: true,
  },
  removeUnits: {
    ...post(
      "/api/units/remove",
      "Remove units by an id that no other unit shares, or as they were added or suggested",
      { ids: batchOf(id).optional(), units: batchOf(z.object(unit.shape)).optional() },
      results.removed,
    ),
    ...memory,
    isWrite: true,
  },
};

const languagePair = z.object({ sourceLanguage: z.string(), targetLanguage: z.string() });
const numeral = (schema: z.ZodNumber) =>
  z.preprocess((input) => (input === "" ? undefined : input && Number(input)), schema.optional());

/** Other parameters, such as Virtaal's `style`, are passed over. */
const lookUpQuery = z.object({
  min_similarity: numeral(z.number().min(0).max(100)),
  max_candidates: numeral(z.int().min(0)),
});

const AMAGAMA_ROUTES = {
  languages: {
    ...get(
      "/tmserver/languages/",
      "amaGama: list the languages",
      z.object({ sourceLanguages: z.array(z.string()), targetLanguages: z.array(z.string()) }),
    ),
    ...memory,
  },
  lookUp: {
    ...get("/tmserver/{sourceLanguage}/{targetLanguage}/unit/{text}", "amaGama: look up a text", results.matches),
    ...memory,
    params: languagePair.extend({ text }),
    query: lookUpQuery,
  },
  lookUpSource: {
    ...get("/tmserver/{sourceLanguage}/{targetLanguage}/unit/", "amaGama: look up ?source=", results.matches),
    ...memory,
    params: languagePair,
    query: lookUpQuery.extend({ source: text }),
  },
};

/** What validates each request, and what the OpenAPI document is made from. */
export const ROUTES = {
  health: get("/health", "Tell whether the server answers", z.object({ status: z.literal("ok") })),
  openApi: get("/openapi.json", "Describe these routes", z.looseObject({ openapi: z.string() })),
  ...TEXT_ROUTES,
  ...INDEX_ROUTES,
  ...MEMORY_ROUTES,
  ...AMAGAMA_ROUTES,
} satisfies Record<string, Route>;

export type RouteName = keyof typeof ROUTES;
/** The routes that a worker answers. */
export type JobName = Exclude<RouteName, "health">;

type PartOf<Of, Key extends string> = Of extends Record<Key, infer Schema> ? z.output<Schema> : undefined;

/** A route's checked body, or else its parameters. */
export type InputOf<Name extends RouteName, Of = (typeof ROUTES)[Name]> = Of extends { body: unknown }
  ? PartOf<Of, "body">
  : { params: PartOf<Of, "params">; query: PartOf<Of, "query"> };

export type ResultOf<Name extends RouteName> = PartOf<(typeof ROUTES)[Name], "result">;
