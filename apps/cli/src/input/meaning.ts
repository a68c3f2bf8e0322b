import { SamesenseError } from "@samesense/core";
import type { AnalyzeOptions, Ignorable, Vocabulary } from "@samesense/similarity";
import type { SocPmiModel } from "@samesense/soc-pmi";
import { type Command, Option } from "commander";
import { commaSeparated } from "./flags.js";

export interface MeaningFlags {
  vocabulary?: string;
  ignore?: Ignorable[];
}

export const vocabularyOption = () =>
  new Option("--vocabulary <file>", "JSON with your own synonyms, antonyms, phrases, names and abbreviations");

export const addMeaningOptions = (command: Command) =>
  command
    .addOption(vocabularyOption())
    .option("--ignore <kinds>", "let these differ freely: number, name, placeholder (comma-separated)", commaSeparated);

/** Gives an error about a file's content the file's name. */
export const inFile = (path: string, error: unknown) =>
  error instanceof SamesenseError ? new SamesenseError(error.code, `${path}: ${error.message}`) : error;

/** Runs `open` on a file's content, and names the file if it fails. */
function naming<Result>(path: string, open: () => Result): Result {
  try {
    return open();
  } catch (error) {
    throw inFile(path, error);
  }
}

async function readVocabulary(path: string): Promise<Vocabulary> {
  const [{ readJson }, { streamFile }, { createComparer }] = await Promise.all([
    import("@samesense/formats"),
    import("@samesense/formats/node"),
    import("@samesense/similarity"),
  ]);
  const vocabulary = (await readJson(streamFile(path), { name: path })) as Vocabulary;
  naming(path, () => createComparer({ vocabulary }));
  return vocabulary;
}

export async function meaningOptionsOf({ vocabulary, ignore }: MeaningFlags): Promise<AnalyzeOptions> {
  return { ...(vocabulary && { vocabulary: await readVocabulary(vocabulary) }), ...(ignore && { ignore }) };
}

export const modelOption = () => new Option("--model <file>", 'a SOC-PMI model from "samesense train"');

export async function readModel(path: string): Promise<SocPmiModel> {
  const [{ readBytes }, { loadSocPmi }] = await Promise.all([
    import("@samesense/formats/node"),
    import("@samesense/soc-pmi"),
  ]);
  const bytes = await readBytes(path);
  return naming(path, () => loadSocPmi(bytes));
}
