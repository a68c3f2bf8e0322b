import { mkdir, mkdtemp, readdir, readFile, symlink, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { ROOT, run, tool } from "../../../scripts/packages/run.js";
import { pack } from "../../../scripts/packages/tarball.js";
import { chooseWorkspaces, publicWorkspaces, withDependencies } from "../../../scripts/packages/workspaces.js";

export async function outputIn(folder: string, program: string, ...args: string[]): Promise<string> {
  const { stdout, failure } = await run(program, args, folder);
  if (failure) throw new Error(failure);
  return stdout.trim();
}

/** Installs `similarity` and all below it from tarballs, as a user would, and lends the folder our esbuild. */
export async function install(folder: string): Promise<void> {
  const all = await publicWorkspaces();
  await mkdir(folder);
  const tarballs = await pack(withDependencies(chooseWorkspaces(all, ["similarity"])[0], all), folder);
  await writeFile(join(folder, "package.json"), '{ "private": true, "type": "module" }\n');
  const flags = ["--prefer-offline", "--ignore-scripts", "--no-audit", "--no-fund"];
  await outputIn(folder, "npm", "install", ...flags, ...tarballs.map(({ path }) => path));
  await mkdir(join(folder, "node_modules", ".bin"), { recursive: true });
  await symlink(tool("esbuild"), join(folder, "node_modules", ".bin", "esbuild"));
}

/** A new project below `installed`, with the files of these sections of the docs. The last one's commands are run. */
export async function follow(installed: string, ...headings: string[]): Promise<string> {
  const sections = (await readFile(join(ROOT, "docs", "bundling.md"), "utf8")).split(/^## /m);
  const folder = await mkdtemp(join(installed, "project-"));
  let commands: string | undefined;
  for (const heading of headings) {
    const section = sections.find((each) => each.startsWith(`${heading}\n`)) as string;
    for (const [, code, file] of section.matchAll(/^```js\n(\/\/ (\S+)\n.*?)^```/gms)) {
      await writeFile(join(folder, file), code);
    }
    commands = /^```sh\n(.*?)^```/ms.exec(section)?.[1];
  }
  if (commands) await outputIn(folder, "bash", "-ec", commands);
  return folder;
}

/** The data files in a build. webpack names them by hash alone, so they are told by their content. */
export async function dataIn(folder: string, installed: string): Promise<string[]> {
  const filesBelow = async (root: string) => {
    const paths = (await readdir(root, { recursive: true })).filter((path) => path.endsWith(".bin"));
    return Promise.all(paths.map(async (path) => ({ path, bytes: await readFile(join(root, path)) })));
  };
  const originals = await filesBelow(join(installed, "node_modules", "@samesense"));
  return (await filesBelow(join(folder, "dist")))
    .map((copy) => (originals.find(({ bytes }) => bytes.equals(copy.bytes)) ?? copy).path)
    .map((path) => `${dirname(dirname(path))}/${basename(path, ".bin")}`)
    .sort();
}
