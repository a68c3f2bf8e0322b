import {
  assertRecord,
  type Hit,
  type IndexOptions,
  type ProgressOptions,
  resolveSearchOptions,
  type SearchIndex,
  type SearchOptions,
  type SearchRecord,
} from "@samesense/search";
import type { Comparable } from "@samesense/similarity";
import type { NeuralEngine } from "./types.js";

/** A `SearchIndex` of a transformer's vectors. What needs a new vector is asynchronous. */
export class NeuralIndex<Data = unknown> implements Iterable<SearchRecord<Data>> {
  readonly #index: SearchIndex<Data>;
  readonly #engine: NeuralEngine;

  constructor(index: SearchIndex<Data>, engine: NeuralEngine) {
    this.#index = index;
    this.#engine = engine;
  }

  get options(): IndexOptions {
    return this.#index.options;
  }

  get size(): number {
    return this.#index.size;
  }

  has(id: string): boolean {
    return this.#index.has(id);
  }

  get(id: string): SearchRecord<Data> | undefined {
    return this.#index.get(id);
  }

  [Symbol.iterator](): Iterator<SearchRecord<Data>> {
    return this.#index[Symbol.iterator]();
  }

  async add(record: SearchRecord<Data>): Promise<void> {
    assertRecord(record);
    await this.addAll([record]);
  }

  /** Much quicker than `add` for each. If any record is invalid, the error names it and none is added. */
  addAll(records: Iterable<SearchRecord<Data>>, options?: ProgressOptions): Promise<void> {
    return this.#index.addAllInParallel(records, this.#engine.runTask, options);
  }

  remove(id: string): boolean {
    return this.#index.remove(id);
  }

  async search(query: Comparable, options?: SearchOptions): Promise<Hit<Data>[]> {
    resolveSearchOptions(options);
    const { stages } = this.#index;
    const document = stages.readQuery(query);
    // First and alone, or the candidates of a vector of zeros would be embedded too.
    await this.#engine.run(() => stages.embedQuery(document));
    return this.#engine.runSearch(() => this.#index.search(document, options));
  }

  /** With the vectors and the name of their kind. `openIndex` reads it. */
  toBytes(): Uint8Array {
    return this.#index.toBytes();
  }
}
