const FIRST_CAPACITY = 64;
/** A cell is the two halves of a key's hash, and its value. The first half is 0 only where a cell was never used. */
const CELL = 3;

/**
 * A whole number for each key, and 0 for any that has none. Keys are known by 63 bits of hash and are not kept, so
 * finding one reads a single place in memory, where a `Map` reads several.
 */
export class KeyTable {
  #cells = new Int32Array(CELL * FIRST_CAPACITY);
  #usedCount = 0;
  /** The hash that was last looked for. */
  readonly #hash = new Int32Array(2);

  get(key: string): number {
    return this.#cells[this.#find(key) + 2];
  }

  /** Replaces the key's value by what `change` makes of it. */
  update<Argument>(key: string, change: (value: number, argument: Argument) => number, argument: Argument): void {
    const at = this.#find(key);
    const cells = this.#cells;
    if (cells[at] === 0) this.#use(at);
    cells[at + 2] = change(cells[at + 2], argument);
    if (2 * CELL * this.#usedCount > cells.length) this.#grow();
  }

  #find(key: string): number {
    let high = 0x811c9dc5 | 0;
    let low = 0x2545f491;
    for (let i = 0; i < key.length; i++) {
      const unit = key.charCodeAt(i);
      high = Math.imul(high ^ unit, 0x01000193);
      high ^= high >>> 13;
      low = Math.imul(low ^ unit, 0x9e3779b1);
      low ^= low >>> 15;
    }
    this.#hash[0] = high | 1;
    this.#hash[1] = low;
    return this.#probe();
  }

  /** The cell that has the last hash, or else the unused one that it would take. */
  #probe(): number {
    const cells = this.#cells;
    let at = CELL * (this.#hash[1] & (cells.length / CELL - 1));
    while (cells[at] !== 0 && (cells[at] !== this.#hash[0] || cells[at + 1] !== this.#hash[1]))
      at = (at + CELL) % cells.length;
    return at;
  }

  #use(at: number): void {
    this.#cells[at] = this.#hash[0];
    this.#cells[at + 1] = this.#hash[1];
    this.#usedCount++;
  }

  /** Keys whose value is back at 0 are left behind. */
  #grow(): void {
    const old = this.#cells;
    let count = 0;
    for (let from = 0; from < old.length; from += CELL) if (old[from + 2] !== 0) count++;
    this.#cells = new Int32Array(CELL * 2 ** Math.ceil(Math.log2(Math.max(FIRST_CAPACITY, 3 * count))));
    this.#usedCount = 0;
    for (let from = 0; from < old.length; from += CELL) {
      if (old[from + 2] === 0) continue;
      this.#hash[0] = old[from];
      this.#hash[1] = old[from + 1];
      const at = this.#probe();
      this.#use(at);
      this.#cells[at + 2] = old[from + 2];
    }
  }
}
