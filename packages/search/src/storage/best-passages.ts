import { compareIds } from "../records.js";

export interface Found {
  passage: number;
  slot: number;
  score: number;
}

/** What a retrieval may return. */
export interface Scope {
  limit: number;
  /** The most passages of one record. */
  perRecord: number;
  /** Whether the record in a slot passes the filter, if there is one. */
  accepts?: (slot: number) => boolean;
}

/** The best passages, with few enough of each record. Ties go to the lower id, then to the earlier passage. */
export class BestPassages {
  /** No lower score can be among the best. Above 0, which is a removed passage's score. */
  cutoff = Number.MIN_VALUE;
  #found: Found[] = [];

  constructor(
    private readonly scope: Scope,
    private readonly ids: readonly string[],
  ) {}

  offer(found: Found): void {
    const { limit } = this.scope;
    if (found.score < this.cutoff) return;
    // Spares the sorting where many records have the same text.
    if (found.score === this.cutoff && this.ids[found.slot] > this.ids[this.#found[limit - 1].slot]) return;
    if (this.#found.push(found) > 2 * limit + 16) this.sorted();
  }

  sorted(): Found[] {
    const { ids } = this;
    const { limit, perRecord } = this.scope;
    const counts = new Map<number, number>();
    const ordered = this.#found.sort(
      (x, y) => y.score - x.score || compareIds(ids[x.slot], ids[y.slot]) || x.passage - y.passage,
    );
    this.#found = [];
    for (const found of ordered) {
      if (this.#found.length === limit) break;
      const count = counts.get(found.slot) ?? 0;
      if (count < perRecord) this.#found.push(found);
      counts.set(found.slot, count + 1);
    }
    if (this.#found.length === limit) this.cutoff = this.#found[limit - 1].score;
    return this.#found;
  }
}
