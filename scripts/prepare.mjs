// Builds after `npm ci`, and when npm installs the repository from git. Plain JavaScript, since it may run first.
import { execSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";

// `npx samesense` links the checkout, which would build it again before every command.
if (process.env.npm_command === "exec") process.exit();

// An outer `npm install --global` hands down settings that would send the tools to its own folder.
const inherited = /^npm_config_(global|prefix|local_prefix|location|install_links|omit)$/i;
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !inherited.test(name)));
const run = (command) => execSync(command, { stdio: "inherit", env: { ...env, TURBO_TELEMETRY_DISABLED: "1" } });

if (!existsSync("node_modules/turbo")) run("npm ci --ignore-scripts --include=dev");
run("npm run --silent build");

// The repository installs as one package, with a subpath for each of ours: "samesense/segmenter".
mkdirSync("facade", { recursive: true });
const entries = readdirSync("packages").map((name) => [name, name]);
for (const [file, name] of [...entries, ["formats-node", "formats/node"], ["server", "server"]]) {
  for (const extension of ["js", "d.ts"]) {
    writeFileSync(`facade/${file}.${extension}`, `export * from "@samesense/${name}";\n`);
  }
}
