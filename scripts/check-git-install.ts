// Installs the last commit from git into an empty folder, and uses the command and the API there.
import { mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { checkCommand } from "./packages/command.js";
import { faultsOf, ROOT, run } from "./packages/run.js";

const subpaths = [...(await readdir(join(ROOT, "packages"))), "formats/node", "wup/glosses", "server"];
const PROGRAM = `
  import assert from "node:assert";
  import { readFileSync } from "node:fs";
  import { createRequire } from "node:module";
  import { compare, load } from "samesense";
  const { resolve } = createRequire(import.meta.resolve("samesense"));
  await load({ read: (specifier) => readFileSync(resolve(specifier)) });
  assert.equal(createRequire(import.meta.url)("samesense").compare, compare);
  assert.equal(compare("It is open.", "It is not open.").conflicts[0].kind, "negation");
  for (const name of ${JSON.stringify(subpaths)}) assert(Object.keys(await import("samesense/" + name)).length > 0);
`;

const folder = await mkdtemp(join(tmpdir(), "samesense-git-"));
try {
  await writeFile(join(folder, "package.json"), '{ "private": true }\n');
  await writeFile(join(folder, "use.mjs"), PROGRAM);
  const faults = faultsOf("npm install", await run("npm", ["install", `git+${pathToFileURL(ROOT)}`], folder));
  if (faults.length === 0) {
    const cli = JSON.parse(await readFile(join(ROOT, "apps/cli/package.json"), "utf8"));
    faults.push(
      ...faultsOf("The API", await run(process.execPath, ["use.mjs"], folder)),
      ...(await checkCommand(cli, folder)),
    );
  }
  console.log(faults.join("\n") || "ok   install from git");
  if (faults.length > 0) process.exitCode = 1;
} finally {
  await rm(folder, { recursive: true, force: true });
}
