import { assertOptions, describeValue, rule, SamesenseError } from "@samesense/core";
import {
  aliasesOf,
  createIndex,
  type Description,
  describeIndex,
  FORMAT,
  type Label,
  type Layout,
  modelsAlias,
} from "./catalog.js";
import { Connection, sleep } from "./connection.js";
import { type Document, fingerprintOf } from "./documents.js";
import { Fault } from "./faults.js";
import { type Destination, type DocumentMaker, type Items, load } from "./load.js";
import { countDocuments } from "./reading.js";
import { Rebuild } from "./rebuild.js";
import { itemsIn, scan } from "./scan.js";
import type { Settings } from "./settings.node.js";
import type { LoadOptions, LoadResult, OpenOptions, RebuildOptions } from "./types.js";
import { applyChanges, refreshIndex } from "./writing.js";

/** The stages of a search or of a memory, for one set of options. */
export interface Model<Item> extends DocumentMaker<Item> {
  readonly options: object;
  readonly vectors?: Label["vectors"];
  fingerprint(): string;
  check(item: Item, name: string): void;
}

export interface Schema<Of> {
  kind: Label["kind"];
  /** What errors call an item. */
  noun: string;
  /** The caller's options over the stored ones, if there are any. */
  modelFor(stored: object | undefined, location: string, storedVectors?: string): Of;
}

export interface Session<Of> {
  model: Of;
  alias: string;
  hasKnn: boolean;
}

const KIND_NAMES = { index: "a search index", memory: "a translation memory" };
const OPEN_DELAYS_MS = [0, 0, 200, 1000, 3000];
const PROGRESS_RULES = { onProgress: rule.function };

/** Why an index cannot be used as it is with a model, and what to do. */
function stalenessOf(found: Description, model: Model<never>): string | undefined {
  if (found.format < FORMAT) return "by an earlier samesense. Migrate it, with every record";
  if (found.vectors?.name !== model.vectors?.name) {
    return `with ${found.vectors?.name} vectors, not ${model.vectors?.name} ones. Change the neural option to use its own, or rebuild it with these`;
  }
  if (fingerprintOf(model) === found.fingerprint) return undefined;
  return JSON.stringify(model.options) === found.options
    ? "with other models. Rebuild it from its own records"
    : "with another vocabulary or ignore list. Leave those options out to use its own, or rebuild it with them";
}

/** What an index and a memory share: one aliased index in a cluster, made with known models. */
export class Store<Item, Of extends Model<Item>> {
  readonly connection: Connection;
  readonly #settings: Settings;
  readonly #schema: Schema<Of>;
  #session: Session<Of> | undefined;

  constructor(settings: Settings, schema: Schema<Of>) {
    this.connection = new Connection(settings);
    this.#settings = settings;
    this.#schema = schema;
  }

  async exists(): Promise<boolean> {
    return (await this.#describe()) !== undefined;
  }

  async open(options?: OpenOptions): Promise<Session<Of>> {
    assertOptions(options, { create: rule.boolean });
    const { location } = this.connection;
    const found = (await this.#describe()) ?? (options?.create ? await this.#create() : undefined);
    if (!found) throw this.connection.fault("missing");
    const model = this.#schema.modelFor(JSON.parse(found.options), location, found.vectors?.name);
    const staleness = stalenessOf(found, model);
    if (staleness) {
      const message = `${location} was made ${staleness}: run "samesense rebuild", or call rebuild().`;
      throw new SamesenseError("STALE_INDEX", message);
    }
    this.#session = { model, alias: modelsAlias(this.#settings.name, found.fingerprint), hasKnn: found.hasKnn };
    return this.#session;
  }

  /** Runs `work`, and again if the index was replaced meanwhile. Its nodes do not all learn of that at once. */
  async use<Result>(work: (session: Session<Of>) => Promise<Result>, options?: OpenOptions): Promise<Result> {
    for (const delay of OPEN_DELAYS_MS) {
      if (delay > 0) await sleep(delay);
      const session = this.#session ?? (await this.open(options));
      try {
        return await work(session);
      } catch (error) {
        if (!Fault.is(error, "missing")) throw error;
        this.#session = undefined;
      }
    }
    throw this.connection.fault("refused", 'an alias of the index is gone; "samesense rebuild" restores it');
  }

  size(): Promise<number> {
    return this.use(({ alias }) => countDocuments(this.connection, alias));
  }

  /** Needs no models, so a stale index can still be exported. */
  async *items(): AsyncGenerator<Item> {
    yield* itemsIn<Item>(scan(this.connection, (await this.#describeExisting()).index));
  }

  async add(item: Item): Promise<void> {
    await this.#load([item], () => this.#schema.noun);
  }

  async addAll(items: Items<Item>, options?: LoadOptions): Promise<LoadResult> {
    assertOptions(options, { ...PROGRESS_RULES, onFailure: rule.function });
    const plural = `${this.#schema.noun}s`;
    if (typeof items !== "object" || !items || !(Symbol.iterator in items || Symbol.asyncIterator in items)) {
      const message = `${plural} must be an array or other iterable, but is ${describeValue(items)}.`;
      throw new SamesenseError("INVALID_INPUT", message);
    }
    return this.#load(items, (position) => `${plural}[${position}]`, options);
  }

  async rebuild(options?: RebuildOptions): Promise<{ size: number }> {
    assertOptions(options, PROGRESS_RULES);
    const source = await this.#describeExisting();
    const model = this.#schema.modelFor(JSON.parse(source.options), this.connection.location, source.vectors?.name);
    const target = this.#plan(crypto.randomUUID().slice(0, 8), model, source);
    const size = await new Rebuild(this.connection, this.#settings.name, source, target, model).run(options);
    this.#session = undefined;
    return { size };
  }

  async #load(items: Items<Item>, nameAt: (position: number) => string, options?: LoadOptions): Promise<LoadResult> {
    const { connection } = this;
    const { model } = this.#session ?? (await this.open({ create: true }));
    if (Array.isArray(items) && !options?.onFailure) {
      for (const [position, item] of items.entries()) model.check(item, nameAt(position));
    }
    const fingerprint = model.fingerprint();
    let hasWritten = false;
    const destination: Destination<Item> = {
      nameAt,
      maker: model,
      write: async (documents, refresh) => {
        // An index that is deleted in mid-load is not made again: the load would succeed without its first part.
        const options = { create: !hasWritten };
        hasWritten = true;
        return this.use(async (session) => {
          const remake = ({ json }: Document) =>
            session.model.documentOf(JSON.parse(JSON.parse(json).body), this.#schema.noun);
          const remade = () => session.model.run?.(() => documents.map(remake)) ?? documents.map(remake);
          const current = session.model.fingerprint() === fingerprint ? documents : await remade();
          return applyChanges(connection, session.alias, current, refresh);
        }, options);
      },
      refresh: () => this.use(({ alias }) => refreshIndex(connection, alias)),
    };
    return load(items, destination, options);
  }

  async #describe(): Promise<Description | undefined> {
    const found = await describeIndex(this.connection, this.#settings.name);
    const { kind } = this.#schema;
    if (!found || found.kind === kind) return found;
    const message = `${this.connection.location} is ${KIND_NAMES[found.kind]}, not ${KIND_NAMES[kind]}. Choose another name.`;
    throw new SamesenseError("INVALID_OPTION", message);
  }

  async #describeExisting(): Promise<Description> {
    const found = await this.#describe();
    if (!found) throw this.connection.fault("missing");
    return found;
  }

  /** Every client picks the same name, so of several that start together only one creates it. */
  async #create(): Promise<Description> {
    const model = this.#schema.modelFor(undefined, this.connection.location);
    const plan = this.#plan("first", model, { shards: 1, replicas: 1 });
    await createIndex(this.connection, plan, aliasesOf(this.#settings.name, plan.fingerprint));
    // The node that is asked next may not have heard of it yet.
    return this.connection.retrying(async () => {
      const found = await this.#describe();
      if (!found) throw this.connection.fault("busy", `${plan.index} exists, but has no alias`);
      return found;
    });
  }

  #plan(suffix: string, model: Of, defaults: Pick<Description, "shards" | "replicas">): Layout {
    const { name, shards = defaults.shards, replicas = defaults.replicas } = this.#settings;
    const label = {
      format: FORMAT,
      kind: this.#schema.kind,
      fingerprint: fingerprintOf(model),
      options: JSON.stringify(model.options),
      vectors: model.vectors,
    };
    return { index: `${name}.${suffix}`, shards, replicas, ...label };
  }
}
