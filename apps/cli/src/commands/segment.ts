import type { Command } from "commander";
import { examples } from "../help.js";
import { commaSeparated } from "../input/flags.js";
import { sentencesOf } from "../input/passages.js";
import { addTextToolOptions, runTextTool, type TextToolFlags } from "./text-tool.js";

export function define(command: Command): void {
  addTextToolOptions(command.description("Prints each sentence on a line of its own."))
    .option("--abbreviations <words>", "your own, which end no sentence (comma-separated)", commaSeparated)
    .addHelpText(
      "after",
      examples('segment "Dr. Rao left at 5 p.m. She was late."', "segment book.txt --json > sentences.jsonl"),
    )
    .action((args: string[], flags: TextToolFlags & { abbreviations?: string[] }) =>
      runTextTool(args, flags, { find: (pieces) => sentencesOf(pieces, { abbreviations: flags.abbreviations }) }),
    );
}
