// Joins a package's compiled modules into the file that its "node" export names. Run in the package's folder, after tsc.
// Node takes half a millisecond to load each module, which was most of start-up. Browsers' bundlers get the modules
// themselves, and so can still leave out those that are not used.
import { readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { build } from "rolldown";

const { node, default: input } = JSON.parse(readFileSync("package.json", "utf8")).exports["."];
await build({
  input,
  external: (id, _importer, isResolved) => !isResolved && !id.startsWith("."),
  // V8 folds a `const` into the code that uses it, and must read a `var` each time.
  output: { file: node.default, topLevelVar: false },
});
writeFileSync(node.default.replace(/js$/, "d.ts"), `export * from "./${basename(input)}";\n`);
