import type { TranslationUnit } from "@samesense/core";
import { EXAMPLE_LIMIT, type Examples } from "./lookup.js";
import type { UnitEntry } from "./units.js";

type Member = Pick<UnitEntry, "identity" | "unit" | "order">;

const byOrder = (a: Member, b: Member) => (a.order < b.order ? -1 : 1);

/** The embedded store's answers about keys. */
export class KeyStore {
  readonly #members = new Map<string, Member>();
  /** The first `EXAMPLE_LIMIT` of each list are its least, in order. The rest are in any order. */
  readonly #lists = new Map<string, Member[]>();
  readonly #counts = new Map<string, number>();

  unit(identity: string): TranslationUnit | undefined {
    return this.#members.get(identity)?.unit;
  }

  /** Its identity must be new. */
  add({ identity, unit, order, keys, countedKeys }: UnitEntry): void {
    const member = { identity, unit, order };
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
    return { count: list.length, units: list.slice(0, EXAMPLE_LIMIT).map(({ unit }) => unit) };
  }

  count(key: string): number {
    return this.#counts.get(key) ?? 0;
  }

  identitiesWith(key: string): string[] {
    return this.#lists.get(key)?.map(({ identity }) => identity) ?? [];
  }
}

/** Moves a member into the ordered head of its list, if it belongs there. */
function settle(list: Member[], index: number): void {
  for (let at = index, above = Math.min(index, EXAMPLE_LIMIT) - 1; above >= 0; at = above--) {
    if (byOrder(list[above], list[at]) < 0) return;
    [list[above], list[at]] = [list[at], list[above]];
  }
}
