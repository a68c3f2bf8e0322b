import { type Command, Option } from "commander";
import { examples } from "../help.js";
import { positiveInteger } from "../input/flags.js";
import { jsonLine, paint, print, printable } from "../output/terminal.js";

interface TransliterateFlags {
  targetLanguage: string;
  limit?: number;
  json?: boolean;
}

export function define(command: Command): void {
  command
    .description("Writes names in Devanagari: a line for each, with its spellings and their confidence, best first.")
    .argument("<word...>", 'names in Latin letters, or "-" for one on each line of standard input')
    .addOption(new Option("-l, --target-language <code>", "the language whose spelling to use").default("hi"))
    .option("-n, --limit <count>", "the most spellings to show (default: 5)", positiveInteger)
    .option("--json", "print JSON Lines")
    .addHelpText("after", examples("transliterate Raj Priya", 'transliterate "New Delhi" -n 1 --json'))
    .action(run);
}

async function* wordsOf(args: readonly string[]): AsyncGenerator<string> {
  for (const argument of args) {
    if (argument !== "-") yield argument;
    else {
      const { streamLines } = await import("@samesense/formats");
      for await (const lines of streamLines(process.stdin)) yield* lines;
    }
  }
}

async function run(args: string[], { targetLanguage: language, limit, json }: TransliterateFlags) {
  const { transliterate } = await import("@samesense/transliterator");
  for await (const word of wordsOf(args)) {
    const spellings = word.trim() === "" ? [] : transliterate(word, { language, limit });
    const shown = spellings.map(({ text, confidence }) => `${printable(text)} ${paint("dim", confidence.toFixed(2))}`);
    await print(json ? jsonLine({ word, spellings }) : `${[printable(word), ...shown].join("\t")}\n`);
  }
}
