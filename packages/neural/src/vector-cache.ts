/** Each half holds about 10,000 sentences. */
const HALF_BYTES = 16 * 2 ** 20;

/** The vectors of recent texts. When one half is full the other is dropped, less what was used since. */
export class VectorCache {
  #recent = new Map<string, Float32Array>();
  #older = new Map<string, Float32Array>();
  #bytes = 0;

  get(text: string): Float32Array | undefined {
    const older = this.#older.get(text);
    return this.#recent.get(text) ?? (older && this.#keep(text, older));
  }

  /** Gives the vector that is kept: the first, so that a text has one vector at a time. */
  add(text: string, vector: Float32Array): Float32Array {
    return this.get(text) ?? this.#keep(text, vector);
  }

  #keep(text: string, vector: Float32Array): Float32Array {
    if (this.#bytes > HALF_BYTES) [this.#older, this.#recent, this.#bytes] = [this.#recent, new Map(), 0];
    this.#bytes += 2 * text.length + vector.byteLength;
    // A copy, since a slice would keep its whole record alive.
    this.#recent.set(structuredClone(text), vector);
    return vector;
  }
}
