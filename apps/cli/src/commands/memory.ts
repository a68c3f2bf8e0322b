import { resolve } from "node:path";
import { type UnitFormat, unitFormatOf, writeUnits } from "@samesense/formats";
import { writeFileAtomic } from "@samesense/formats/node";
import type { Command } from "commander";
import { examples } from "../help.js";
import { addClusterOptions, type ClusterFlags } from "../input/cluster.js";
import { refuseOptions, usageError } from "../input/flags.js";
import { vocabularyOption } from "../input/meaning.js";
import { addUnitOptions, UNIT_FILES, type UnitFlags, unitFormatOption } from "../input/unit-options.js";
import { allUnits, describeReport, gatherUnits } from "../input/units.js";
import { assertWritable } from "../output/file.js";
import { counted } from "../output/layout.js";
import { correctionLines } from "../output/suggestion.js";
import { jsonLine, note, print } from "../output/terminal.js";
import { loadMemory } from "../stores/cluster-memory.js";
import { type MemoryFlags, storeMemory } from "../stores/memory.js";

interface ImportFlags extends MemoryFlags, ClusterFlags {
  output?: string;
  replace?: boolean;
  json?: boolean;
}

interface ExportFlags extends UnitFlags {
  output: string;
  format?: UnitFormat;
  sourceOutput?: string;
}

const IMPORTS = ["memory import en-hi.tmx -o hi.memory", "memory import de.json --source en.json -o de.memory"];
const EXPORTS = ["memory export hi.memory -o hi.xlf", "memory export de.memory -o de.json --source-output en.json"];

export function define(command: Command): void {
  command
    .description('Keeps the translations of many files in one, for the --memory option of "translate".')
    .addHelpText("after", examples(IMPORTS[0], EXPORTS[0]));

  const importing = command
    .command("import")
    .description("Adds translations to a saved memory, which is made if need be.")
    .argument("<file...>", UNIT_FILES)
    .option("-o, --output <memory>", "the memory file")
    .option("--replace", "drop what the memory holds now")
    .addOption(vocabularyOption())
    .option("--json", "print a report, with each skipped entry and each changed translation");
  addClusterOptions(addUnitOptions(importing), "samesense-memory", ["output", "replace"])
    .addHelpText("after", examples(...IMPORTS))
    .action(runImport);

  const exporting = command
    .command("export")
    .description("Writes every unit as a translation file.")
    .argument("<memory...>", UNIT_FILES)
    .requiredOption("-o, --output <file>", "the file to write")
    .addOption(unitFormatOption("--format <format>", "by default the one that the output's name stands for"))
    .option("--source-output <file>", "for i18next: the English file to write");
  addUnitOptions(exporting)
    .addHelpText("after", examples(...EXPORTS))
    .action(runExport);
}

async function runImport(paths: string[], flags: ImportFlags) {
  const { output, opensearch } = flags;
  if (!output && !opensearch) throw usageError("Pass --output (-o) with the memory file, or --opensearch.");
  const { location, ...imported } = output
    ? { location: output, ...(await storeMemory(paths, { ...flags, output })) }
    : await loadMemory(paths, flags);
  if (flags.json) return print(jsonLine(imported));
  for (const report of imported.files) note(describeReport(report));
  for (const line of correctionLines(imported.corrections)) note(line);
  note(`${location} holds ${counted(imported.size, "unit")} into ${imported.targetLanguage}.`);
}

async function runExport(paths: string[], flags: ExportFlags, command: Command) {
  const { output, sourceOutput, format = unitFormatOf(output) } = flags;
  if (format !== "i18next") refuseOptions(command, ["sourceOutput"], "is for i18next files only");
  else if (!sourceOutput || resolve(sourceOutput) === resolve(output)) {
    throw usageError("An i18next file has one language. Pass --source-output with another file for the English.");
  }
  const files = { target: output, ...(sourceOutput && { source: sourceOutput }) };
  for (const file of Object.values(files)) await assertWritable(file, [...paths, flags.source]);
  const gathered = await gatherUnits(paths, flags);
  const { reports, sourceLanguage, targetLanguage } = gathered;
  const all = allUnits(gathered);
  for (const [side, file] of Object.entries(files) as [keyof typeof files, string][]) {
    await writeFileAtomic(file, await writeUnits(all, { format, sourceLanguage, targetLanguage, side }));
  }
  for (const report of reports) note(describeReport(report));
  note(`Wrote ${counted(all.length, "unit")} to ${output}.`);
}
