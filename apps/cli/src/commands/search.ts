import type { Hit, SearchOptions } from "@samesense/search";
import type { Command } from "commander";
import { examples } from "../help.js";
import { addClusterOptions, type ClusterFlags } from "../input/cluster.js";
import { assertFieldsExist, filterCondition } from "../input/filter.js";
import { fraction, positiveInteger, refuseOptions, usageError } from "../input/flags.js";
import { addMeaningOptions } from "../input/meaning.js";
import { addNeuralOptions } from "../input/neural.js";
import { addTableOptions, TABLE_FLAGS, TABLES } from "../input/table-options.js";
import { threadsOption } from "../jobs/threads.js";
import { conflictLines, type Mark, marked } from "../output/comparison.js";
import { decimals, shortened } from "../output/layout.js";
import { jsonLine, note, paint, print, printable, printLines } from "../output/terminal.js";
import { clusterIndex } from "../stores/cluster-index.js";
import { isSavedIndex } from "../stores/saved-index.js";
import { type IndexFlags, openIndex } from "../stores/search-index.js";

interface SearchFlags extends IndexFlags, ClusterFlags, SearchOptions {
  index?: string;
  json?: boolean;
}

export function define(command: Command): void {
  command
    .description(
      "Finds the texts that answer a query, each with the probability that it does. *Stars* mark the words that match.",
    )
    .argument("<query>", "what to look for, in quotes")
    .argument("[file...]", `a saved index, or ${TABLES}`)
    .option("-i, --index <index>", "a saved index, in place of the files")
    .option("-n, --limit <count>", "the most hits to show (default: 10)", positiveInteger)
    .option("--min-confidence <share>", "the lowest confidence to show (default: drops unlikely hits)", fraction)
    .option("--min-score <score>", "the lowest similarity score to show, in place of that default", fraction)
    .option("--passages <count>", "the most hits from one record (default: 1, unless it is alone)", positiveInteger)
    .option(
      "-f, --filter <field=value>",
      "only rows with this value, or in the range MIN..MAX; repeatable",
      filterCondition,
    )
    .option("--json", "print JSON Lines: each hit with its data and whole comparison");
  addTableOptions(addNeuralOptions(addMeaningOptions(command)).addOption(threadsOption()));
  addClusterOptions(command, "samesense-index", ["threads"])
    .addHelpText(
      "after",
      examples(
        'search "I forgot my password" faq.csv',
        'search "refund" faq.index -n 3',
        'search "how to deploy" docs/ --passages 3',
        'search "late order" tickets.csv --filter team=shipping --filter opened=2025-03-01..',
      ),
    )
    .action(run);
}

const HTML_TAGS = /(?: ?<\/?[a-z][^<>]*>)+ ?/gi;
const PASSAGES_OF_A_LONE_RECORD = 10;

function hitLines({ id, text, data, format, confidence, passage, highlights, conflicts }: Hit): string[] {
  const marks = highlights.map((span): Mark => ({ span, style: "green", brackets: ["*", "*"] }));
  const before = text.slice(0, passage.start).trim() && "… ";
  const after = text.slice(passage.end).trim() && " …";
  const fields = Object.entries(typeof data === "object" ? (data ?? {}) : { data }).filter(([, value]) => value);
  const details = [
    ...fields.map(([name, value]) =>
      paint("dim", printable(`${name}: ${shortened(typeof value === "string" ? value : JSON.stringify(value))}`)),
    ),
    ...conflictLines(conflicts),
  ];
  const marking = marked(text, marks, passage);
  const shown = before + (format === "html" ? marking.replace(HTML_TAGS, " ").trim() : marking) + after;
  const place = [id, ...passage.headings].map(printable).join(" › ");
  const head = `${paint("bold", decimals(confidence))}  ${paint("cyan", place)}`;
  const [first, ...rest] = passage.headings.length > 0 ? [head, shown] : [`${head}  ${shown}`];
  return [first, ...[...rest, ...details].map((line) => `       ${line}`)];
}

async function run(query: string, files: string[], flags: SearchFlags, command: Command) {
  const paths = flags.index === undefined ? files : [flags.index, ...files];
  if (flags.opensearch) {
    if (paths.length > 0) throw usageError("Search either files or --opensearch, not both.");
    refuseOptions(command, [...TABLE_FLAGS, "vocabulary", "ignore"], 'is fixed in a cluster. Pass it to "index"');
  } else if (paths.length === 0)
    throw usageError('Name the index or the files to search, after the query ("-" for standard input).');
  if (query.trim() === "") throw usageError("The query is empty.");
  if (await isSavedIndex(paths)) {
    refuseOptions(command, [...TABLE_FLAGS, "vocabulary", "ignore"], 'is fixed in a saved index. Pass it to "index"');
  }
  const index = await (flags.opensearch ? clusterIndex(flags) : openIndex(paths, flags));
  const { limit, minConfidence, minScore, filter } = flags;
  const passages = flags.passages ?? (index.size === 1 ? PASSAGES_OF_A_LONE_RECORD : undefined);
  const hits = await index.search(query, { limit, minConfidence, minScore, filter, passages });
  if (hits.length === 0) {
    if (filter && Symbol.iterator in index) assertFieldsExist(filter, index);
    const hint = minConfidence === 0 ? "" : " --min-confidence 0 shows the nearest.";
    note(`Nothing${filter ? " that passes the filter" : ""} is likely to answer the query.${hint}`);
  }
  return flags.json ? print(hits.map(jsonLine).join("")) : printLines(hits.flatMap(hitLines));
}
