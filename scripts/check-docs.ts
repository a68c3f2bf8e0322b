// Runs the examples of the READMEs and docs/ in a copy of examples/, and checks their links.
//
//   npm run check:docs [-- PAGE...]      (after a build)
//
// An `sh` block runs if it calls samesense without a server or cluster; a `text` block straight after it is its output.
// A `js` block runs if it has `// =>` lines, which are its output.
import { existsSync } from "node:fs";
import { cp, mkdir, mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { promisedOutput } from "./packages/example.js";
import { faultsOf, type Ran, ROOT, run } from "./packages/run.js";

const BLOCK = /^```(sh|js)\n(.*?)^```\n(?:\n```text\n(.*?)^```)?/gms;
const NEEDS_MORE = /samesense (?:serve|rebuild)|--opensearch|^(?:git|npm|cd) /m;
const FRESH_CLONE = "npm ci && npx --no ";

function runBlock(language: string, code: string, folder: string): Promise<Ran> | undefined {
  if (language === "js") {
    if (!promisedOutput(code)) return undefined;
    return writeFile(join(folder, "example.mjs"), code).then(() => run(process.execPath, ["example.mjs"], folder));
  }
  const commands = code.replace(FRESH_CLONE, "");
  if (!/^samesense /m.test(commands) || NEEDS_MORE.test(commands)) return undefined;
  return run("bash", ["-ec", `samesense() { node "$0/bin/samesense.js" "$@"; }\n${commands}`, ROOT], folder);
}

async function checkPage(page: string, folder: string): Promise<{ count: number; faults: string[] }> {
  const text = await readFile(join(ROOT, page), "utf8");
  const faults: string[] = [];
  let count = 0;
  for (const [, language, code, shown] of text.matchAll(BLOCK)) {
    const ran = await runBlock(language, code, folder);
    if (!ran) continue;
    count++;
    const promised = language === "js" ? promisedOutput(code) : shown;
    faults.push(...faultsOf(code, ran));
    if (!ran.failure && promised !== undefined && ran.stdout.trimEnd() !== promised.trimEnd()) {
      faults.push(`${code}printed:\n${ran.stdout}The page says:\n${promised}`);
    }
  }
  for (const [, target] of text.matchAll(/\]\((?!https?:|#)([^)#]+)/g)) {
    if (!existsSync(join(ROOT, dirname(page), target))) faults.push(`The link to ${target} is broken.`);
  }
  return { count, faults };
}

const docs = (await readdir(join(ROOT, "docs"))).filter((file) => file.endsWith(".md")).map((file) => `docs/${file}`);
// These two need a cluster and a transformer.
const packages = (await readdir(join(ROOT, "packages"))).filter((name) => !["opensearch", "neural"].includes(name));
const readmes = packages.map((name) => `packages/${name}/README.md`);
// Inside the checkout, so that the examples find the packages.
await mkdir(join(ROOT, ".cache"), { recursive: true });
const chosen = process.argv.slice(2);
for (const page of chosen.length > 0 ? chosen : ["README.md", "CONTRIBUTING.md", ...docs, ...readmes]) {
  const folder = await mkdtemp(join(ROOT, ".cache", "docs-"));
  await cp(join(ROOT, "examples"), folder, { recursive: true });
  const { count, faults } = await checkPage(page, folder).finally(() => rm(folder, { recursive: true, force: true }));
  console.log(`${faults.length > 0 ? "FAIL" : "ok  "} ${page} (${count} examples)`);
  for (const fault of faults) console.log(fault.trimEnd().replace(/^/gm, "       "));
  if (faults.length > 0) process.exitCode = 1;
}
