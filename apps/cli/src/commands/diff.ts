import { existsSync } from "node:fs";
import type { Change } from "@samesense/similarity";
import type { Command } from "commander";
import { examples } from "../help.js";
import { assertOneStandardInput, usageError } from "../input/flags.js";
import { addMeaningOptions, type MeaningFlags, meaningOptionsOf } from "../input/meaning.js";
import { addNeuralOptions, judgeOf, type NeuralFlags, neuralOf } from "../input/neural.js";
import { encodingOption, readContent, type Source, type SourceFlags } from "../input/sources.js";
import { refusalOf } from "../jobs/refusal.js";
import { changeReporter, changesMeaning, summaryOf } from "../output/changes.js";
import { withBar } from "../output/progress.js";
import { jsonLine, print, printLines } from "../output/terminal.js";

interface DiffFlags extends MeaningFlags, NeuralFlags, SourceFlags {
  reworded?: boolean;
  json?: boolean;
}

export function define(command: Command): void {
  command
    .description(
      "Shows the sentences that were changed, removed or added. Rewording, moving and renumbering change no meaning. " +
        "Exits with 0 if no meaning changed, 1 if one did, and 2 on an error.",
    )
    .argument("<old>", 'a file, or "-" for standard input')
    .argument("<new>", "the same")
    .option("--reworded", "also show the sentences that say the same in other words")
    .option("--json", "print JSON Lines: every sentence, with its status, spans and conflicts")
    .option("--text", "the arguments are the texts themselves")
    .addOption(encodingOption());
  addNeuralOptions(addMeaningOptions(command))
    .addHelpText(
      "after",
      examples("diff terms-old.txt terms-new.txt", 'diff --text "Pay within 30 days." "Pay after 30 days."'),
    )
    .action(run);
}

/** Never a guess: a mistyped name, taken for a text, would be reported as a change of meaning. */
function sourceOf(argument: string, flags: DiffFlags): Source {
  if (flags.text) return { text: argument };
  if (argument === "-" || existsSync(argument)) return { path: argument };
  throw usageError(`There is no file ${argument}. If the arguments are the texts themselves, pass --text.`);
}

async function run(oldArgument: string, newArgument: string, flags: DiffFlags) {
  const sources = [oldArgument, newArgument].map((argument) => sourceOf(argument, flags));
  assertOneStandardInput([...sources.map(({ path }) => path), flags.vocabulary]);
  const [before, after] = await Promise.all(sources.map((source) => readContent(source, flags)));
  const options = await meaningOptionsOf(flags);
  const judge = await judgeOf(flags);
  const neural = await neuralOf(flags);
  const changes = await withBar((onProgress) =>
    neural ? neural.diff(before, after, { ...options, onProgress }) : judge.diff(before, after, options),
  );
  process.exitCode = changes.some(changesMeaning) ? 1 : 0;
  if (flags.json) return print(changes.map(jsonLine).join(""));

  async function unmatchedIn({ before, after }: Change) {
    return { result: before && after && (await judge.compare(before.text, after.text, options)).unmatched };
  }
  const linesOf = changeReporter(before, after);
  for (const change of changes) {
    if (!changesMeaning(change) && !(flags.reworded && change.status === "reworded")) continue;
    const { result: unmatched } = await unmatchedIn(change).catch(refusalOf);
    await printLines([...linesOf(change, unmatched), ""]);
  }
  return printLines([summaryOf(changes)]);
}
