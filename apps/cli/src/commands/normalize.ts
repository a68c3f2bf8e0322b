import type { Normalized } from "@samesense/normalizer";
import type { Token } from "@samesense/tokenizer";
import type { Command } from "commander";
import { examples } from "../help.js";
import { addTokenOptions, type TokenFlags, tokenizerFor } from "../input/token-options.js";
import { printable } from "../output/terminal.js";
import { addTextToolOptions, byPassage, runTextTool, type TextToolFlags } from "./text-tool.js";

export function define(command: Command): void {
  command.description("Prints a line for each token: its text, lemma and matching key, and a number's value.");
  addTokenOptions(addTextToolOptions(command))
    .addHelpText(
      "after",
      examples('normalize "Twenty-five geese were organised"', "normalize notes.txt --content --json"),
    )
    .action(async (args: string[], flags: TextToolFlags & TokenFlags) => {
      const [{ tokenize, keep }, { normalize }] = await Promise.all([
        tokenizerFor(flags),
        import("@samesense/normalizer"),
      ]);
      await runTextTool<Normalized<Token>>(args, flags, {
        find: byPassage((text) => keep(normalize(tokenize(text)))),
        fields: ({ lemma, key, value }) =>
          `${printable(lemma)}\t${printable(key)}${value === undefined ? "" : `\t${value}`}`,
      });
    });
}
