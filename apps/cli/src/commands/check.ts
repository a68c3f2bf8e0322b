import type { Claim } from "@samesense/similarity";
import type { Command } from "commander";
import { examples } from "../help.js";
import { addMeaningOptions, type MeaningFlags, meaningOptionsOf } from "../input/meaning.js";
import { addNeuralOptions, judgeOf, type NeuralFlags } from "../input/neural.js";
import { addSourceOptions, encodingOption, readContent, type SourceFlags, sourcesOf } from "../input/sources.js";
import { conflictLines, conflictMarks, marked, unmatchedMarks } from "../output/comparison.js";
import { counted, decimals } from "../output/layout.js";
import { jsonLine, paint, print, printLines } from "../output/terminal.js";

interface CheckFlags extends MeaningFlags, NeuralFlags, SourceFlags {
  question?: string;
  json?: boolean;
}

export function define(command: Command): void {
  command
    .description(
      "Tells whether an answer states each sentence of a reference, whatever else it adds. " +
        "Exits with 0 if it does, 1 if it does not, and 2 on an error.",
    )
    .argument("<reference>", 'a text, a file, or "-" for standard input')
    .argument("<answer>", "the same")
    .option("-q, --question <text>", "what was asked; an answer need not repeat its words")
    .option("--json", "print the result as JSON");
  addSourceOptions(addNeuralOptions(addMeaningOptions(command)))
    .addOption(encodingOption())
    .addHelpText(
      "after",
      examples(
        'check "The capital of Australia is Canberra." "Canberra." -q "What is the capital of Australia?"',
        "check reference.txt answer.txt --json",
      ),
    )
    .action(run);
}

const STYLES = { stated: "green", contradicted: "red", missing: "yellow" } as const;
const LABEL_WIDTH = 14;

function claimLines(reference: string, answer: string, { status, span, evidence, conflicts, unmatched }: Claim) {
  const marks = status === "stated" ? [] : [...conflictMarks(conflicts, "a"), ...unmatchedMarks(unmatched)];
  const details = [
    ...(evidence ? [`Answer    ${marked(answer, conflictMarks(conflicts, "b"), evidence)}`] : []),
    ...conflictLines(conflicts),
  ];
  return [
    paint(STYLES[status], status.padEnd(LABEL_WIDTH)) + marked(reference, marks, span),
    ...details.map((line) => " ".repeat(LABEL_WIDTH) + line),
  ];
}

async function run(referenceArgument: string, answerArgument: string, flags: CheckFlags) {
  const given = [referenceArgument, answerArgument, flags.question].filter((each) => each !== undefined);
  const [reference, answer, question] = await Promise.all(
    sourcesOf(given, flags).map((source) => readContent(source, flags)),
  );
  const judge = await judgeOf(flags);
  const result = await judge.checkAnswer(reference, answer, { ...(await meaningOptionsOf(flags)), question });
  const { passed, score, claims } = result;
  process.exitCode = passed ? 0 : 1;
  if (flags.json) return print(jsonLine(result));
  const stated = `${claims.filter(({ status }) => status === "stated").length} of ${counted(claims.length, "claim")}`;
  return printLines([
    `${paint("bold", passed ? "passed" : "failed")}: ${stated} stated, score ${decimals(score)}`,
    "",
    ...claims.flatMap((claim) => claimLines(reference, answer, claim)),
  ]);
}
