import { type IntLists, withRoom } from "./lists.js";

/** Past this share of new lists, sorting them all afresh is quicker than appending, and leaves no gaps. */
const REBUILD_SHARE = 0.25;

/** For each term, the ascending numbers of the lists that hold it: `counts[term]` of `pool`, from `starts[term]`. */
export class Postings {
  pool: Int32Array = new Int32Array(0);
  starts: Int32Array = new Int32Array(0);
  counts: Int32Array = new Int32Array(0);
  #capacities: Int32Array = new Int32Array(0);
  #poolEnd = 0;
  #listCount = 0;
  #listCountAtRebuild = 0;

  /** Takes in the lists that were added since the last call. */
  update(lists: IntLists, termCount: number): void {
    if (lists.count === this.#listCount) return;
    if (lists.count > this.#listCountAtRebuild * (1 + REBUILD_SHARE)) this.#layOut(lists, termCount);
    this.starts = withRoom(this.starts, termCount);
    this.counts = withRoom(this.counts, termCount);
    this.#capacities = withRoom(this.#capacities, termCount);
    const { starts, counts } = this;
    const capacities = this.#capacities;
    const terms = lists.values.items;
    const bounds = lists.bounds.items;
    for (let list = this.#listCount; list < lists.count; list++) {
      for (let at = bounds[list]; at < bounds[list + 1]; at++) {
        const term = terms[at];
        if (counts[term] === capacities[term]) this.#moveToEnd(term);
        this.pool[starts[term] + counts[term]++] = list;
      }
    }
    this.#listCount = lists.count;
  }

  /** Empties the pool, with exactly the room that each term needs. */
  #layOut(lists: IntLists, termCount: number): void {
    const capacities = new Int32Array(termCount);
    const { items, length } = lists.values;
    for (let at = 0; at < length; at++) capacities[items[at]]++;
    this.starts = new Int32Array(termCount);
    for (let term = 1; term < termCount; term++) this.starts[term] = this.starts[term - 1] + capacities[term - 1];
    this.pool = new Int32Array(length);
    this.counts = new Int32Array(termCount);
    this.#capacities = capacities;
    this.#poolEnd = length;
    this.#listCount = 0;
    this.#listCountAtRebuild = lists.count;
  }

  #moveToEnd(term: number): void {
    const capacity = Math.ceil(this.counts[term] * 1.5) + 2;
    this.pool = withRoom(this.pool, this.#poolEnd + capacity);
    this.pool.copyWithin(this.#poolEnd, this.starts[term], this.starts[term] + this.counts[term]);
    this.starts[term] = this.#poolEnd;
    this.#capacities[term] = capacity;
    this.#poolEnd += capacity;
  }
}
