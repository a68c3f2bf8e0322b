import { availableParallelism } from "node:os";
import type { IndexOptions } from "@samesense/search";
import pLimit from "p-limit";
import type { JobName, Route } from "../api/routes.js";
import { DEFAULT_QUEUE_LIMIT, DEFAULT_TIMEOUT_MS } from "../limits.js";
import { ModelThread } from "../neural/model-thread.js";
import type { ServerOptions } from "../options.js";
import { optionError, Refusal } from "../refusal.js";
import { type Claim, claimFile } from "../storage/claim.js";
import { placesInCluster } from "../storage/cluster.js";
import type { Place, Places, StoreKind } from "../storage/store.js";
import { expectedMsOf, LARGE_MS } from "./effort.js";
import { busy, type Json, Lane, type Task } from "./lane.js";

// Through the package's root, so that it holds from src/ as well as from dist/.
const WORKER = new URL("../../dist/work/worker.js", import.meta.url);
const KINDS = ["index", "memory"] as const;
const MAX_DEFAULT_THREADS = 4;

const SAVING_COMMANDS = { index: "samesense index", memory: "samesense memory import" };

function whyReadOnly(kind: StoreKind, place: Place): string | undefined {
  if (place.type === "copy") {
    return `This ${kind} is served read-only, since the server never rewrites source files. Save it with "${SAVING_COMMANDS[kind]}", and serve the saved file.`;
  }
  return place.type === "file" && !place.isWritable ? `The ${kind}'s file or folder is read-only.` : undefined;
}

/** Large reads have workers of their own, so they hold up no small ones and can be stopped at any moment. */
interface Lanes {
  small: Lane;
  large: Lane;
}

interface Served {
  kind: StoreKind;
  place: Place;
  lanes: Lanes;
  isOpen?: boolean;
  /** Those of an embedded index. */
  options?: IndexOptions;
}

/**
 * The server's workers. An embedded index or memory has one thread to itself, which takes its writes and small
 * reads. Everything else shares a pool, in which each worker has its own connection to a cluster.
 */
export class Backend {
  readonly #options: ServerOptions;
  readonly #log: (message: string) => void;
  readonly #lanes: Lane[] = [];
  readonly #claims: Claim[] = [];
  readonly #served: Served[] = [];
  readonly #model: ModelThread | undefined;
  readonly #neuralWrites = pLimit(1);
  #pool!: Lanes;

  constructor(options: ServerOptions, log: (message: string) => void) {
    this.#options = options;
    this.#log = log;
    if (options.neural) this.#model = new ModelThread(options.neural === true ? {} : options.neural, log);
  }

  /** Call `close` even if this fails. */
  async open(hasToken: boolean) {
    const { opensearch, targetLanguage, applyJournal = false } = this.#options;
    // A worker spends much of a cluster's request waiting.
    const { threads = Math.min(availableParallelism(), MAX_DEFAULT_THREADS) * (opensearch ? 2 : 1) } = this.#options;
    await this.#model?.open();
    const places = opensearch
      ? await placesInCluster(opensearch, { targetLanguage, canCreate: hasToken, neural: await this.#neuralByName() })
      : await this.#embeddedPlaces(hasToken);
    this.#pool = this.#addLanes(opensearch ? places : {}, threads);
    for (const kind of KINDS) {
      const place = places[kind];
      if (place)
        this.#served.push({ kind, place, lanes: opensearch ? this.#pool : this.#addLanes({ [kind]: place }, 1) });
    }
    const warming = Array.from({ length: threads }, () => this.#pool.small.runOwn({ job: "open" }));
    const opening = this.#served.map(async (served) => {
      const { kind, place, lanes } = served;
      const json = await lanes.small.runOwn({ job: "open", store: kind, input: applyJournal });
      const { size, options }: { size: number; options?: IndexOptions } = JSON.parse(new TextDecoder().decode(json));
      Object.assign(served, { isOpen: true, options });
      return { kind, size, isWritable: hasToken && !whyReadOnly(kind, place) };
    });
    // No worker may be stopped in the middle of a save because another one failed.
    await Promise.allSettled([...warming, ...opening]);
    await Promise.all(warming);
    return Promise.all(opening);
  }

  /** Throws if this server cannot answer the route, before its body is read. */
  runnerFor({ store, isWrite }: Route): (job: JobName, input: unknown, signal: AbortSignal) => Promise<Json> {
    const served = this.#served.find(({ kind }) => kind === store);
    if (store && !served) {
      const remedy = !this.#options.opensearch ? `--${store} FILE` : "--opensearch-name or --target-language";
      throw new Refusal("NOT_SERVED", `This server has no ${store}. Start it with ${remedy}.`);
    }
    const reason = served && isWrite && whyReadOnly(served.kind, served.place);
    if (reason) throw new Refusal("READ_ONLY", reason);
    const { small, large } = served?.lanes ?? this.#pool;
    return (job, input, signal) => {
      const task = { job, store, input, isWrite };
      const expectedMs = expectedMsOf(job, input, Boolean(this.#model));
      if (this.#model && isWrite && served?.kind === "index") return this.#writeNeural(served, task, expectedMs);
      return (expectedMs > LARGE_MS && !isWrite ? large : small).run(task, { expectedMs, signal });
    };
  }

  async close(): Promise<void> {
    for (const lane of this.#lanes) lane.refuseWaiting();
    const saving = this.#served
      .filter(({ place, isOpen }) => isOpen && place.type === "file")
      .map(({ kind, lanes }) => lanes.small.runOwn({ job: "close", store: kind }));
    await Promise.allSettled(saving);
    await Promise.all(this.#lanes.map((lane) => lane.destroy()));
    await this.#model?.close();
    await Promise.all(this.#claims.map((claim) => claim.release()));
    await Promise.all(saving);
  }

  /** For creating and checking a cluster's index, which needs the kind of vectors and none of them. */
  async #neuralByName() {
    if (!this.#model) return undefined;
    const { createNeural, MODEL_NAME } = await import("@samesense/neural");
    return createNeural({ name: MODEL_NAME, embed: () => Promise.reject(busy("starting")) });
  }

  /**
   * The index's own worker must not wait for the model while searches queue. So a large write is first read in the pool,
   * which leaves its vectors with the model's thread. Later writes wait here, to keep their order.
   */
  #writeNeural({ lanes, options }: Served, task: Task, expectedMs: number): Promise<Json> {
    if (this.#neuralWrites.pendingCount > (this.#options.queueLimit ?? DEFAULT_QUEUE_LIMIT)) throw busy("busy");
    return this.#neuralWrites(async () => {
      if (task.job === "addRecords" && expectedMs > LARGE_MS) {
        const input = { ...(task.input as object), options };
        await this.#pool.large.run({ job: "embed", input, isWrite: true }, { expectedMs });
      }
      return lanes.small.run(task, { expectedMs: Math.min(expectedMs, LARGE_MS) });
    });
  }

  async #embeddedPlaces(canCreate: boolean): Promise<Places> {
    const { index, memory, targetLanguage } = this.#options;
    if (index && index === memory) throw optionError("The index and the memory must be different files.");
    const places: Places = {};
    for (const kind of KINDS) {
      const given = this.#options[kind];
      if (typeof given === "string") {
        const claim = await claimFile(given, kind, { canCreate, log: this.#log });
        this.#claims.push(claim);
        places[kind] = { type: "file", path: claim.path, isWritable: claim.isWritable, targetLanguage };
      } else if (given) places[kind] = { type: "copy", bytes: given.toBytes(), targetLanguage };
    }
    return places;
  }

  #addLanes(places: Places, threads: number): Lanes {
    const { queueLimit = DEFAULT_QUEUE_LIMIT, timeoutMs = DEFAULT_TIMEOUT_MS } = this.#options;
    const connectToModel = this.#model?.connect.bind(this.#model);
    const settings = { worker: WORKER, places, threads, queueLimit, timeoutMs, connectToModel, log: this.#log };
    const followed = Object.entries(places).map(([kind, place]) => [
      kind,
      place.type === "file" ? { ...place, type: "followed" } : place,
    ]);
    const small = new Lane(settings);
    const large = new Lane({ ...settings, places: Object.fromEntries(followed), isDisposable: true });
    this.#lanes.push(small, large);
    return { small, large };
  }
}
