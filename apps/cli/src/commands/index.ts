import type { Command } from "commander";
import { examples } from "../help.js";
import { addClusterOptions, type ClusterFlags } from "../input/cluster.js";
import { usageError } from "../input/flags.js";
import { addMeaningOptions } from "../input/meaning.js";
import { addNeuralOptions } from "../input/neural.js";
import { addTableOptions, TABLES } from "../input/table-options.js";
import { threadsOption } from "../jobs/threads.js";
import { counted } from "../output/layout.js";
import { note } from "../output/terminal.js";
import { loadIndex } from "../stores/cluster-index.js";
import { type IndexFlags, storeIndex } from "../stores/search-index.js";

export function define(command: Command): void {
  command
    .description(
      'Saves texts as an index for "search". Each row or document is a record, and a row keeps its other columns.',
    )
    .argument("<file...>", `${TABLES}; or one saved index, to make it again`)
    .option("-o, --output <index>", "the index file to write");
  addTableOptions(addNeuralOptions(addMeaningOptions(command)).addOption(threadsOption()));
  addClusterOptions(command, "samesense-index", ["output", "threads"])
    .addHelpText(
      "after",
      examples("index faq.csv -o faq.index", "index tickets.xlsx -c subject -c body --id ticket -o tickets.index"),
    )
    .action(run);
}

async function run(paths: string[], flags: IndexFlags & ClusterFlags & { output?: string }) {
  const { output } = flags;
  if (flags.opensearch) {
    const { added, size, location } = await loadIndex(paths, flags);
    return note(`Indexed ${counted(added, "record")} in ${location}, which now holds ${counted(size, "record")}.`);
  }
  if (output === undefined) throw usageError("Pass --output (-o) with the index file to write, or --opensearch.");
  note(`Indexed ${counted(await storeIndex(paths, { ...flags, output }), "record")} in ${output}.`);
}
