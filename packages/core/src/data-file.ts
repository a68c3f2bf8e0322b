import { readNow } from "#data";
import { storedChecksum } from "./container.js";
import { bytesOf, type DataBytes, type LoadProgress } from "./data-bytes.js";
import { SamesenseError } from "./errors.js";
import { assertOptions, rule } from "./validate.js";

export interface LoadOptions {
  /**
   * Supplies each data file that is still missing, in place of the disk or the network. `specifier` is the file's
   * export, such as `@samesense/ner/data/names.bin`. The bytes are used in place, so do not change them afterwards.
   */
  read?: (specifier: string) => DataBytes | Promise<DataBytes>;
  onProgress?: (progress: LoadProgress) => void;
}

export type Loader = (options?: LoadOptions) => Promise<void>;

export interface DataFile<Value> {
  /** The opened file. Node reads it on first use; elsewhere this throws `DATA_NOT_LOADED` until `load` has finished. */
  get(): Value;
  /** Identifies the file's content. It needs the file, as `get` does. */
  checksum(): number;
  load: Loader;
  /** As `load`, with another place for the file. */
  loadFrom(locate: () => URL, options?: LoadOptions): Promise<void>;
}

export const LOAD_RULES = { read: rule.function, onProgress: rule.function };

/**
 * A package's data, which its package.json exports as `specifier`. Write `place` as a literal
 * `() => new URL("…", import.meta.url)`: bundlers then copy the file, and one without `import.meta` can still import it.
 */
export function dataFile<Value>(
  specifier: string,
  place: URL | (() => URL),
  open: (bytes: Uint8Array) => Value,
): DataFile<Value> {
  const ownPlace = typeof place === "function" ? place : () => place;
  let value: Value | undefined;
  let checksum = 0;
  let pending: Promise<void> | undefined;
  const keep = (bytes: Uint8Array) => {
    if (value === undefined) {
      value = open(bytes);
      checksum = storedChecksum(bytes);
    }
    return value;
  };
  const get = () => {
    if (value !== undefined) return value;
    const bytes = readNow(specifier, ownPlace);
    if (bytes) return keep(bytes);
    const message = `${specifier} is not loaded. First await load() from the package that you call.`;
    throw new SamesenseError("DATA_NOT_LOADED", message);
  };
  const fill = async (locate: () => URL, { read, onProgress }: LoadOptions = {}) => {
    if (value !== undefined) return;
    if (read) keep(await bytesOf(specifier, () => read(specifier), "Check your read function", onProgress));
    else keep(readNow(specifier, locate) ?? (await bytesOf(specifier, () => fetch(locate()), UNSERVED, onProgress)));
  };
  const loadFrom = async (locate: () => URL, options?: LoadOptions) => {
    assertOptions(options, LOAD_RULES);
    pending ??= fill(locate, options).finally(() => {
      pending = undefined;
    });
    return pending;
  };
  return {
    get,
    load: (options) => loadFrom(ownPlace, options),
    loadFrom,
    checksum() {
      get();
      return checksum;
    },
  };
}

const UNSERVED = "Check that it is served or, if your bundler does not copy it, supply it with load({ read })";

/** Runs several loaders at once, and reports their progress as one. */
export async function loadAll(loaders: readonly Loader[], options?: LoadOptions): Promise<void> {
  assertOptions(options, LOAD_RULES);
  const parts: LoadProgress[] = loaders.map(() => ({ loadedBytes: 0, totalBytes: 0 }));
  const total = (field: keyof LoadProgress) => parts.reduce((sum, part) => sum + part[field], 0);
  const reporter = (index: number) => (progress: LoadProgress) => {
    parts[index] = progress;
    options?.onProgress?.({ loadedBytes: total("loadedBytes"), totalBytes: total("totalBytes") });
  };
  await Promise.all(loaders.map((load, index) => load({ read: options?.read, onProgress: reporter(index) })));
}
