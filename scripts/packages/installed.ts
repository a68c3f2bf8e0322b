import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { checkCommand } from "./command.js";
import { firstExample, promisedOutput, withRequire } from "./example.js";
import { faultsOf, ROOT, run, tool } from "./run.js";
import type { Tarball } from "./tarball.js";
import type { Workspace } from "./workspaces.js";

async function runExample(file: string, code: string, promised: string, folder: string): Promise<string[]> {
  await writeFile(join(folder, file), code);
  const ran = await run(process.execPath, [file], folder);
  if (ran.failure) return faultsOf(file, ran);
  return ran.stdout.trimEnd() === promised.trimEnd()
    ? []
    : [`${file} printed:\n${ran.stdout}The README says:\n${promised}`];
}

/** The example is JavaScript, so it needs no annotations or null checks; the packages' own types are checked in full. */
async function checkTypes(folder: string): Promise<string[]> {
  const compilerOptions = {
    module: "nodenext",
    target: "es2023",
    strict: true,
    noImplicitAny: false,
    strictNullChecks: false,
    checkJs: true,
    noEmit: true,
    types: ["node"],
    typeRoots: [join(ROOT, "node_modules", "@types")],
  };
  await writeFile(join(folder, "tsconfig.json"), JSON.stringify({ compilerOptions, files: ["example.mjs"] }));
  return faultsOf("Type-checking the example", await run(tool("tsc"), [], folder));
}

async function checkExample({ name }: Workspace, folder: string): Promise<string[]> {
  const example = firstExample(await readFile(join(folder, "node_modules", name, "README.md"), "utf8").catch(() => ""));
  const promised = promisedOutput(example ?? "");
  if (!example || !promised) return ["The README has no js example with `// =>` lines."];
  return [
    ...(await runExample("example.mjs", example, promised, folder)),
    ...(await runExample("example.cjs", withRequire(example), promised, folder)),
    ...(await checkTypes(folder)),
  ];
}

/** A flat node_modules lets a package import what only its dependencies declare, so this reads the imports. */
async function undeclaredImports({ name, dependencies = {} }: Workspace, { files }: Tarball, folder: string) {
  const imported = new Set<string>();
  for (const file of files.filter((each) => /\.(?:js|d\.ts)$/.test(each))) {
    const code = await readFile(join(folder, "node_modules", name, file), "utf8");
    const imports = code.matchAll(
      /(?:^(?:import|export)\b[^"\n]*\bfrom |^import |\bimport\()"((?:@[\w.-]+\/)?\w[\w.-]*)["/]/gm,
    );
    for (const [, each] of imports) imported.add(each);
  }
  return [...imported]
    .filter((each) => each !== name && !Object.hasOwn(dependencies, each))
    .map((each) => `It imports ${each}, but does not declare it.`);
}

/** Installs the tarballs in the empty `folder`, and uses the workspace's package there. */
export async function checkInstalled(workspace: Workspace, tarballs: Tarball[], folder: string): Promise<string[]> {
  await writeFile(join(folder, "package.json"), '{ "private": true }\n');
  const flags = ["--prefer-offline", "--ignore-scripts", "--no-audit", "--no-fund"];
  const installed = await run("npm", ["install", ...flags, ...tarballs.map(({ path }) => path)], folder);
  if (installed.failure) return faultsOf("npm install", installed);
  return [
    ...(await undeclaredImports(workspace, tarballs[0], folder)),
    ...(await (workspace.bin?.samesense ? checkCommand : checkExample)(workspace, folder)),
  ];
}
