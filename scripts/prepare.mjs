// Builds after `npm ci`, and when npm installs the repository from git. Plain JavaScript, since it may run first.
import { execSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

// `npx samesense` links the checkout, which would build it again before every command.
if (process.env.npm_command === "exec") process.exit();

// An outer `npm install --global` hands down settings that would send the tools to its own folder.
const inherited = /^npm_config_(global|prefix|local_prefix|location|install_links|omit)$/i;
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !inherited.test(name)));
const run = (command) => execSync(command, { stdio: "inherit", env: { ...env, TURBO_TELEMETRY_DISABLED: "1" } });

if (!existsSync("node_modules/turbo")) run("npm ci --ignore-scripts --include=dev");
run("npm run --silent build");

// The repository installs as one package, with a subpath for each of ours: "samesense/segmenter".
for (const folder of [...readdirSync("packages").map((name) => `packages/${name}`), "apps/server"]) {
  const { name, exports } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  for (const subpath of Object.keys(exports).filter((each) => !each.includes("*"))) {
    const specifier = name + subpath.slice(1);
    const file = specifier.replace("@samesense", "facade");
    mkdirSync(dirname(file), { recursive: true });
    for (const extension of ["js", "d.ts"]) writeFileSync(`${file}.${extension}`, `export * from "${specifier}";\n`);
    const names = Object.keys(await import(specifier)).join(", ");
    writeFileSync(`${file}.cjs`, `0 && (module.exports = { ${names} });\nmodule.exports = require("${specifier}");\n`);
    writeFileSync(`${file}.d.cts`, `import api = require("${specifier}");\nexport = api;\n`);
  }
}
