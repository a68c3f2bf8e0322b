import { readdirSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { parseArgs } from "node:util";
import type { Floor, Suite, Table } from "./suite.js";

const options = { floors: { type: "boolean" }, "no-skip": { type: "boolean" } } as const;
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const known = readdirSync(new URL("suites", import.meta.url))
  .filter((file) => file.endsWith(".js"))
  .map((file) => file.slice(0, -".js".length));

function formatCell(cell: string | number): string {
  if (typeof cell === "string") return cell;
  const digits = Math.abs(cell) >= 100 || Number.isInteger(cell) ? 0 : Math.abs(cell) > 1 ? 1 : 3;
  return cell.toLocaleString("en", { minimumFractionDigits: digits, maximumFractionDigits: digits });
}

function printTable({ title, columns, rows }: Table): void {
  const lines = [columns, columns.map(() => "---"), ...rows].map((row) => `| ${row.map(formatCell).join(" | ")} |`);
  console.log(`\n### ${title}\n\n${lines.join("\n")}`);
}

function checkFloor(floor: Floor): void {
  const [holds, bound] =
    "atLeast" in floor
      ? [floor.value >= floor.atLeast, `at least ${floor.atLeast}`]
      : [floor.value <= floor.atMost, `at most ${floor.atMost}`];
  console.log(`${holds ? "ok  " : "FAIL"} ${floor.name}: ${floor.value.toFixed(3)} (${bound})`);
  if (!holds) process.exitCode = 1;
}

/** A suite that has floors and returns none could not run. */
function checkFloors(suite: string, floors: Floor[] | undefined): void {
  floors?.forEach(checkFloor);
  if (floors?.length !== 0) return;
  console.log(`${values["no-skip"] ? "FAIL" : "skip"} ${suite}: not measured`);
  if (values["no-skip"]) process.exitCode = 1;
}

if (positionals.some((name) => !known.includes(name))) {
  console.error(`Usage: npm run bench -- [--floors [--no-skip]] [SUITE...]\nSuites: ${known.join(", ")}`);
  process.exit(2);
}
if (!values.floors) console.log(`Node ${process.version}, ${availableParallelism()} cores, ${cpus()[0]?.model}`);
for (const name of positionals.length > 0 ? positionals : known) {
  const { suite }: { suite: Suite } = await import(`./suites/${name}.js`);
  if (values.floors) checkFloors(name, await suite.floors?.());
  else (await suite.tables()).forEach(printTable);
}
