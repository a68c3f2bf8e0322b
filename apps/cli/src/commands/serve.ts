import { stat } from "node:fs/promises";
import type { RunningServer, ServerOptions } from "@samesense/server";
import { type Command, InvalidArgumentError } from "commander";
import { keepHeapSmall } from "../heap.js";
import { examples } from "../help.js";
import { assertOneStandardInput, positiveInteger, refuseOptions, repeated } from "../input/flags.js";
import { addMeaningOptions } from "../input/meaning.js";
import { addNeuralOptions } from "../input/neural.js";
import { savedKindOf } from "../input/saved.js";
import { addTableOptions, TABLE_FLAGS } from "../input/table-options.js";
import { describeReport, gatherUnits } from "../input/units.js";
import { counted } from "../output/layout.js";
import { note, print } from "../output/terminal.js";
import { type MemoryFlags, memoryOf } from "../stores/memory.js";
import { type IndexFlags, indexOfFiles } from "../stores/search-index.js";

interface ServeFlags extends IndexFlags, Pick<ServerOptions, "port" | "host" | "tokenFile" | "applyJournal"> {
  index?: string;
  memory?: string;
  targetLanguage?: string;
  sourceLanguage?: string;
  source?: string;
  allowHost?: string[];
  queueLimit?: number;
  timeout?: number;
  opensearch?: string;
  opensearchName?: string[];
}

function portNumber(value: string): number {
  if (/^\d{1,5}$/.test(value) && Number(value) <= 65_535) return Number(value);
  throw new InvalidArgumentError("It must be a whole number from 0 to 65535.");
}

export function define(command: Command): void {
  command
    .description(
      "Serves the HTTP API, the demo, and look-ups for Weblate and Virtaal. Writes need a token, from SAMESENSE_TOKEN " +
        "or --token-file.",
    )
    .option("-p, --port <number>", "the port, or 0 for any free one (default: 8080)", portNumber)
    .option("-i, --index <file>", "a saved index, made if it is missing; or a table or folder, served read-only")
    .option("-m, --memory <file>", "a saved memory, made if it is missing; or a translation file, served read-only")
    .option("-l, --target-language <code>", "such as hi or pt-BR, for a new memory or a file that names none")
    .option("--host <address>", "where to listen; any but loopback needs a token (default: 127.0.0.1)")
    .option("--allow-host <name>", "a name by which other machines reach the server; repeatable", repeated)
    .option("--token-file <file>", "a file that holds the token")
    .option("--apply-journal", "apply unsaved writes to a saved file that was replaced after they were made")
    .option("--threads <count>", "the size of the worker pool (default: one a core, at most 4)", positiveInteger)
    .option("--queue-limit <count>", "how many requests may wait for a worker (default: 256)", positiveInteger)
    .option("--timeout <seconds>", "how long a request may wait, and a read may run (default: 30)", positiveInteger)
    .optionsGroup("OpenSearch:")
    .option("--opensearch <url>", "keep the index and memory in a cluster")
    .option("--opensearch-name <name>", "an index or memory there; repeat it for one of each", repeated)
    .optionsGroup("Reading files:")
    .option("--source-language <code>", "such as en-GB, where a file has several kinds of English")
    .option("--source <file>", "the English file that goes with an i18next file");
  addTableOptions(
    addNeuralOptions(addMeaningOptions(command)),
    "a column of the index's table, or else the memory's; repeatable",
  )
    .addHelpText(
      "after",
      examples(
        "serve",
        "serve --index faq.csv --memory en-hi.tmx",
        "serve --memory team.memory -l hi --token-file token.txt",
      ),
    )
    .action(run);
}

/** The server gets only what is read from a source file, never its path, so it cannot write there. */
async function isSource(path: string | undefined): Promise<boolean> {
  if (path === undefined) return false;
  const exists = path === "-" || (await stat(path).catch(() => undefined)) !== undefined;
  return exists && ((await savedKindOf(path)) ?? "other") === "other";
}

async function memoryOfFile(path: string, flags: MemoryFlags) {
  const gathered = await gatherUnits([path], flags);
  for (const report of gathered.reports) note(describeReport(report));
  return memoryOf(gathered, flags);
}

async function storesOf(flags: ServeFlags, command: Command): Promise<Pick<ServerOptions, "index" | "memory">> {
  const { index = "", memory = "", targetLanguage, sourceLanguage, source, vocabulary } = flags;
  assertOneStandardInput([index, memory]);
  const [isIndexSource, isMemorySource] = await Promise.all([flags.index, flags.memory].map(isSource));
  const unused = [
    ...(isIndexSource ? [] : ["id", "ignore"]),
    ...(isMemorySource ? [] : ["source", "sourceLanguage"]),
    ...(isIndexSource || isMemorySource ? [] : [...TABLE_FLAGS, "encoding", "vocabulary"]),
  ];
  refuseOptions(command, unused, "is for a source file given to --index or --memory, and has no effect here");
  const memoryFlags = isIndexSource ? { targetLanguage, sourceLanguage, source, vocabulary } : (flags as MemoryFlags);
  return {
    index: isIndexSource ? await indexOfFiles([index], flags) : flags.index,
    memory: isMemorySource ? await memoryOfFile(memory, memoryFlags) : flags.memory,
  };
}

function describeStore({ kind, size, isWritable }: RunningServer["stores"][number]): string {
  return `The ${kind} has ${counted(size, kind === "index" ? "record" : "unit")}${isWritable ? "" : ", and is read-only"}.`;
}

async function run(flags: ServeFlags, command: Command) {
  const { port, host, tokenFile, targetLanguage, applyJournal, threads, queueLimit, timeout, opensearch } = flags;
  if (opensearch === undefined) refuseOptions(command, ["opensearchName"], "needs --opensearch");
  const { startServer } = await import("@samesense/server");
  keepHeapSmall();
  const server = await startServer({
    ...(await storesOf(flags, command)),
    ...{ port, host, tokenFile, targetLanguage, applyJournal, threads, queueLimit },
    neural: flags.neural && { model: flags.neuralModel },
    allowedHosts: flags.allowHost,
    timeoutMs: timeout && timeout * 1000,
    opensearch: opensearch === undefined ? undefined : { url: opensearch, names: flags.opensearchName },
    log: note,
  });
  // The listeners stay, so that a repeated signal does not cut the last save short.
  const signalled = new Promise((resolve) => process.on("SIGTERM", resolve).on("SIGINT", resolve));
  for (const store of server.stores) note(describeStore(store));
  await print(`Listening on ${server.url}\n`);
  await signalled;
  await server.close();
}
