import type { Items } from "./load.js";
import type { Model, Store } from "./store.js";
import type { LoadOptions, LoadResult, OpenOptions, RebuildOptions } from "./types.js";

/** The methods that an index and a memory share. A write is durable and searchable once its promise resolves. */
export abstract class Collection<Item, Options> implements AsyncIterable<Item> {
  readonly #store: Store<Item, Model<Item>>;

  protected constructor(store: Store<Item, Model<Item>>) {
    this.#store = store;
  }

  /** The first node's URL and the name, without credentials. */
  get location(): string {
    return this.#store.connection.location;
  }

  /** Checks now that the index is there and made with these models, as first use would. Gives the options in force. */
  async open(options?: OpenOptions): Promise<Options> {
    return (await this.#store.open(options)).model.options as Options;
  }

  exists(): Promise<boolean> {
    return this.#store.exists();
  }

  size(): Promise<number> {
    return this.#store.size();
  }

  /** In no order. One that is changed meanwhile may be left out. */
  [Symbol.asyncIterator](): AsyncGenerator<Item> {
    return this.#store.items();
  }

  /** Adds or replaces one, as the embedded class does. It creates the index if there is none. */
  add(item: Item): Promise<void> {
    return this.#store.add(item);
  }

  /**
   * As `add` for each, streaming. A load that failed can be run again. Without `onFailure`, an array is checked first,
   * and one invalid item means that none is added.
   */
  addAll(items: Items<Item>, options?: LoadOptions): Promise<LoadResult> {
    return this.#store.addAll(items, options);
  }

  /** Makes the index again from its own records, with these models and options. Others may go on using it meanwhile. */
  rebuild(options?: RebuildOptions): Promise<{ size: number }> {
    return this.#store.rebuild(options);
  }

  /** Closes the connections, once their requests have ended. A later call opens new ones. */
  close(): Promise<void> {
    return this.#store.connection.close();
  }
}
