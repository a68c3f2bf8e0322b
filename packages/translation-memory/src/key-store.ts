import type { TranslationUnit } from "@samesense/core";
import { EXAMPLE_LIMIT, type Examples, type WeightedKey } from "./lookup.js";
import type { UnitEntry } from "./units.js";

/** As many digits of an order as a number holds exactly. */
const RANK_DIGITS = 12;

/**
 * The embedded store: the units, in the order in which they were last added, and the answers about their keys. A unit
 * is known by its slot, so that lists are compared and summed without reading the units.
 */
export class KeyStore {
  readonly #slots = new Map<string, number>();
  readonly #freeSlots: number[] = [];
  readonly #units: (TranslationUnit | undefined)[] = [];
  readonly #orders: string[] = [];
  readonly #ranks: number[] = [];
  /** Each slot's sum of weights during a search, and otherwise 0. */
  readonly #scores: number[] = [];
  /** Most keys have one slot. Of several, the first `EXAMPLE_LIMIT` are the least, in order, and the rest in any order. */
  readonly #lists = new Map<string, number | number[]>();
  readonly #counts = new Map<string, number>();

  get size(): number {
    return this.#slots.size;
  }

  units(): TranslationUnit[] {
    return this.#unitsAt([...this.#slots.values()]);
  }

  unit(identity: string): TranslationUnit | undefined {
    const slot = this.#slots.get(identity);
    return slot === undefined ? undefined : this.#units[slot];
  }

  /** Its identity must be new. */
  add({ identity, unit, order, keys, countedKeys }: UnitEntry): void {
    const slot = this.#freeSlots.pop() ?? this.#units.length;
    this.#slots.set(identity, slot);
    this.#units[slot] = unit;
    this.#orders[slot] = order;
    this.#ranks[slot] = Number.parseInt(order.slice(0, RANK_DIGITS), 16);
    this.#scores[slot] = 0;
    for (const key of countedKeys) this.#counts.set(key, (this.#counts.get(key) ?? 0) + 1);
    for (const key of keys) {
      let list = this.#lists.get(key);
      if (list === undefined) this.#lists.set(key, slot);
      else {
        if (typeof list === "number") {
          list = [list];
          this.#lists.set(key, list);
        }
        this.#settle(list, list.push(slot) - 1);
      }
    }
  }

  remove({ identity, keys, countedKeys }: UnitEntry): void {
    const slot = this.#slots.get(identity) as number;
    this.#slots.delete(identity);
    this.#units[slot] = undefined;
    this.#freeSlots.push(slot);
    for (const key of countedKeys) {
      const count = (this.#counts.get(key) ?? 0) - 1;
      if (count > 0) this.#counts.set(key, count);
      else this.#counts.delete(key);
    }
    for (const key of keys) {
      const list = this.#listOf(key);
      const index = list.indexOf(slot);
      list.splice(index, 1);
      if (list.length === 0) this.#lists.delete(key);
      for (let next = EXAMPLE_LIMIT; index < EXAMPLE_LIMIT && next < list.length; next++) this.#settle(list, next);
    }
  }

  examples(key: string): Examples {
    const list = this.#listOf(key);
    return { count: list.length, units: this.#unitsAt(list, EXAMPLE_LIMIT) };
  }

  count(key: string): number {
    return this.#counts.get(key) ?? 0;
  }

  unitsWith(key: string): TranslationUnit[] {
    return this.#unitsAt(this.#listOf(key));
  }

  search(keys: readonly WeightedKey[], limit: number): TranslationUnit[] {
    const scores = this.#scores;
    const found: number[] = [];
    for (const { key, weight } of keys) {
      for (const slot of this.#listOf(key)) {
        if (scores[slot] === 0) found.push(slot);
        scores[slot] += weight;
      }
    }
    const best: number[] = [];
    for (const slot of found) {
      let place = best.length;
      while (place > 0 && this.#outranks(slot, best[place - 1])) place--;
      if (place === limit) continue;
      for (let at = Math.min(best.length, limit - 1); at > place; at--) best[at] = best[at - 1];
      best[place] = slot;
    }
    for (const slot of found) scores[slot] = 0;
    return this.#unitsAt(best);
  }

  #listOf(key: string): number[] {
    const list = this.#lists.get(key) ?? [];
    return typeof list === "number" ? [list] : list;
  }

  #unitsAt(slots: readonly number[], limit = slots.length): TranslationUnit[] {
    const units: TranslationUnit[] = [];
    for (let at = 0; at < slots.length && at < limit; at++) units.push(this.#units[slots[at]] as TranslationUnit);
    return units;
  }

  #precedes(a: number, b: number): boolean {
    const ranks = this.#ranks;
    return ranks[a] === ranks[b] ? this.#orders[a] < this.#orders[b] : ranks[a] < ranks[b];
  }

  #outranks(a: number, b: number): boolean {
    const scores = this.#scores;
    return scores[a] === scores[b] ? this.#precedes(a, b) : scores[a] > scores[b];
  }

  /** Moves a slot into the ordered head of its list, if it belongs there. */
  #settle(list: number[], index: number): void {
    const slot = list[index];
    let at = index;
    for (let above = Math.min(index, EXAMPLE_LIMIT) - 1; above >= 0 && this.#precedes(slot, list[above]); at = above--) {
      list[at] = list[above];
    }
    list[at] = slot;
  }
}
