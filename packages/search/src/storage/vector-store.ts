import { withRoom } from "./lists.js";
import { distanceOf, distanceOf128, writeSigns } from "./signs.js";

/** Vectors, end to end. */
export interface VectorSections {
  vectors: Int8Array;
  signs: Int32Array;
  /** The square of each vector's length. */
  squares: Int32Array;
}

/** This many of the nearest by signs are measured in full, or as many times what is asked for. */
const MIN_SHORTLIST = 200;
const SHORTLIST_FACTOR = 6;
/** Many texts of one template are all equally near, and a few of them will do. */
const MAX_TIES = 500;
/** The first 128 signs say most: a vector that is this far past its share of the bound in them is not read further. */
const EARLY_MARGIN = 8;

const PAGE_VECTORS = 4096;

function dot(a: Int32Array, i: number, b: Int32Array, j: number, quads: number): number {
  let sum = 0;
  for (const end = i + quads; i < end; i++, j++) {
    const x = a[i];
    const y = b[j];
    const low = Math.imul((x << 24) >> 24, (y << 24) >> 24) + Math.imul((x << 16) >> 24, (y << 16) >> 24);
    sum = (sum + low + Math.imul((x << 8) >> 24, (y << 8) >> 24) + Math.imul(x >> 24, y >> 24)) | 0;
  }
  return sum;
}

/** Vectors of a byte a number, with a search for the nearest. */
export class VectorStore {
  count = 0;
  /** Four numbers to an integer. In pages, since growing one array would for a moment hold the vectors twice. */
  readonly #pages: Int32Array[] = [];
  #signs: Int32Array = new Int32Array(0);
  #squares: Int32Array = new Int32Array(0);
  #shortlist: Int32Array = new Int32Array(0);
  readonly #quadCount: number;
  readonly #signCount: number;

  constructor(readonly dimensions: number) {
    this.#quadCount = dimensions / 4;
    this.#signCount = dimensions / 32;
  }

  push(vector: Int8Array): void {
    const { count } = this;
    this.#makeRoom(count + 1);
    this.#write(vector, count);
    writeSigns(vector, this.#signs, count * this.#signCount);
    this.#squares[count] = this.#dot(count, this, count);
    this.count++;
  }

  /** Copies those from `first` up to `end`. */
  append({ vectors, signs, squares }: VectorSections, first: number, end: number): void {
    const { count, dimensions } = this;
    this.#makeRoom(count + end - first);
    this.#write(vectors.subarray(first * dimensions, end * dimensions), count);
    this.#signs.set(signs.subarray(first * this.#signCount, end * this.#signCount), count * this.#signCount);
    this.#squares.set(squares.subarray(first, end), count);
    this.count += end - first;
  }

  toSections(): VectorSections {
    const vectors = new Int8Array(this.count * this.dimensions);
    this.#pages.forEach(({ buffer }, page) => {
      const start = page * PAGE_VECTORS * this.dimensions;
      vectors.set(new Int8Array(buffer, 0, Math.min(PAGE_VECTORS * this.dimensions, vectors.length - start)), start);
    });
    return {
      vectors,
      signs: this.#signs.subarray(0, this.count * this.#signCount),
      squares: this.#squares.subarray(0, this.count),
    };
  }

  /** The cosine of one of these with the first of `query`'s. */
  cosine(index: number, query: VectorStore): number {
    const product = this.#dot(index, query, 0);
    return product / (Math.sqrt(this.#squares[index] * query.#squares[0]) || 1);
  }

  /** A list that nearly always holds the `limit` nearest to the first of `query`'s, among those that are accepted. */
  shortlist(query: VectorStore, limit: number, accepts: (index: number) => boolean): number[] {
    const wanted = Math.max(MIN_SHORTLIST, SHORTLIST_FACTOR * limit);
    const [signs, own, words] = [this.#signs, query.#signs, this.#signCount];
    const counts = new Int32Array(this.dimensions + 1);
    let kept = this.#shortlist;
    let [keptLength, within, bound] = [0, 0, this.dimensions];
    let earlyBound = bound;
    for (let index = 0, at = 0, { count } = this; index < count; index++, at += words) {
      const early = distanceOf128(signs, at, own, 0);
      if (early > earlyBound) continue;
      const distance = early + distanceOf(signs, at + 4, own, 4, words - 4);
      if (distance > bound || counts[distance] >= wanted + MAX_TIES || !accepts(index)) continue;
      if (keptLength + 2 > kept.length) kept = withRoom(kept, keptLength + 1024);
      kept[keptLength++] = index;
      kept[keptLength++] = distance;
      counts[distance]++;
      within++;
      while (within - counts[bound] >= wanted) within -= counts[bound--];
      earlyBound = Math.ceil((4 * bound) / words) + EARLY_MARGIN;
    }
    this.#shortlist = kept;
    const found: number[] = [];
    for (let at = 0; at < keptLength; at += 2) {
      // The early bound is tried again, so that the list does not depend on the order of the vectors.
      if (kept[at + 1] <= bound && distanceOf128(signs, kept[at] * words, own, 0) <= earlyBound) found.push(kept[at]);
    }
    return found;
  }

  #dot(index: number, other: VectorStore, otherIndex: number): number {
    const quads = this.#quadCount;
    const [page, otherPage] = [
      this.#pages[Math.floor(index / PAGE_VECTORS)],
      other.#pages[Math.floor(otherIndex / PAGE_VECTORS)],
    ];
    return dot(page, (index % PAGE_VECTORS) * quads, otherPage, (otherIndex % PAGE_VECTORS) * quads, quads);
  }

  #write(vectors: Int8Array, index: number): void {
    const { dimensions } = this;
    for (let from = 0; from < vectors.length; ) {
      const [page, place] = [Math.floor(index / PAGE_VECTORS), index % PAGE_VECTORS];
      const count = Math.min(PAGE_VECTORS - place, (vectors.length - from) / dimensions);
      const wanted = (page === 0 ? place + count : PAGE_VECTORS) * this.#quadCount;
      this.#pages[page] =
        page === 0
          ? withRoom(this.#pages[0] ?? new Int32Array(0), wanted)
          : (this.#pages[page] ?? new Int32Array(wanted));
      new Int8Array(this.#pages[page].buffer).set(
        vectors.subarray(from, from + count * dimensions),
        place * dimensions,
      );
      from += count * dimensions;
      index += count;
    }
  }

  #makeRoom(count: number): void {
    this.#signs = withRoom(this.#signs, count * this.#signCount);
    this.#squares = withRoom(this.#squares, count);
  }
}
