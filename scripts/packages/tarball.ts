import { join } from "node:path";
import { faultsOf, outputOf, run, tool } from "./run.js";
import type { Workspace } from "./workspaces.js";

export interface Tarball {
  name: string;
  path: string;
  size: number;
  files: string[];
}

interface Limit {
  /** Packed bytes. */
  size: number;
  /** Whether the size counts the workspaces that it depends on. */
  isTotal?: boolean;
  /** It may depend on nothing but `core`. */
  isAlone?: boolean;
}

const LIMITS: Record<string, Limit | undefined> = {
  "@samesense/segmenter": { size: 30e3, isAlone: true },
  "@samesense/trigram": { size: 30e3, isAlone: true },
  "@samesense/aggregator": { size: 30e3, isAlone: true },
  "@samesense/ner": { size: 2e6, isAlone: true },
  "@samesense/transliterator": { size: 1e6 },
  "@samesense/similarity": { size: 31.5e6, isTotal: true },
};

export const describeSize = (bytes: number) =>
  bytes < 1e6 ? `${(bytes / 1e3).toFixed(1)} kB` : `${(bytes / 1e6).toFixed(2)} MB`;

export async function pack(workspaces: Workspace[], folder: string): Promise<Tarball[]> {
  const chosen = workspaces.flatMap(({ name }) => ["--workspace", name]);
  const packed: { name: string; filename: string; size: number; files: { path: string }[] }[] = JSON.parse(
    await outputOf("npm", ["pack", "--json", "--ignore-scripts", "--pack-destination", folder, ...chosen]),
  );
  return packed.map(({ name, filename, size, files }) => ({
    name,
    size,
    path: join(folder, filename),
    files: files.map(({ path }) => path),
  }));
}

function contentFaults({ license }: Workspace, { files }: Tarball): string[] {
  const shipsData = files.some((file) => /^(?:data|compiled)\//.test(file));
  const required = ["LICENSE", "README.md", ...(shipsData ? ["NOTICE"] : [])];
  return [
    ...(license ? [] : ["package.json names no licence."]),
    ...required.filter((file) => !files.includes(file)).map((file) => `The tarball lacks ${file}.`),
    ...files.filter((file) => /\.test\.|(?:^|\/)fixtures\//.test(file)).map((file) => `The tarball holds ${file}.`),
  ];
}

function limitFaults({ name, dependencies = {} }: Workspace, tarballs: Tarball[]): string[] {
  const limit = LIMITS[name];
  if (!limit) return [];
  const size = (limit.isTotal ? tarballs : tarballs.slice(0, 1)).reduce((total, each) => total + each.size, 0);
  const extra = limit.isAlone ? Object.keys(dependencies).filter((each) => each !== "@samesense/core") : [];
  return [
    ...(size < limit.size ? [] : [`It packs to ${describeSize(size)}, and the limit is ${describeSize(limit.size)}.`]),
    ...extra.map((each) => `It may depend on core alone, but depends on ${each}.`),
  ];
}

async function typeFaults({ files, path }: Tarball): Promise<string[]> {
  // attw passes a package that has no types at all.
  if (!files.some((file) => file.endsWith(".d.ts"))) return ["The tarball has no types."];
  const flags = ["--no-definitely-typed", "--format", "ascii"];
  return faultsOf("attw", await run(tool("attw"), [path, ...flags]));
}

/** `tarballs` holds the workspace's own, then those of its dependencies. */
export async function checkTarball(workspace: Workspace, tarballs: Tarball[]): Promise<string[]> {
  const [own] = tarballs;
  const isCommandOnly = workspace.bin && !workspace.exports;
  return [
    ...contentFaults(workspace, own),
    ...limitFaults(workspace, tarballs),
    ...faultsOf("publint", await run(tool("publint"), ["run", own.path, "--strict"])),
    ...(isCommandOnly ? [] : await typeFaults(own)),
  ];
}
