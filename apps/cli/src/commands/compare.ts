import { type Command, Option } from "commander";
import { examples } from "../help.js";
import type { CompareFlags } from "../input/compare-flags.js";
import { refuseOptions, usageError } from "../input/flags.js";
import { addMeaningOptions, meaningOptionsOf, modelOption, readModel } from "../input/meaning.js";
import { addNeuralOptions, judgeOf } from "../input/neural.js";
import { addSourceOptions, readSource, sourcesOf } from "../input/sources.js";
import { addTableOptions, addTableOutputOptions, TABLE_FLAGS } from "../input/table-options.js";
import { threadsOption } from "../jobs/threads.js";
import { comparisonLines } from "../output/comparison.js";
import { jsonLine, print, printLines } from "../output/terminal.js";

export function define(command: Command): void {
  command
    .description(
      "Tells whether two texts say the same and how close they are, and shows the words behind that: " +
        "{braces} mark a conflict, and [brackets] a word without a partner.",
    )
    .usage("[options] <a> <b>\n       samesense compare [options] --pairs <file>")
    .argument("[a]", 'a text, a file, or "-" for standard input')
    .argument("[b]", "the same")
    .option("-m, --method <name>", "aligned (the default), trigram-pmi or wu-palmer")
    .addOption(modelOption());
  addSourceOptions(addNeuralOptions(addMeaningOptions(command)))
    .optionsGroup("Many pairs:")
    .option("--pairs <file>", 'add a score and a verdict to each row of a table ("-" for standard input)')
    .option("--explain", "also add coverage, unmatched words and conflicts")
    .option("--gold <name>", "the column of people's scores, for Pearson and Spearman")
    .addOption(threadsOption())
    .optionsGroup("Many answers, with --pairs:")
    .option("--reference <text>", "check each row's one text against this text or file")
    .addOption(new Option("--reference-column <name>", "or against this column").conflicts("reference"))
    .option("--question <text>", "what was asked, as a text or file; an answer need not repeat its words")
    .addOption(new Option("--question-column <name>", "or the column that holds it").conflicts("question"));
  addTableOptions(command, "a column of text, by name or number; give it twice for a pair");
  addTableOutputOptions(command, "print the comparison as JSON, or the table as JSON Lines")
    .addHelpText(
      "after",
      examples(
        'compare "Turn on the alarm" "Enable the alarm"',
        "compare draft.txt final.txt --json",
        'compare "Order 48213 never arrived" "Order 77120 never came" --ignore number',
        "compare --pairs pairs.csv -o scored.csv",
        'compare --pairs answers.csv --reference "Plants make food from sunlight"',
      ),
    )
    .action(run);
}

const ANSWER_FLAGS = ["reference", "referenceColumn", "question", "questionColumn"];

async function run(a: string | undefined, b: string | undefined, flags: CompareFlags, command: Command) {
  if (flags.pairs !== undefined) {
    if (a !== undefined) throw usageError("Give either two texts or --pairs, not both.");
    if ((flags.reference ?? flags.referenceColumn) === undefined)
      refuseOptions(command, ["question", "questionColumn"], "needs --reference or --reference-column");
    else refuseOptions(command, ["gold", "explain"], "does not go with --reference");
    return (await import("./compare-pairs.js")).comparePairs(flags.pairs, flags);
  }
  refuseOptions(command, ANSWER_FLAGS, 'needs --pairs. For one answer, run "samesense check"');
  if (a === undefined || b === undefined) {
    throw usageError('Give two texts, each in quotes: samesense compare "one text" "another". Or pass --pairs FILE.');
  }
  refuseOptions(command, [...TABLE_FLAGS, "explain", "gold", "output", "threads"], "needs --pairs");
  const [textA, textB] = await Promise.all(sourcesOf([a, b], flags).map((source) => readSource(source, flags)));
  const { describeComparison } = await import("@samesense/similarity");
  const { compare } = await judgeOf(flags);
  const comparison = await compare(textA, textB, {
    ...(await meaningOptionsOf(flags)),
    method: flags.method,
    socPmi: flags.model === undefined ? undefined : await readModel(flags.model),
  });
  if (flags.json) return print(jsonLine(comparison));
  return printLines(comparisonLines(textA, textB, comparison, describeComparison(comparison)));
}
