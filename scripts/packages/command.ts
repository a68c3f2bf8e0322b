import { cp } from "node:fs/promises";
import { join } from "node:path";
import { faultsOf, ROOT, run } from "./run.js";
import type { Workspace } from "./workspaces.js";

/** Between them, these load every package, data file and worker that the command has. */
const CALLS: [args: string[], printed: string][] = [
  [["compare", "The soup contains nuts", "The soup contains no nuts"], "negation"],
  [["compare", "--pairs", "pairs.csv", "--threads", "2"], "gold,score"],
  [["words", "dog", "cat"], "carnivore.n.01"],
  [["segment", "notes.txt"], "Dr. Priya Rao"],
  [["normalize", "The geese flew"], "goose"],
  [["entities", "notes.txt"], "Leeds\tLOCATION"],
  [["search", "I forgot my password", "faq.csv"], "How do I reset"],
  [["translate", "Raj goes to school.", "--memory", "en-hi.tmx"], "राज स्कूल जाता है"],
];

/** Runs the installed `samesense` command on the example files. */
export async function checkCommand({ version }: Workspace, folder: string): Promise<string[]> {
  await cp(join(ROOT, "examples"), folder, { recursive: true });
  const faults: string[] = [];
  for (const [args, printed] of [[["--version"], version], ...CALLS] as typeof CALLS) {
    const call = `samesense ${args.join(" ")}`;
    const ran = await run(join(folder, "node_modules", ".bin", "samesense"), args, folder);
    faults.push(...faultsOf(call, ran));
    if (!ran.failure && !ran.stdout.includes(printed))
      faults.push(`${call} did not print "${printed}":\n${ran.stdout}`);
  }
  return faults;
}
