import type { TranslationUnit } from "@samesense/core";
import { EXAMPLE_LIMIT, type Examples, type WeightedKey } from "./lookup.js";
import type { UnitEntry } from "./units.js";

interface Member extends Pick<UnitEntry, "unit" | "order"> {
  /** Its sum of weights during a search, and otherwise 0. */
  score: number;
}

/** The embedded store: the units, in the order in which they were last added, and the answers about their keys. */
export class KeyStore {
  readonly #members = new Map<string, Member>();
  /** The first `EXAMPLE_LIMIT` of each list are its least, in order. The rest are in any order. */
  readonly #lists = new Map<string, Member[]>();
  readonly #counts = new Map<string, number>();

  get size(): number {
    return this.#members.size;
  }

  units(): TranslationUnit[] {
    return Array.from(this.#members.values(), ({ unit }) => unit);
  }

  unit(identity: string): TranslationUnit | undefined {
    return this.#members.get(identity)?.unit;
  }

  /** Its identity must be new. */
  add({ identity, unit, order, keys, countedKeys }: UnitEntry): void {
    const member = { unit, order, score: 0 };
    this.#members.set(identity, member);
    for (const key of countedKeys) this.#counts.set(key, (this.#counts.get(key) ?? 0) + 1);
    for (const key of keys) {
      const list = this.#lists.get(key);
      if (list) settle(list, list.push(member) - 1);
      else this.#lists.set(key, [member]);
    }
  }

  remove({ identity, keys, countedKeys }: UnitEntry): void {
    const member = this.#members.get(identity) as Member;
    this.#members.delete(identity);
    for (const key of countedKeys) {
      const count = (this.#counts.get(key) ?? 0) - 1;
      if (count > 0) this.#counts.set(key, count);
      else this.#counts.delete(key);
    }
    for (const key of keys) {
      const list = this.#lists.get(key) as Member[];
      const index = list.indexOf(member);
      list.splice(index, 1);
      if (list.length === 0) this.#lists.delete(key);
      for (let next = EXAMPLE_LIMIT; index < EXAMPLE_LIMIT && next < list.length; next++) settle(list, next);
    }
  }

  examples(key: string): Examples {
    const list = this.#lists.get(key) ?? [];
    const units: TranslationUnit[] = [];
    for (let index = 0; index < list.length && index < EXAMPLE_LIMIT; index++) units.push(list[index].unit);
    return { count: list.length, units };
  }

  count(key: string): number {
    return this.#counts.get(key) ?? 0;
  }

  unitsWith(key: string): TranslationUnit[] {
    return this.#lists.get(key)?.map(({ unit }) => unit) ?? [];
  }

  search(keys: readonly WeightedKey[], limit: number): TranslationUnit[] {
    const found: Member[] = [];
    for (const { key, weight } of keys) {
      for (const member of this.#lists.get(key) ?? []) {
        if (member.score === 0) found.push(member);
        member.score += weight;
      }
    }
    const best: Member[] = [];
    for (const member of found) {
      let place = best.length;
      while (place > 0 && outranks(member, best[place - 1])) place--;
      if (place === limit) continue;
      best.splice(place, 0, member);
      if (best.length > limit) best.pop();
    }
    for (const member of found) member.score = 0;
    return best.map(({ unit }) => unit);
  }
}

const outranks = (a: Member, b: Member) => a.score > b.score || (a.score === b.score && a.order < b.order);

/** Moves a member into the ordered head of its list, if it belongs there. */
function settle(list: Member[], index: number): void {
  const member = list[index];
  let at = index;
  for (let above = Math.min(index, EXAMPLE_LIMIT) - 1; above >= 0 && member.order < list[above].order; at = above--) {
    list[at] = list[above];
  }
  list[at] = member;
}
