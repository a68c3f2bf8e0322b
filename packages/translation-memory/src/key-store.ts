import type { TranslationUnit } from "@samesense/core";
import { KeyTable } from "./key-table.js";
import { EXAMPLE_LIMIT, type Examples, type WeightedKey } from "./lookup.js";
import type { UnitEntry } from "./units.js";

/** As many digits of an order as a number holds exactly. */
const RANK_DIGITS = 12;

const plus = (count: number, change: number) => count + change;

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
  /** Most keys have one slot, which is held here plus 1. For several, this is minus the number of their list. */
  readonly #holders = new KeyTable();
  /** The first `EXAMPLE_LIMIT` slots of a list are its least, in order. The rest are in any order. */
  readonly #lists: number[][] = [[]];
  readonly #freeLists: number[] = [];
  readonly #counts = new KeyTable();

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
    for (const key of countedKeys) this.#counts.update(key, plus, 1);
    for (const key of keys) this.#holders.update(key, this.#withSlot, slot);
  }

  remove({ identity, keys, countedKeys }: UnitEntry): void {
    const slot = this.#slots.get(identity) as number;
    this.#slots.delete(identity);
    this.#units[slot] = undefined;
    this.#freeSlots.push(slot);
    for (const key of countedKeys) this.#counts.update(key, plus, -1);
    for (const key of keys) this.#holders.update(key, this.#withoutSlot, slot);
  }

  examples(key: string): Examples {
    const list = this.#listOf(key);
    return { count: list.length, units: this.#unitsAt(list, EXAMPLE_LIMIT) };
  }

  count(key: string): number {
    return this.#counts.get(key);
  }

  unitsWith(key: string): TranslationUnit[] {
    return this.#unitsAt(this.#listOf(key));
  }

  search(keys: readonly WeightedKey[], limit: number): TranslationUnit[] {
    const found: number[] = [];
    for (const { key, weight } of keys) this.#addWeight(this.#listOf(key), weight, found);
    return this.#unitsAt(this.#takeBest(found, limit));
  }

  #addWeight(slots: readonly number[], weight: number, found: number[]): void {
    const scores = this.#scores;
    for (let at = 0; at < slots.length; at++) {
      if (scores[slots[at]] === 0) found.push(slots[at]);
      scores[slots[at]] += weight;
    }
  }

  /** Also clears the scores. */
  #takeBest(found: readonly number[], limit: number): number[] {
    const scores = this.#scores;
    const best: number[] = [];
    let leastScore = 0;
    for (let at = 0; at < found.length; at++) {
      const slot = found[at];
      if (scores[slot] < leastScore) continue;
      let place = best.length;
      while (place > 0 && this.#outranks(slot, best[place - 1])) place--;
      if (place === limit) continue;
      for (let to = Math.min(best.length, limit - 1); to > place; to--) best[to] = best[to - 1];
      best[place] = slot;
      if (best.length === limit) leastScore = scores[best[limit - 1]];
    }
    for (let at = 0; at < found.length; at++) scores[found[at]] = 0;
    return best;
  }

  readonly #withSlot = (holder: number, slot: number): number => {
    if (holder === 0) return slot + 1;
    const number = holder < 0 ? -holder : (this.#freeLists.pop() ?? this.#lists.length);
    if (holder > 0) this.#lists[number] = [holder - 1];
    const list = this.#lists[number];
    this.#settle(list, list.push(slot) - 1);
    return -number;
  };

  readonly #withoutSlot = (holder: number, slot: number): number => {
    if (holder > 0) return 0;
    const list = this.#lists[-holder];
    const index = list.indexOf(slot);
    list.splice(index, 1);
    for (let next = EXAMPLE_LIMIT; index < EXAMPLE_LIMIT && next < list.length; next++) this.#settle(list, next);
    if (list.length > 0) return holder;
    this.#freeLists.push(-holder);
    return 0;
  };

  #listOf(key: string): readonly number[] {
    const holder = this.#holders.get(key);
    return holder > 0 ? [holder - 1] : this.#lists[Math.abs(holder)];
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
    for (
      let above = Math.min(index, EXAMPLE_LIMIT) - 1;
      above >= 0 && this.#precedes(slot, list[above]);
      at = above--
    ) {
      list[at] = list[above];
    }
    list[at] = slot;
  }
}
