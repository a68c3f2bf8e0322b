/** Memoises a function of an object, as core's `memoize` does of a string: at most `capacity` results are kept. */
export function memoizeByObject<Key extends object, Value>(capacity: number, compute: (key: Key) => Value) {
  let recent = new WeakMap<Key, Value>();
  let older = new WeakMap<Key, Value>();
  let size = 0;
  return (key: Key): Value => {
    const known = recent.get(key);
    if (known !== undefined) return known;
    const value = older.get(key) ?? compute(key);
    if (++size > capacity / 2) [older, recent, size] = [recent, new WeakMap(), 1];
    recent.set(key, value);
    return value;
  };
}
