import { describeValue, SamesenseError } from "@samesense/core";
import { findEntities } from "@samesense/ner";
import type { Neural } from "@samesense/neural";
import { normalize } from "@samesense/normalizer";
import { segment } from "@samesense/segmenter";
import { checkAnswer, compare, createComparer, diff, findBestMatch } from "@samesense/similarity";
import { tokenize } from "@samesense/tokenizer";
import { transliterate } from "@samesense/transliterator";
import { languagesOf, lookUp } from "../api/amagama.js";
import type { InputOf, JobName, ResultOf } from "../api/routes.js";
import { Refusal } from "../refusal.js";
import type { Change, Index, Memory } from "../storage/store.js";
import { repeatedEffort, textEffort } from "./effort.js";
import { mapInTime } from "./pace.js";

/** A job gets only the store that its route names. */
export interface Tools {
  neural?: Neural;
  index: Index;
  memory: Memory;
}

type Jobs = {
  [Name in JobName]: (
    input: InputOf<Name>,
    tools: Tools,
    timeoutMs: number,
  ) => ResultOf<Name> | Promise<ResultOf<Name>>;
};

async function write(store: Index | Memory, change: Change): Promise<number> {
  if (store.write) return store.write(change);
  throw new Refusal("READ_ONLY", "This is served read-only.");
}

const withVectors = <Result>(neural: Neural | undefined, work: () => Result) => neural?.run(work) ?? work();

/** The work of each route, as a worker runs it. */
export const JOBS: Jobs = {
  openApi: async () => (await import("../api/openapi.js")).openApiDocument(),

  compare: ({ a, b, ...options }, { neural }) => (neural?.compare ?? compare)(a, b, options),
  async comparePairs({ pairs, ...options }, { neural }, timeoutMs) {
    const comparer = createComparer(options, neural?.encoder.model);
    const effortOf = ({ a, b }: (typeof pairs)[number]) => 1 + textEffort(a) + textEffort(b);
    const comparisons = await mapInTime(pairs, { timeoutMs, effortOf }, async ({ a, b }, position) => {
      try {
        return await withVectors(neural, () => comparer.compare(a, b));
      } catch (error) {
        const field = `pairs[${position}]`;
        throw error instanceof SamesenseError ? new Refusal(error.code, `${field}: ${error.message}`, field) : error;
      }
    });
    return { comparisons };
  },
  async bestMatch({ text, candidates, ...options }, { neural }, timeoutMs) {
    // For its refusal.
    if (candidates.length === 0) return findBestMatch(text, candidates, options);
    const { analyze, similarity } = createComparer(options, neural?.encoder.model);
    const analysis = analyze(text);
    const effortOf = (candidate: string) => 1 + repeatedEffort(text) + textEffort(candidate);
    const ratings = await mapInTime(candidates, { timeoutMs, effortOf }, async (target) => ({
      target,
      rating: await withVectors(neural, () => similarity(analysis, target)),
    }));
    const bestMatchIndex = ratings.reduce(
      (best, { rating }, index) => (rating > ratings[best].rating ? index : best),
      0,
    );
    return { ratings, bestMatch: ratings[bestMatchIndex], bestMatchIndex };
  },
  diff: async ({ before, after, ...options }, { neural }) => ({
    changes: await (neural?.diff ?? diff)(before, after, options),
  }),
  checkAnswer: ({ reference, answer, ...options }, { neural }) =>
    (neural?.checkAnswer ?? checkAnswer)(reference, answer, options),
  segment: ({ text, ...options }) => ({ sentences: segment(text, options) }),
  tokenize: ({ text, ...options }) => ({ tokens: tokenize(text, options) }),
  normalize: ({ text, ...options }) => ({ tokens: normalize(tokenize(text, options)) }),
  entities: ({ text, ...options }) => ({ entities: findEntities(text, options) }),
  transliterate: ({ text, ...options }) => ({ spellings: transliterate(text, options) }),

  describeIndex: async (_, { index }) => ({ size: await index.size() }),
  search: async ({ query, ...options }, { index }) => ({ hits: await index.target.search(query, options) }),
  async getRecord({ params: { id } }, { index }) {
    const record = await index.target.get(id);
    if (record) return record;
    throw new Refusal("NOT_FOUND", `No record has the id ${describeValue(id)}.`);
  },
  addRecords: async ({ records }, { index }) => ({ added: await write(index, { add: records }) }),
  removeRecords: async ({ ids }, { index }) => ({ removed: await write(index, { remove: ids }) }),

  async describeMemory(_, { memory }) {
    const { sourceLanguage, targetLanguage } = memory;
    return { size: await memory.size(), sourceLanguage, targetLanguage };
  },
  suggest: async ({ text, ...options }, { memory }) => ({ suggestions: await memory.target.suggest(text, options) }),
  translate: ({ text, ...options }, { memory }) => memory.target.translate(text, options),
  addUnits: async ({ units }, { memory }) => ({ added: await write(memory, { add: units }) }),
  async removeUnits({ ids, units }, { memory }) {
    if (!ids && !units) throw new Refusal("INVALID_INPUT", 'Give "ids" or "units".', "ids");
    const named = [];
    // Every id is looked up first, so that a refused request removes nothing.
    for (const [position, id] of (ids ?? []).entries()) {
      const found = await memory.target.withId(id);
      if (found.length > 1) {
        const message = `${found.length} units have the id ${describeValue(id)}. Name one under "units", with its id, source, target and context.`;
        throw new Refusal("AMBIGUOUS_INPUT", message, `ids[${position}]`);
      }
      named.push(...found);
    }
    return { removed: await write(memory, { remove: [...named, ...(units ?? [])] }) };
  },

  languages: (_, { memory }) => languagesOf(memory),
  lookUp: (input, { memory }) => lookUp(memory, input),
  lookUpSource: ({ params, query }, { memory }) => lookUp(memory, { params: { ...params, text: query.source }, query }),
};
