import type { UnitFormat } from "@samesense/formats";
import { type Command, Option } from "commander";
import { addLayoutOptions, type LayoutFlags, layoutOptionsOf } from "./table-options.js";

export interface UnitFlags extends LayoutFlags {
  targetLanguage?: string;
  sourceLanguage?: string;
  source?: string;
  inputFormat?: UnitFormat;
}

/** For the help on an argument. */
export const UNIT_FILES = "TMX, XLIFF, PO, i18next JSON, ARB, CSV, TSV or Excel files, or saved memories";

export const unitFormatOption = (flags: string, help: string) =>
  new Option(flags, help).choices(["tmx", "xliff", "xliff2", "po", "i18next", "arb", "csv", "tsv", "xlsx"]);

export function addUnitOptions(command: Command): Command {
  command
    .option("-l, --target-language <code>", "such as hi or pt-BR, where the files name none or several")
    .option("--source-language <code>", "such as en-GB, where the files have several kinds of English");
  return addLayoutOptions(command, "a table's source column, and given again, its target column")
    .option("--source <file>", "the English file that goes with an i18next or ARB file")
    .addOption(unitFormatOption("--input-format <format>", "where the name and content do not tell"));
}

export const unitOptionsOf = (flags: UnitFlags) => ({
  ...layoutOptionsOf(flags),
  sourceLanguage: flags.sourceLanguage,
  source: flags.source,
  format: flags.inputFormat,
});
