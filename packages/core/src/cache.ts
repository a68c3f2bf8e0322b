/** Longer keys are computed each time, so that the cache's memory is bounded as well as its count. */
const MAX_KEY_LENGTH = 64;

/** A copy to keep: V8 holds a long slice as a pointer into its parent, so a cached word would keep its whole text alive. */
export const detached = (text: string): string => (text.length < 13 ? text : [...text].join(""));

/**
 * A copy of a short word, at one byte a letter where that will do. One curly quote gives a whole text, and every slice
 * of it, two; those change case far more slowly, and have each pattern that meets them compiled a second time.
 */
export function compacted(word: string): string {
  const units = new Array<number>(word.length);
  for (let i = 0; i < word.length; i++) units[i] = word.charCodeAt(i);
  return String.fromCharCode(...units);
}

let capacityLimit = Infinity;

/**
 * Caps every cache of words in this thread at `capacity` results, for a little speed. Left alone, they go on filling
 * with rare words for a long time, which a process of many threads pays for many times.
 */
export function limitCaches(capacity: number): void {
  capacityLimit = capacity;
}

/** How many results a cache that wants `capacity` may hold. */
export const allowedCapacity = (capacity: number): number => Math.min(capacity, capacityLimit);

/**
 * Memoises a function of one short string, keeping at most `capacity` results. When half of them are new, the older
 * half is dropped, less what was used since: nearly least-recently-used, at the cost of a plain Map.
 */
export function memoize<Value>(capacity: number, compute: (key: string) => Value): (key: string) => Value {
  let recent = new Map<string, Value>();
  let older = new Map<string, Value>();
  return (key) => {
    if (key.length > MAX_KEY_LENGTH) return compute(key);
    const known = recent.get(key);
    if (known !== undefined || recent.has(key)) return known as Value;
    const ownKey = compacted(key);
    const value = older.has(key) ? (older.get(key) as Value) : compute(ownKey);
    if (recent.size >= allowedCapacity(capacity) / 2) {
      older = recent;
      recent = new Map();
    }
    recent.set(ownKey, value);
    return value;
  };
}

/** Runs `create` on first use and keeps the result, so that importing a module does no work. */
export function lazy<Value>(create: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= create());
}
