import { createHash } from "node:crypto";
import { mkdir, mkdtemp, readFile, rename, rm } from "node:fs/promises";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { type LoadOptions, type LoadProgress, SamesenseError } from "@samesense/core";
import type { Library } from "./library.js";
import { MODEL_NAME } from "./transformer.js";
import type { NeuralOptions } from "./types.js";

export const PRECISION = { dtype: "q8" };
const WEIGHTS = "onnx/model_quantized.onnx";
/** Our weights fit this model alone, and another's vectors must never be saved under its name. */
const WEIGHTS_SHA256 = "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1";
const FILES = ["config.json", "tokenizer.json", "tokenizer_config.json", WEIGHTS];
const TOTAL_BYTES = 23_685_047;

/** What keeps a folder from being the model, if anything does. */
async function faultIn(folder: string): Promise<string | undefined> {
  for (const file of FILES) {
    try {
      const bytes = await readFile(join(folder, file));
      if (file !== WEIGHTS) JSON.parse(bytes.toString());
      else if (createHash("sha256").update(bytes).digest("hex") !== WEIGHTS_SHA256)
        return `${file} is damaged, or is another model`;
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      return `${file} ${code === "ENOENT" ? "is missing" : code ? `cannot be read (${code})` : "is damaged"}`;
    }
  }
  return undefined;
}

/** transformers.js reports file by file. */
function reporterOf(onProgress: (progress: LoadProgress) => void) {
  const loadedOf = new Map<string, number>();
  return ({ status, file, loaded }: { status: string; file: string; loaded: number }) => {
    if (status !== "progress" || loaded <= (loadedOf.get(file) ?? 0)) return;
    const loadedBytes = [...loadedOf.set(file, loaded).values()].reduce((sum, bytes) => sum + bytes);
    onProgress({ loadedBytes, totalBytes: Math.max(TOTAL_BYTES, loadedBytes) });
  };
}

/** transformers.js caches whatever a server sends, so it works in a scratch folder, and only checked files leave that. */
async function download(library: Library, cache: string, onProgress: LoadOptions["onProgress"]): Promise<void> {
  await mkdir(cache, { recursive: true });
  const scratch = await mkdtemp(join(cache, ".download-"));
  try {
    const options = { ...PRECISION, cache_dir: scratch, progress_callback: onProgress && reporterOf(onProgress) };
    await (await library.pipeline("feature-extraction", MODEL_NAME, options)).dispose();
    const fault = await faultIn(join(scratch, MODEL_NAME));
    if (fault) throw new Error(fault);
    await mkdir(dirname(join(cache, MODEL_NAME, WEIGHTS)), { recursive: true });
    // File by file, so that another process that is doing the same never sees one missing.
    for (const file of FILES) await rename(join(scratch, MODEL_NAME, file), join(cache, MODEL_NAME, file));
  } finally {
    await rm(scratch, { recursive: true, force: true, maxRetries: 3 });
  }
}

const defaultCache = () => join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "samesense", "models");

/** A folder that holds the model: the user's, or the cache's, which is filled if it is empty or damaged. */
export async function modelFolder(library: Library, options: NeuralOptions): Promise<string> {
  const cache = resolve(options.cache ?? defaultCache());
  const folder = options.model === undefined ? join(cache, MODEL_NAME) : resolve(options.model);
  const fault = await faultIn(folder);
  if (!fault) return folder;
  const byHand = `${FILES.join(", ")} from https://huggingface.co/${MODEL_NAME}`;
  if (options.model !== undefined) {
    throw new SamesenseError("DATA_NOT_LOADED", `${folder} does not hold the model: ${fault}. It needs ${byHand}.`);
  }
  await download(library, cache, options.onProgress).catch((cause) => {
    const reason = [cause.message, cause.cause?.message].filter(Boolean).join(": ");
    const message = `Could not download ${MODEL_NAME} into ${cache} (${reason}). Try again, or name as the model a folder with ${byHand}.`;
    throw new SamesenseError("DATA_NOT_LOADED", message, { cause });
  });
  return folder;
}
