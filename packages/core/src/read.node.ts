import { readFileSync } from "node:fs";
import { SamesenseError } from "./errors.js";

export function readNow(url: URL): Uint8Array | undefined {
  try {
    return readFileSync(url);
  } catch (cause) {
    const message = `Could not read ${url}. Reinstall the package or, when bundling for Node, mark it as external.`;
    throw new SamesenseError("DATA_NOT_LOADED", message, { cause });
  }
}
