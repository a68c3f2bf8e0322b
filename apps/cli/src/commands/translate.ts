import { type Command, Option } from "commander";
import { examples } from "../help.js";
import { addClusterOptions } from "../input/cluster.js";
import { assertOneStandardInput, fraction, positiveInteger, refuseOptions, usageError } from "../input/flags.js";
import { vocabularyOption } from "../input/meaning.js";
import { readSource, sourcesOf, textOption } from "../input/sources.js";
import { addUnitOptions, UNIT_FILES } from "../input/unit-options.js";
import { threadsOption } from "../jobs/threads.js";
import { suggestionsLines, translationLines } from "../output/suggestion.js";
import { jsonLine, note, print, printableLines, printLines } from "../output/terminal.js";
import { clusterTranslator } from "../stores/cluster-memory.js";
import { openMemory } from "../stores/memory.js";
import { fillFile, type TranslateFlags } from "./translate-file.js";

export function define(command: Command): void {
  command
    .description("Finds the closest stored translation and repairs it, sentence by sentence, or fills in a file.")
    .usage("[options] <text> --memory <file...>\n       samesense translate [options] --file <file> -o <file>")
    .argument("[text]", 'English text, a text file, or "-" for standard input')
    .option("-m, --memory <file...>", UNIT_FILES)
    .option("--min-score <score>", "the lowest score to suggest", fraction)
    .addOption(vocabularyOption())
    .option("--json", "print the translation with its evidence, or the report on a file")
    .optionsGroup("A text:")
    .addOption(new Option("--plain", "print the translation alone").conflicts(["json", "limit", "context"]))
    .option("-n, --limit <count>", "list suggestions for the text as a whole", positiveInteger)
    .option("--context <context>", "the same, preferring units that have this context")
    .addOption(textOption())
    .optionsGroup("A file:")
    .option("-f, --file <file>", "fill the untranslated entries of a PO, POT, XLIFF, i18next or ARB file")
    .option("-o, --output <file>", "the filled file to write")
    .addOption(new Option("--in-place", "write over the file itself").conflicts("output"))
    .option(
      "--review <file>",
      "for JSON: the CSV to review, whose corrections the next run takes in (default: beside the output)",
    )
    .addOption(threadsOption())
    .optionsGroup("Languages:");
  addClusterOptions(addUnitOptions(command), "samesense-memory", ["memory", "threads", "vocabulary"])
    .addHelpText(
      "after",
      examples(
        'translate "Raj goes to school." --memory en-hi.tmx',
        "translate --file hi.po --memory en-hi.tmx -o filled.po",
        "translate --file de.json --source en.json --in-place --json",
      ),
    )
    .action(run);
}

async function run(argument: string | undefined, flags: TranslateFlags, command: Command) {
  if (flags.file !== undefined) {
    if (argument !== undefined) throw usageError("Give either a text or --file, not both.");
    refuseOptions(command, ["plain", "limit", "context", "text"], "does not go with --file");
    return fillFile(flags.file, flags);
  }
  if (argument === undefined || !(flags.memory || flags.opensearch)) {
    throw usageError(
      'Give the text first and then the memory: samesense translate "text" --memory FILE. Or pass --file.',
    );
  }
  refuseOptions(command, ["output", "inPlace", "review", "threads"], "needs --file");
  const [source] = sourcesOf([argument], flags);
  const { memory: paths = [] } = flags;
  assertOneStandardInput([source.path, ...paths]);
  const text = await readSource(source, flags);
  if (text.trim() === "") throw usageError("The text is empty.");
  const memory = await (flags.opensearch ? clusterTranslator(flags) : openMemory(paths, flags));
  const { minScore, limit, context, targetLanguage: language } = flags;

  if (limit !== undefined || context !== undefined) {
    const suggestions = await memory.suggest(text, { minScore, limit, context, language });
    return flags.json ? print(suggestions.map(jsonLine).join("")) : printLines(suggestionsLines(text, suggestions));
  }
  const result = await memory.translate(text, { minScore, language });
  if (flags.json) return print(jsonLine(result));
  if (!flags.plain) return printLines(translationLines(result));
  await printLines([printableLines(result.translation)]);
  if (result.needsReview) note("This needs review. Leave out --plain to see why.");
}
