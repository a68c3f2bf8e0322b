import type { Command } from "commander";
import { examples } from "../help.js";
import { addMeaningOptions } from "../input/meaning.js";
import { addTableOptions, TABLES } from "../input/table-options.js";
import { threadsOption } from "../jobs/threads.js";
import { counted } from "../output/layout.js";
import { note } from "../output/terminal.js";
import { type IndexFlags, storeIndex } from "../stores/search-index.js";

export function define(command: Command): void {
  command
    .description('Saves texts as an index for "search". Each row is a record, and its other columns are kept with it.')
    .argument("<file...>", TABLES)
    .requiredOption("-o, --output <index>", "the index file to write");
  addTableOptions(addMeaningOptions(command).addOption(threadsOption()))
    .addHelpText(
      "after",
      examples("index faq.csv -o faq.index", "index tickets.xlsx -c subject -c body --id ticket -o tickets.index"),
    )
    .action(async (paths: string[], flags: IndexFlags & { output: string }) => {
      note(`Indexed ${counted(await storeIndex(paths, flags), "record")} in ${flags.output}.`);
    });
}
