import { readFileSync } from "node:fs";
import { SamesenseError } from "./errors.js";

/** Where the installed package has the file, for code that a bundler has moved away from it. */
function installedPath(specifier: string): string {
  // Not imported, since webpack rewrites the calls of a `createRequire` that it can see.
  const { createRequire } = process.getBuiltinModule("node:module");
  const fromHere = createRequire(import.meta.url ?? __filename);
  try {
    return fromHere.resolve(specifier);
  } catch {
    // An install from git keeps the packages inside "samesense".
    return createRequire(fromHere.resolve("samesense")).resolve(specifier);
  }
}

export function readNow(specifier: string, locate: () => URL): Uint8Array | undefined {
  try {
    return readFileSync(locate());
  } catch (cause) {
    try {
      return readFileSync(installedPath(specifier));
    } catch {
      const remedy = "Reinstall the package or, in a bundle far from node_modules, first await load({ read }).";
      throw new SamesenseError("DATA_NOT_LOADED", `Could not read ${specifier}. ${remedy}`, { cause });
    }
  }
}
