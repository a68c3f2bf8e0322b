import { wordKey } from "./digest.js";
import { EXAMPLE_LIMIT, type Search, type WeightedKey } from "./lookup.js";
import type { Token } from "./text/sentence.js";
import type { Query, Tools } from "./tools.js";

const SEARCH_DEPTH = 12;
/** A commoner key tells little, and leaving it out bounds the work of a look-up whatever the memory's size. */
const MAX_SEARCHED_COUNT = 1500;
const MAX_SEARCHED_KEYS = 500;
const RELATED_PER_WORD = 16;

/** The keys of words that may stand for the query's own. Their counts are not known, so each weighs as its word does. */
function relatedKeys(query: Query, words: readonly Token[], { lexicon }: Tools): WeightedKey[] {
  return words.flatMap((token) => {
    const weight = Math.round(0.6 * rarityOf(Math.max(EXAMPLE_LIMIT, lexicon.examples(token.storeKey).count)));
    return query
      .relatedTo(token)
      .slice(0, RELATED_PER_WORD)
      .map(({ parts }) => ({ key: wordKey(parts[0]), weight }));
  });
}

const rarityOf = (count: number) => Math.max(2, Math.round(10 * Math.log((8 * MAX_SEARCHED_COUNT) / count)));

/** What to ask a store for: the units with the most of `keys`, or with synonyms of the words `toExpand`. */
export function searchFor(
  query: Query,
  keys: readonly string[],
  limit: number,
  toExpand: readonly Token[],
  tools: Tools,
): Search {
  const weights = new Map(relatedKeys(query, toExpand, tools).map(({ key, weight }) => [key, weight]));
  for (const key of keys) {
    const { count } = tools.lexicon.examples(key);
    if (count > 0 && count <= MAX_SEARCHED_COUNT) weights.set(key, rarityOf(count));
    else weights.delete(key);
  }
  return {
    keys: Array.from(weights, ([key, weight]) => ({ key, weight })).slice(0, MAX_SEARCHED_KEYS),
    limit: Math.max(SEARCH_DEPTH, 2 * limit),
    expand: toExpand.length > 0,
    get query() {
      return query.sentence.document();
    },
  };
}
