import { type IntLists, withRoom } from "./lists.js";

export interface Entry {
  term: number;
  weight: number;
}

interface Use extends Entry {
  group: number;
  /** Another use of the same term, counted from 1, or 0. */
  next: number;
}

/** Scores lists of terms against groups of weighted terms: the sum, over groups, of the heaviest that a list holds. */
export class PlanScorer {
  /** For each term, its first use counted from 1. Zero between plans. */
  #firstUse: Int32Array = new Int32Array(0);
  #uses: Use[] = [];
  #heaviest: Int32Array = new Int32Array(0);
  /** For each group, the list that `#heaviest` speaks of. */
  #listOfGroup: Int32Array = new Int32Array(0);

  start(groups: readonly (readonly Entry[])[], termCount: number): void {
    this.#firstUse = withRoom(this.#firstUse, termCount);
    this.#heaviest = withRoom(this.#heaviest, groups.length);
    this.#listOfGroup = withRoom(this.#listOfGroup, groups.length).fill(-1, 0, groups.length);
    groups.forEach((entries, group) => {
      for (const { term, weight } of entries) {
        this.#firstUse[term] = this.#uses.push({ term, weight, group, next: this.#firstUse[term] });
      }
    });
  }

  /** Ask once for each list. */
  sumOf(lists: IntLists, list: number): number {
    const terms = lists.values.items;
    const firstUse = this.#firstUse;
    const heaviest = this.#heaviest;
    const listOfGroup = this.#listOfGroup;
    let sum = 0;
    for (let at = lists.bounds.items[list], end = lists.bounds.items[list + 1]; at < end; at++) {
      for (let use = firstUse[terms[at]]; use !== 0; ) {
        const { weight, group, next } = this.#uses[use - 1];
        const before = listOfGroup[group] === list ? heaviest[group] : 0;
        if (weight > before) {
          sum += weight - before;
          heaviest[group] = weight;
          listOfGroup[group] = list;
        }
        use = next;
      }
    }
    return sum;
  }

  finish(): void {
    for (const { term } of this.#uses) this.#firstUse[term] = 0;
    this.#uses = [];
  }
}
