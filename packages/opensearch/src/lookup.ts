import {
  EXAMPLE_LIMIT,
  type Found,
  type Lookup,
  type TranslationUnit,
  type WeightedKey,
} from "@samesense/translation-memory";
import type { Connection } from "./connection.js";
import { type Answer, CACHED, type Search, searchAll, totalOf } from "./reading.js";

/** Well under `search.max_buckets` and `index.max_terms_count`. */
const KEYS_PER_COUNT = 5000;
const CACHED_CHARACTERS = 4_000_000;

const examplesOf = (key: string): Search => ({
  parameters: CACHED,
  body: {
    query: { bool: { filter: { term: { keys: key } } } },
    size: EXAMPLE_LIMIT,
    sort: ["order"],
    track_total_hits: true,
  },
});

/** Exact, since every shard has room to report every key. */
const countsOf = (keys: string[]): Search => ({
  parameters: CACHED,
  body: {
    query: { terms: { countedKeys: keys } },
    size: 0,
    track_total_hits: false,
    aggs: { counts: { terms: { field: "countedKeys", include: keys, size: keys.length, shard_size: keys.length } } },
  },
});

function bestByKeys(keys: readonly WeightedKey[], limit: number): Search {
  const should = keys.map(({ key, weight }) => ({
    constant_score: { filter: { term: { keys: key } }, boost: weight },
  }));
  const query = should.length > 0 ? { bool: { should, minimum_should_match: 1 } } : { match_none: {} };
  return { parameters: CACHED, body: { query, size: limit, sort: ["_score", "order"], track_total_hits: false } };
}

/** Answers the memory's questions from the cluster, one request a round. */
export class Finder {
  /** The stages keep their analysis of a unit by its object. The key is the whole unit, so none can go stale. */
  readonly #units = new Map<string, TranslationUnit>();
  #characters = 0;

  constructor(private readonly connection: Connection) {}

  async find(alias: string, { search, examples, counts }: Lookup): Promise<Found> {
    const searches = examples.map(examplesOf);
    for (let start = 0; start < counts.length; start += KEYS_PER_COUNT) {
      searches.push(countsOf(counts.slice(start, start + KEYS_PER_COUNT)));
    }
    if (search) searches.push(bestByKeys(search.keys, search.limit));
    const answers = await searchAll(this.connection, alias, searches);
    const buckets = answers.flatMap(({ aggregations }) => aggregations?.counts.buckets ?? []);
    const countByKey = new Map(buckets.map(({ key, doc_count }) => [key, doc_count]));
    return {
      candidates: search && this.#unitsIn(answers[answers.length - 1]),
      examples: examples.map((_, index) => ({ count: totalOf(answers[index]), units: this.#unitsIn(answers[index]) })),
      counts: counts.map((key) => countByKey.get(key) ?? 0),
    };
  }

  #unitsIn({ hits }: Answer): TranslationUnit[] {
    return hits.hits.map(({ _source: { body } }) => {
      let unit = this.#units.get(body);
      if (!unit) {
        if (this.#characters > CACHED_CHARACTERS) {
          this.#units.clear();
          this.#characters = 0;
        }
        unit = JSON.parse(body) as TranslationUnit;
        this.#units.set(body, unit);
        this.#characters += body.length;
      }
      return unit;
    });
  }
}
