import { listFiles, writeFileAtomic } from "@samesense/formats/node";
import type { SocPmiOptions } from "@samesense/soc-pmi";
import type { Command } from "commander";
import { examples } from "../help.js";
import { assertOneStandardInput, number, positiveInteger } from "../input/flags.js";
import { passagesOf } from "../input/passages.js";
import { encodingOption } from "../input/sources.js";
import { streamTextFile } from "../input/text-file.js";
import { assertSavable } from "../output/file.js";
import { counted } from "../output/layout.js";
import { totalBytes, withProgress } from "../output/progress.js";
import { note } from "../output/terminal.js";

interface TrainFlags extends SocPmiOptions {
  output: string;
  encoding?: string;
}

export function define(command: Command): void {
  command
    .description('Learns which words go together in your own texts, for the --model option of "compare" and "words".')
    .argument("<file...>", 'text files, gzipped or not, folders of them, or "-" for standard input')
    .requiredOption("-o, --output <model>", "the model file to write")
    .addOption(encodingOption())
    .optionsGroup("Settings (by default, those that suit the size of the texts):")
    .option("--window <words>", "words counted on each side", positiveInteger)
    .option("--delta <number>", "the higher, the fewer neighbours stand for a word", number)
    .option("--gamma <number>", "the power to which each PMI is raised", number)
    .option("--min-count <count>", "leave out rarer words", positiveInteger)
    .option("--min-pair-count <count>", "leave out rarer pairs", positiveInteger)
    .option("--min-pmi <bits>", "leave out pairs of lower PMI", number)
    .addHelpText("after", examples("train manuals/ -o manuals.model", "words valve gasket --model manuals.model"))
    .action(run);
}

async function run(paths: string[], { output, encoding, ...settings }: TrainFlags) {
  assertOneStandardInput(paths);
  await assertSavable(output, "model", paths);
  const { SocPmiTrainer } = await import("@samesense/soc-pmi");
  const trainer = new SocPmiTrainer(settings);
  const files = await listFiles(paths);
  await withProgress("reading", await totalBytes(files), async (advance) => {
    for (const file of files) {
      for await (const { text } of passagesOf(streamTextFile(file, encoding, advance))) trainer.addText(text);
    }
  });
  note(`Read ${counted(trainer.tokenCount, "word")}, stop words not counted. Building the model.`);
  const model = trainer.finish();
  await writeFileAtomic(output, model.toBytes());
  note(`Wrote ${output}, which knows ${counted(model.wordCount, "word")}.`);
}
