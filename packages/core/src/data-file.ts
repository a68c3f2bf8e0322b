import { readNow } from "#data";
import { storedChecksum } from "./container.js";
import { SamesenseError } from "./errors.js";
import { assertOptions, rule } from "./validate.js";

export interface LoadProgress {
  loadedBytes: number;
  /** Grows as servers answer; equals `loadedBytes` where a server does not state a file's size. */
  totalBytes: number;
}

export interface LoadOptions {
  onProgress?: (progress: LoadProgress) => void;
}

export type Loader = (options?: LoadOptions) => Promise<void>;

export interface DataFile<Value> {
  /** The opened file. Node reads it on first use; a browser throws `DATA_NOT_LOADED` until `load` has finished. */
  get(): Value;
  /** Identifies the file's content. It needs the file, as `get` does. */
  checksum(): number;
  load: Loader;
}

const LOAD_RULES = { onProgress: rule.function };

/** A package's data. Write `url` as a literal `new URL("…", import.meta.url)`, so that bundlers copy the file. */
export function dataFile<Value>(packageName: string, url: URL, open: (bytes: Uint8Array) => Value): DataFile<Value> {
  let value: Value | undefined;
  let checksum = 0;
  let pending: Promise<void> | undefined;
  const keep = (bytes: Uint8Array) => {
    value ??= open(bytes);
    checksum = storedChecksum(bytes);
    return value;
  };
  const get = () => {
    if (value !== undefined) return value;
    const bytes = readNow(url);
    if (!bytes) {
      throw new SamesenseError("DATA_NOT_LOADED", `${packageName} has not loaded its data. Await its load() first.`);
    }
    return keep(bytes);
  };
  const fill = async (options?: LoadOptions) => {
    if (value === undefined) keep(readNow(url) ?? (await download(url, options?.onProgress)));
  };
  const load: Loader = async (options) => {
    assertOptions(options, LOAD_RULES);
    pending ??= fill(options).finally(() => {
      pending = undefined;
    });
    return pending;
  };
  return {
    get,
    load,
    checksum() {
      get();
      return checksum;
    },
  };
}

/** Runs several loaders at once, and reports their progress as one. */
export async function loadAll(loaders: readonly Loader[], options?: LoadOptions): Promise<void> {
  assertOptions(options, LOAD_RULES);
  const parts: LoadProgress[] = loaders.map(() => ({ loadedBytes: 0, totalBytes: 0 }));
  const total = (field: keyof LoadProgress) => parts.reduce((sum, part) => sum + part[field], 0);
  const reporter = (index: number) => (progress: LoadProgress) => {
    parts[index] = progress;
    options?.onProgress?.({ loadedBytes: total("loadedBytes"), totalBytes: total("totalBytes") });
  };
  await Promise.all(loaders.map((load, index) => load({ onProgress: reporter(index) })));
}

async function download(url: URL, onProgress: LoadOptions["onProgress"]): Promise<Uint8Array> {
  try {
    const response = await fetch(url);
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
    const statedBytes = Number(response.headers.get("content-length"));
    let loadedBytes = 0;
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, controller) {
        loadedBytes += chunk.length;
        onProgress?.({ loadedBytes, totalBytes: Math.max(statedBytes, loadedBytes) });
        controller.enqueue(chunk);
      },
    });
    return new Uint8Array(await new Response(response.body.pipeThrough(counter)).arrayBuffer());
  } catch (cause) {
    const message = `Could not fetch ${url} (${(cause as Error).message}). Check that it is served, and load again.`;
    throw new SamesenseError("DATA_NOT_LOADED", message, { cause });
  }
}
