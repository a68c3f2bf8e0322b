import { extname, resolve } from "node:path";
import { type FileToFill, openForFilling, reviewCsv, unitFormatOf } from "@samesense/formats";
import { readBytes, writeFileAtomic } from "@samesense/formats/node";
import { assertOneStandardInput, usageError } from "../input/flags.js";
import { assertWritable } from "../output/file.js";
import { fillReport, fillReportLines } from "../output/fill-report.js";
import { jsonLine, print, printLines } from "../output/terminal.js";
import { clusterTranslator } from "../stores/cluster-memory.js";
import { openMemory } from "../stores/memory.js";
import type { TranslateFlags } from "./translate.js";

export interface FillFlags {
  output?: string;
  inPlace?: boolean;
  review?: string;
}

/** The file, and the memory in its language. A template, which has no language, takes the memory's. */
async function openBoth(path: string, memories: string[], flags: TranslateFlags) {
  const bytes = await readBytes(path);
  const options = {
    name: path === "-" ? undefined : path,
    sourceLanguage: flags.sourceLanguage,
    source: flags.source === undefined ? undefined : await readBytes(flags.source),
    // An encoding meant for a memory must not overrule the one that the file declares.
    ...(memories.length === 0 && { encoding: flags.encoding, format: flags.inputFormat }),
  };
  const file = await openForFilling(bytes, { ...options, targetLanguage: flags.targetLanguage });
  if (file.format === "i18next" && memories.some((each) => unitFormatOf(each) === "i18next")) {
    throw usageError('An i18next memory needs a --source of its own. Save it first with "memory import".');
  }
  const memoryFlags = {
    ...flags,
    source: file.format === "i18next" ? undefined : flags.source,
    targetLanguage: flags.targetLanguage ?? file.targetLanguage,
  };
  const memory = await (flags.opensearch ? clusterTranslator(memoryFlags) : openMemory(memories, memoryFlags));
  const { targetLanguage } = memory;
  return { memory, file: file.targetLanguage ? file : await openForFilling(bytes, { ...options, targetLanguage }) };
}

function assertSameFormat({ format }: FileToFill, output: string): void {
  if ((unitFormatOf(output) ?? format) !== format) {
    throw usageError(`A filled file keeps its format, ${format}, which the name ${output} does not fit.`);
  }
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
  const { file, memory } = await openBoth(path, memories, flags);
  assertSameFormat(file, output);

  const answers = await memory.fill(file.pending, file.units, { minScore: flags.minScore });
  // JSON cannot mark an entry, so there a repair that needs no review counts as final.
  const result = file.fill(
    file.format === "i18next" ? answers.map((each) => each && { ...each, needsReview: !each.isClean }) : answers,
  );
  const reviewFile = flags.review ?? `${output.slice(0, output.length - extname(output).length)}.review.csv`;
  if (result.review.length > 0) {
    if (resolve(reviewFile) === resolve(output)) throw usageError("--review must name a file of its own.");
    await assertWritable(reviewFile, [path, ...others]);
    await writeFileAtomic(reviewFile, reviewCsv(result.review));
  }
  await writeFileAtomic(output, result.bytes);

  const { MATCH_BANDS } = await import("@samesense/translation-memory");
  const report = fillReport(file, answers, result, { output, reviewFile });
  return flags.json ? print(jsonLine(report)) : printLines(fillReportLines(report, MATCH_BANDS));
}
