import type { Token } from "@samesense/tokenizer";
import type { Command } from "commander";
import { examples } from "../help.js";
import { addTokenOptions, type TokenFlags, tokenizerFor } from "../input/token-options.js";
import { addTextToolOptions, byPassage, runTextTool, type TextToolFlags } from "./text-tool.js";

export function define(command: Command): void {
  command.description('Prints a line for each token: its text, its part of speech, and "stop" for a stop word.');
  addTokenOptions(addTextToolOptions(command))
    .addHelpText("after", examples('tokenize "We had ice cream in New York."', "tokenize notes.txt --content --json"))
    .action(async (args: string[], flags: TextToolFlags & TokenFlags) => {
      const { tokenize, keep } = await tokenizerFor(flags);
      await runTextTool<Token>(args, flags, {
        find: byPassage((text) => keep(tokenize(text))),
        fields: ({ pos, isStopWord }) => (isStopWord ? `${pos}\tstop` : pos),
      });
    });
}
