import fc from "fast-check";
import { expect, test } from "vitest";
import { KeyStore } from "./key-store.js";
import { KeyTable } from "./key-table.js";
import { EXAMPLE_LIMIT } from "./lookup.js";

test("a table keeps every value while it grows, and while keys come and go", () => {
  const table = new KeyTable();
  const set = (key, value) => table.update(key, () => value);
  for (let i = 1; i <= 50_000; i++) {
    set(`w:${i}`, i);
    if (i % 3 === 0) set(`w:${i - 1}`, 0);
  }
  const wrong = Array.from({ length: 50_000 }, (_, at) => at + 1).filter(
    (i) => table.get(`w:${i}`) !== (i % 3 === 2 && i < 50_000 ? 0 : i),
  );
  expect(wrong).toEqual([]);
  expect(table.get("")).toBe(0);
});

test("after any adds and removes, a store answers as a scan of its entries does", () => {
  const KEYS = ["a", "b", "c", "d"];
  const change = fc.tuple(fc.nat(60), fc.subarray(KEYS), fc.nat(3));
  fc.assert(
    fc.property(fc.array(change, { maxLength: 200, size: "max" }), (changes) => {
      const store = new KeyStore();
      const entries = new Map();
      for (const [number, keys, length] of changes) {
        // Orders that differ only in their last digits must be told apart too.
        const identity = number.toString(16).padStart(24, "0");
        const old = entries.get(identity);
        if (old) store.remove(old);
        entries.delete(identity);
        if (keys.length === 0) continue;
        const entry = { identity, unit: { number }, order: `000${length}0${identity}`, keys, countedKeys: keys };
        store.add(entry);
        entries.set(identity, entry);
      }
      const sorted = [...entries.values()].sort((a, b) => (a.order < b.order ? -1 : 1));
      for (const key of KEYS) {
        const units = sorted.filter(({ keys }) => keys.includes(key)).map(({ unit }) => unit);
        expect(store.examples(key)).toEqual({ count: units.length, units: units.slice(0, EXAMPLE_LIMIT) });
        expect(store.count(key)).toBe(units.length);
      }
      const scoreOf = ({ keys }) => keys.reduce((sum, key) => sum + KEYS.indexOf(key) + 1, 0);
      const best = sorted.toSorted((a, b) => scoreOf(b) - scoreOf(a)).slice(0, 5);
      const weights = KEYS.map((key, at) => ({ key, weight: at + 1 }));
      expect(store.search(weights, 5)).toEqual(best.map(({ unit }) => unit));
      expect(store.units()).toEqual(Array.from(entries.values(), ({ unit }) => unit));
    }),
  );
});
