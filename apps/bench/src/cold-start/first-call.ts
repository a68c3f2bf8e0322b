import { execFileSync } from "node:child_process";
import { quantile } from "../timing.js";

const RUNS = 5;

/** The median time that a fresh process takes to import a package and make one `call`, such as `wup("a", "b")`. */
export function firstCallMs(packageName: string, call: string): number {
  const script = `const start = performance.now();
    (await import(${JSON.stringify(import.meta.resolve(packageName))})).${call};
    process.stdout.write(String(performance.now() - start));`;
  const run = () => Number(execFileSync(process.execPath, ["--input-type=module", "-e", script], { encoding: "utf8" }));
  return Math.round(quantile(Array.from({ length: RUNS }, run), 0.5));
}
