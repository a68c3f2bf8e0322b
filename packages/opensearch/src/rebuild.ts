import { aliasesOf, createIndex, describeIndex, type Layout } from "./catalog.js";
import type { Connection } from "./connection.js";
import { Fault } from "./faults.js";
import { type Destination, type DocumentMaker, load } from "./load.js";
import { countDocuments, getDocuments } from "./reading.js";
import { itemsIn, scan } from "./scan.js";
import type { RebuildOptions } from "./types.js";
import { applyChanges, deleteDocuments, refreshIndex } from "./writing.js";

interface ShardStats {
  indices: Record<string, { shards: Record<string, { seq_no?: { global_checkpoint: number } }[]> }>;
}

/**
 * Copies an index into a new one while it stays in use:
 *
 * 1. Copy everything, then what was written meanwhile, as told by each shard's sequence numbers.
 * 2. Close the source to writes, which waits for those under way, and copy the last of them. Writers wait and retry.
 * 3. In one atomic step, move the aliases and delete the source.
 *
 * A rebuild first discards the target of any other, which then cannot finish. That also clears up after a killed one.
 */
export class Rebuild<Item> {
  /** Writing through an alias keeps a discarded target from being created again. */
  readonly #draft: string;
  /** For each shard of the source, the last sequence number up to which all is copied. */
  #copied: number[] = [];
  #hasBlocked = false;

  constructor(
    private readonly connection: Connection,
    private readonly name: string,
    private readonly source: Layout,
    private readonly target: Layout,
    private readonly maker: DocumentMaker<Item>,
  ) {
    this.#draft = `${target.index}.draft`;
  }

  /** Returns the number of documents. */
  async run({ onProgress }: RebuildOptions = {}): Promise<number> {
    const { connection, source, target } = this;
    const total = await countDocuments(connection, source.index);
    // The target must be as safe as the source is now, though the cluster may be too small for all its replicas.
    const copies = Math.min(target.replicas + 1, ...(await this.#shardCopies()).map(({ length }) => length || 1));
    await createIndex(connection, target, [{ alias: this.#draft }], copies);
    let size: number | undefined;
    try {
      await this.#discardOthers();
      await this.#copyChanges((done) => onProgress?.({ done: Math.min(done, total), total }));
      await this.#catchUp();
      await this.#blockWrites();
      size = await this.#catchUp();
      if (size === undefined)
        throw connection.fault("refused", "the rebuilt index differs in size, so the old one stays");
      await this.#switchOver();
    } catch (error) {
      const current = await this.#abandon();
      // Only the answer to the switch was lost.
      if (current === target.index && size !== undefined) return size;
      if (!Fault.is(error, "missing") || current === undefined) throw error;
      throw new Fault("refused", `Another rebuild of ${connection.location} took over from this one. Nothing is lost.`);
    }
    return size;
  }

  async #shardCopies() {
    const { index, shards } = this.source;
    const querystring = { level: "shards" };
    const stats = await this.connection.request<ShardStats>({
      method: "GET",
      path: `/${index}/_stats/docs`,
      querystring,
    });
    return Array.from({ length: shards }, (_, shard) => stats.indices[index]?.shards[shard] ?? []);
  }

  async #copyChanges(onProgress?: (done: number) => void): Promise<void> {
    const { connection, source } = this;
    // Read before the refresh, so that every copy of a shard shows all up to its checkpoint.
    const checkpoints = (await this.#shardCopies()).map((copies) =>
      Math.max(-1, ...copies.map(({ seq_no }) => seq_no?.global_checkpoint ?? -1)),
    );
    await refreshIndex(connection, source.index);
    const copied = this.#copied;
    async function* changes() {
      for (let shard = 0; shard < source.shards; shard++) {
        yield* scan(connection, source.index, { shard, filter: { range: { _seq_no: { gt: copied[shard] ?? -1 } } } });
      }
    }
    const destination: Destination<Item> = {
      nameAt: () => "A stored item",
      maker: this.maker,
      write: (documents, refresh) => applyChanges(connection, this.#draft, documents, refresh),
      refresh: () => refreshIndex(connection, this.#draft),
    };
    await load(itemsIn<Item>(changes()), destination, { onProgress: ({ done }) => onProgress?.(done) });
    this.#copied = checkpoints;
  }

  /** Returns the size, if both indexes then have the same. */
  async #catchUp(): Promise<number | undefined> {
    const { connection, source } = this;
    await this.#copyChanges();
    const size = await countDocuments(connection, source.index);
    // A deletion leaves no trace but the count.
    if ((await countDocuments(connection, this.#draft)) > size) {
      for await (const page of scan(connection, this.#draft, { idsOnly: true })) {
        const ids = page.map(({ _id }) => _id);
        const originals = await getDocuments(connection, source.index, ids, false);
        const gone = ids.filter((_, index) => !originals[index].found);
        await deleteDocuments(connection, this.#draft, gone, false);
      }
      await refreshIndex(connection, this.#draft);
    }
    return (await countDocuments(connection, this.#draft)) === size ? size : undefined;
  }

  async #blockWrites(): Promise<void> {
    this.#hasBlocked = true;
    // Sent once: a repeat finds the block in place, and returns without waiting for the writes under way.
    const { acknowledged, indices } = await this.connection.send<{
      acknowledged: boolean;
      indices: { blocked?: boolean }[];
    }>({
      method: "PUT",
      path: `/${this.source.index}/_block/write`,
    });
    if (!acknowledged || !indices.every(({ blocked }) => blocked)) throw this.connection.fault("shard");
  }

  #switchOver(): Promise<unknown> {
    const { index, fingerprint } = this.target;
    return this.#changeAliases([
      ...aliasesOf(this.name, fingerprint).map((alias) => ({ add: { index, ...alias } })),
      { remove: { index, alias: this.#draft } },
      { remove_index: { index: this.source.index } },
    ]);
  }

  async #discardOthers(): Promise<void> {
    const drafts = await this.connection.request<object>({ method: "GET", path: `/_alias/${this.name}.*.draft` });
    for (const index of Object.keys(drafts)) if (index !== this.target.index) await this.#discard(index);
  }

  /** Naming the source in the same atomic step makes this fail once the index has taken the source's place. */
  #discard(index: string): Promise<unknown> {
    const [alias] = aliasesOf(this.name, this.source.fingerprint);
    return this.#changeAliases([{ add: { index: this.source.index, ...alias } }, { remove_index: { index } }]);
  }

  /** Undoes what it can, and returns the index that the name now stands for. The next rebuild clears up the rest. */
  async #abandon(): Promise<string | undefined> {
    const { connection, name, source, target } = this;
    try {
      // This throws if another rebuild has taken over, and the block may then be that one's.
      await this.#discard(target.index);
      const body = { "index.blocks.write": null };
      if (this.#hasBlocked) await connection.request({ method: "PUT", path: `/${source.index}/_settings`, body });
      return source.index;
    } catch {
      return (await describeIndex(connection, name).catch(() => undefined))?.index;
    }
  }

  #changeAliases(actions: object[]): Promise<unknown> {
    return this.connection.request({ method: "POST", path: "/_aliases", body: { actions } });
  }
}
