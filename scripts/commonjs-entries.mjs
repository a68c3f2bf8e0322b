// Writes the files that a package's "require" exports name. Run in the package's folder, after tsc.
// Node can require the ES module itself, but TypeScript refuses that under `module: node16` without these.
import { readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { pathToFileURL } from "node:url";

const entries = Object.values(JSON.parse(readFileSync("package.json", "utf8")).exports);
for (const entry of entries.flatMap((each) => [each, each.node])) {
  if (!entry?.require) continue;
  const required = `require("./${basename(entry.default)}")`;
  // Tools that resolve as CommonJS and then import need the names, and Node finds them only in this dead line.
  const names = Object.keys(await import(pathToFileURL(entry.default).href)).join(", ");
  writeFileSync(entry.require, `0 && (module.exports = { ${names} });\nmodule.exports = ${required};\n`);
  writeFileSync(entry.require.replace(/cjs$/, "d.cts"), `// @ts-ignore\nimport api = ${required};\nexport = api;\n`);
}
