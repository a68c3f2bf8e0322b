import { assertOptions, describeValue, rule, SamesenseError } from "@samesense/core";
import { batchesOf, type Job, runHere, runWith, type Step, step, type TaskRunner } from "../jobs.js";
import { checkedRecords, recordOf } from "../records.js";
import { INDEX_RULES, PROGRESS_RULES } from "../stages/options.js";
import { createStages, type SearchStages } from "../stages/stages.js";
import { Dictionary, IntList } from "../storage/lists.js";
import type { DuplicateGroup, DuplicateOptions, Progress, SearchRecord } from "../types.js";
import { Grouper, type Link } from "./grouper.js";
import { PairFinder } from "./pair-finder.js";

/** The default `threshold` of `findDuplicates`. From here up, people rated about nine in ten pairs the same. */
export const DEFAULT_THRESHOLD = 0.88;
/** Texts that reach a score nearly always share this much of it in terms. */
const OVERLAP_OF_SCORE = 0.73;
const REPORT_EVERY = 2048;

const RULES = { threshold: rule.number(0, 1), allowConflicts: rule.boolean, ...INDEX_RULES, ...PROGRESS_RULES };

type Report = (stage: Progress["stage"], done: number, total: number) => void;

/** Groups of records that mean the same, in input order. Blank texts are in no group, and the input is not changed. */
export function findDuplicates<Data>(
  records: Iterable<SearchRecord<Data>>,
  options?: DuplicateOptions,
): DuplicateGroup<Data>[] {
  const stages = stagesFor(options);
  return runHere(finding(records, stages, options), stages);
}

/** The same groups as `findDuplicates`, with the reading and comparing shared out through `run`. */
export async function findDuplicatesInParallel<Data>(
  records: Iterable<SearchRecord<Data>>,
  run: TaskRunner,
  options?: DuplicateOptions,
): Promise<DuplicateGroup<Data>[]> {
  const stages = stagesFor(options);
  return runWith(finding(records, stages, options), stages, run);
}

function stagesFor(options: DuplicateOptions | undefined): SearchStages {
  assertOptions(options, RULES);
  return createStages({ vocabulary: options?.vocabulary, ignore: options?.ignore });
}

function* finding<Data>(
  input: Iterable<SearchRecord<Data>>,
  { comparer }: SearchStages,
  { threshold = DEFAULT_THRESHOLD, allowConflicts = false, onProgress }: DuplicateOptions = {},
): Job<DuplicateGroup<Data>[]> {
  const report: Report = (stage, done, total) => onProgress?.({ stage, done, total });
  const all = checkedRecords(input);
  assertDistinctIds(all);
  const records = all.filter(({ text }) => text.trim() !== "");
  const distinct = new Dictionary();
  const textOfRecord = records.map(({ text }) => distinct.intern(text));
  const texts = distinct.strings;

  const finder = new PairFinder();
  yield sketching(texts, finder, report);
  const pairs = pairsOf(finder.partners(threshold * OVERLAP_OF_SCORE), texts.length, report);
  const links = new Map<number, Link[]>();
  yield comparing(texts, pairs, report, (text, link) => {
    if (link.score >= threshold) links.set(text, [...(links.get(text) ?? []), link]);
  });

  const grouper = new Grouper(texts, comparer, threshold, allowConflicts);
  let done = 0;
  for (const [text, own] of links) {
    grouper.place(text, own);
    if (++done % REPORT_EVERY === 0 || done === links.size) report("grouping", done, links.size);
  }
  return groupsOf(records, textOfRecord, grouper);
}

function assertDistinctIds(records: readonly SearchRecord[]): void {
  const ids = new Dictionary();
  records.forEach(({ id }, index) => {
    const first = ids.intern(id);
    if (first === index) return;
    const message = `records[${first}] and records[${index}] both have the id ${describeValue(id)}. Give each its own.`;
    throw new SamesenseError("INVALID_INPUT", message);
  });
}

function* sketching(texts: readonly string[], finder: PairFinder, report: Report): Iterable<Step> {
  for (const [start, end] of batchesOf(texts.length, (text) => texts[text].length)) {
    yield step("sketches", texts.slice(start, end), (batch) => {
      finder.add(batch);
      report("reading", end, texts.length);
    });
  }
}

/** Two numbers for each pair: a text, and an earlier one. */
function pairsOf(partners: Iterable<number[]>, total: number, report: Report): Int32Array {
  const pairs = new IntList();
  let text = 0;
  for (const others of partners) {
    for (const other of others) {
      pairs.push(text);
      pairs.push(other);
    }
    if (++text % REPORT_EVERY === 0 || text === total) report("pairing", text, total);
  }
  return pairs.view();
}

function* comparing(
  texts: readonly string[],
  pairs: Int32Array,
  report: Report,
  use: (text: number, link: Link) => void,
): Iterable<Step> {
  const total = pairs.length / 2;
  for (const [start, end] of batchesOf(total, (pair) => texts[pairs[2 * pair]].length)) {
    const own = pairs.subarray(2 * start, 2 * end);
    yield step(
      "pairs",
      Array.from(own, (text) => texts[text]),
      (scores) => {
        for (const [pair, score] of scores.entries()) use(own[2 * pair], { other: own[2 * pair + 1], score });
        report("comparing", end, total);
      },
    );
  }
}

function groupsOf<Data>(
  records: readonly SearchRecord<Data>[],
  textOfRecord: readonly number[],
  { representatives, scores }: Grouper,
): DuplicateGroup<Data>[] {
  const sizes = new Int32Array(representatives.length);
  for (const text of textOfRecord) sizes[representatives[text]]++;
  const groups = new Map<number, DuplicateGroup<Data>>();
  records.forEach((record, index) => {
    const text = textOfRecord[index];
    if (sizes[representatives[text]] < 2) return;
    const group = groups.get(representatives[text]) ?? { representative: recordOf(record), members: [] };
    group.members.push({ ...recordOf(record), score: scores[text] });
    groups.set(representatives[text], group);
  });
  return [...groups.values()];
}
