// Checks that dependencies follow the layers, and that the root declares all that an install from git needs.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./packages/run.js";
import { publicWorkspaces } from "./packages/workspaces.js";

/** A package may depend only on those before it. docs/architecture.md explains the layers. */
const ORDER = [
  ["core", "wordnet"],
  ["segmenter", "tokenizer", "normalizer", "ner"],
  ["document"],
  ["trigram", "soc-pmi", "wup", "vectors", "aggregator"],
  [
    "messages",
    "formats",
    "similarity",
    "matchers",
    "search",
    "neural",
    "transliterator",
    "translation-memory",
    "opensearch",
  ],
  ["server", "cli"],
]
  .flat()
  .map((name) => `@samesense/${name}`);

const root = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
const faults: string[] = [];
for (const { name, dependencies = {} } of await publicWorkspaces()) {
  if (!ORDER.includes(name)) faults.push(`${name} has no place in the layers of scripts/check-workspaces.ts.`);
  if (!root.dependencies[name] || !root.bundleDependencies.includes(name)) {
    faults.push(`The root package.json must list ${name} in dependencies and bundleDependencies.`);
  }
  for (const [dependency, version] of Object.entries(dependencies)) {
    if (!dependency.startsWith("@samesense/")) {
      if (root.dependencies[dependency] !== version)
        faults.push(`The root package.json must depend on ${dependency} ${version}.`);
    } else if (!ORDER.slice(0, ORDER.indexOf(name)).includes(dependency)) {
      faults.push(`${name} may not depend on ${dependency}, which is not below it.`);
    }
  }
}
console.log(faults.join("\n") || "ok   layers and root dependencies");
if (faults.length > 0) process.exitCode = 1;
