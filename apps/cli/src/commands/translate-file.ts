import { rm, stat } from "node:fs/promises";
import { extname, resolve } from "node:path";
import {
  type FileToFill,
  type FillResult,
  needsSourceFile,
  openForFilling,
  type PendingEntry,
  readReview,
  unitFormatOf,
} from "@samesense/formats";
import { readBytes, updateFile } from "@samesense/formats/node";
import type { FilledUnit, SuggestOptions } from "@samesense/translation-memory";
import type { ClusterFlags } from "../input/cluster.js";
import { assertOneStandardInput, usageError } from "../input/flags.js";
import type { SourceFlags } from "../input/sources.js";
import { assertWritable } from "../output/file.js";
import { fillReport, fillReportLines } from "../output/fill-report.js";
import { jsonLine, print, printLines } from "../output/terminal.js";
import { clusterTranslator } from "../stores/cluster-memory.js";
import { type MemoryFlags, openMemory, type Translator } from "../stores/memory.js";

export interface TranslateFlags extends MemoryFlags, ClusterFlags, SourceFlags, SuggestOptions {
  memory?: string[];
  file?: string;
  output?: string;
  inPlace?: boolean;
  review?: string;
  plain?: boolean;
  json?: boolean;
}

/** The memory in the file's language, and a way to the file as it is now. A template takes the memory's language. */
async function openBoth(path: string, memories: string[], flags: TranslateFlags) {
  let bytes = await readBytes(path);
  const options = {
    name: path === "-" ? undefined : path,
    sourceLanguage: flags.sourceLanguage,
    targetLanguage: flags.targetLanguage,
    source: flags.source === undefined ? undefined : await readBytes(flags.source),
    sourceName: flags.source,
    // An encoding meant for a memory must not overrule the one that the file declares.
    ...(memories.length === 0 && { encoding: flags.encoding, format: flags.inputFormat }),
  };
  let file = await openForFilling(bytes, options);
  const needsSource = needsSourceFile(file.format);
  if (needsSource && memories.some((each) => needsSourceFile(unitFormatOf(each)))) {
    throw usageError('An i18next or ARB memory needs a --source of its own. Save it first with "memory import".');
  }
  const memoryFlags = { ...flags, source: needsSource ? undefined : flags.source, targetLanguage: file.targetLanguage };
  const memory = await (flags.opensearch ? clusterTranslator(memoryFlags) : openMemory(memories, memoryFlags));
  options.targetLanguage = file.targetLanguage ?? memory.targetLanguage;
  async function current(): Promise<FileToFill> {
    const before = bytes;
    if (flags.inPlace) bytes = await readBytes(path);
    if (!file.targetLanguage || Buffer.compare(bytes, before) !== 0) file = await openForFilling(bytes, options);
    return file;
  }
  return { memory, format: file.format, hasReviewMark: file.hasReviewMark, current };
}

/** Asks the memory only about entries that it has not answered yet, so that a second pass is quick. */
function answering(memory: Translator, minScore: number | undefined) {
  const known = new Map<string, FilledUnit | undefined>();
  const keyOf = ({ source, context, plural }: PendingEntry) => JSON.stringify([source, context, plural]);
  return async ({ pending, units }: FileToFill) => {
    const open = [...new Map(pending.map((entry) => [keyOf(entry), entry]))].filter(([key]) => !known.has(key));
    const entries = open.map(([, entry]) => entry);
    const answers = entries.length > 0 ? await memory.fill(entries, units, { minScore }) : [];
    for (const [index, [key]] of open.entries()) known.set(key, answers[index]);
    return pending.map((entry) => known.get(keyOf(entry)));
  };
}

const exists = (path: string) =>
  stat(path).then(
    (stats) => stats.isFile(),
    () => false,
  );
const openReview = async (path: string) =>
  readReview((await exists(path)) ? await readBytes(path) : "", { name: path });

/** Lists the entries that are still open in the review file, beside whatever a person has written there. */
async function updateReview(path: string, { pending }: FileToFill, { filled, review }: FillResult, inPlace?: boolean) {
  const written = new Set(filled.map(({ index }) => index));
  const suggested = new Map(review.map(({ index, targets }) => [index, targets]));
  const open = pending.flatMap((entry, index) =>
    written.has(index) ? [] : { entry, targets: suggested.get(index) ?? [] },
  );
  // Unless the file itself now has a correction, the next run needs it again.
  const done = inPlace ? filled.map(({ entry }) => entry) : [];
  const content = async () => (await openReview(path)).update(open, done);
  if ((await content()) !== undefined) await updateFile(path, async () => (await content()) ?? "");
  else if (await exists(path)) await rm(path);
  return open.length;
}

/** `translate --file`: fills the untranslated entries, and reports on them. */
export async function fillFile(path: string, flags: TranslateFlags): Promise<void> {
  const output = flags.inPlace ? path : flags.output;
  if (output === undefined) throw usageError("Pass -o with the file to write, or --in-place.");
  // The file's own translations join the memory anyway, and it may have none.
  const memories = (flags.memory ?? []).filter((each) => each === "-" || resolve(each) !== resolve(path));
  const others = [...memories, flags.source, flags.vocabulary];
  assertOneStandardInput([path, ...others]);
  await assertWritable(output, flags.inPlace ? others : [path, ...others]);
  const { memory, format, hasReviewMark, current } = await openBoth(path, memories, flags);
  if ((unitFormatOf(output) ?? format) !== format) {
    throw usageError(`A filled file keeps its format, ${format}, which the name ${output} does not fit.`);
  }
  const reviewFile = flags.review ?? `${output.slice(0, output.length - extname(output).length)}.review.csv`;
  if (!hasReviewMark) {
    if (resolve(reviewFile) === resolve(output)) throw usageError("--review must name a file of its own.");
    await assertWritable(reviewFile, [path, ...others]);
    await openReview(reviewFile);
  }

  const answersFor = answering(memory, flags.minScore);
  async function fill() {
    const file = await current();
    const answers = await answersFor(file);
    const review = hasReviewMark ? undefined : await openReview(reviewFile);
    const corrections = file.pending.map((entry) => review?.answerTo(entry));
    const reviewed = new Set(corrections.flatMap((correction, index) => (correction ? index : [])));
    return { file, answers, reviewed, result: file.fill(answers.map((answer, index) => corrections[index] ?? answer)) };
  }
  let last!: Awaited<ReturnType<typeof fill>>;
  await updateFile(output, async () => {
    last = await fill();
    return last.result.bytes;
  });
  const { file, answers, reviewed, result } = last;
  const openCount = hasReviewMark ? 0 : await updateReview(reviewFile, file, result, flags.inPlace);

  const { MATCH_BANDS } = await import("@samesense/translation-memory");
  const report = fillReport(file, answers, result, { output, reviewFile, openCount, reviewed });
  return flags.json ? print(jsonLine(report)) : printLines(fillReportLines(report, MATCH_BANDS));
}
