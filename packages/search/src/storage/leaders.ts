/** The items with the highest scores, in a heap with the lowest on top. Of equal ones the first offered stays. */
export class Leaders {
  readonly items: number[] = [];
  /** Offer only what scores above this. */
  cutoff = 0;
  readonly #scores: number[] = [];

  constructor(private readonly limit: number) {}

  offer(item: number, score: number): void {
    const { items, limit } = this;
    const scores = this.#scores;
    let at = items.length < limit ? items.length : 0;
    const moveFrom = (from: number) => {
      items[at] = items[from];
      scores[at] = scores[from];
      at = from;
    };
    if (items.length < limit) {
      while (at > 0 && scores[(at - 1) >> 1] > score) moveFrom((at - 1) >> 1);
    } else {
      for (let child = 1; child < limit; child = 2 * at + 1) {
        if (child + 1 < limit && scores[child + 1] < scores[child]) child++;
        if (scores[child] >= score) break;
        moveFrom(child);
      }
    }
    items[at] = item;
    scores[at] = score;
    if (items.length === limit) this.cutoff = scores[0];
  }
}
