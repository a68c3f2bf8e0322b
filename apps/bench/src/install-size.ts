import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

function bytesUnder(path: string): number {
  if (!existsSync(path)) return 0;
  const stats = statSync(path);
  if (!stats.isDirectory()) return stats.size;
  return readdirSync(path).reduce((sum, name) => sum + (name === "node_modules" ? 0 : bytesUnder(join(path, name))), 0);
}

/** What these packages and all that they depend on take on disk. Of our own, only what is published counts. */
export function installedMegabytes(names: readonly string[]): number {
  const seen = new Set<string>();
  const bytesOf = (name: string, from: string): number => {
    const found = createRequire(from)
      .resolve.paths(name)
      ?.map((folder) => join(folder, name))
      .find(existsSync);
    const folder = found && realpathSync(found);
    if (!folder || seen.has(folder)) return 0;
    seen.add(folder);
    const manifest = join(folder, "package.json");
    const { files, dependencies, optionalDependencies } = JSON.parse(readFileSync(manifest, "utf8"));
    const own: string[] = name.startsWith("@samesense/") ? files : [""];
    const others = Object.keys({ ...dependencies, ...optionalDependencies });
    return (
      own.reduce((sum, part) => sum + bytesUnder(join(folder, part)), 0) +
      others.reduce((sum, other) => sum + bytesOf(other, manifest), 0)
    );
  };
  return names.reduce((sum, name) => sum + bytesOf(name, fileURLToPath(import.meta.url)), 0) / 1e6;
}
