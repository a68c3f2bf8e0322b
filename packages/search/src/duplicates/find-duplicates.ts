import { assertOptions, describeValue, lazy, rule, SamesenseError } from "@samesense/core";
import type { Encoder } from "../encoder.js";
import { batchesOf, type Job, runHere, runWith, type Step, step, type TaskRunner } from "../jobs.js";
import { checkedRecords, recordOf } from "../records.js";
import { INDEX_RULES, PROGRESS_RULES } from "../stages/options.js";
import { createStages, type SearchStages } from "../stages/stages.js";
import { Dictionary, IntList } from "../storage/lists.js";
import type { DuplicateGroup, DuplicateOptions, Progress, SearchRecord } from "../types.js";
import { likenessAt } from "./compare-pairs.js";
import { type Criterion, Grouper, type Link } from "./grouper.js";
import { PairFinder } from "./pair-finder.js";
import { ownTextAmong } from "./shared-text.js";

/** By default two texts are duplicates from this `sameness` on, which is above that of `isSame`: one of them may be deleted. */
export const DUPLICATE_SAMENESS = 0.8;
/** The `threshold` when only `allowConflicts` is given. From here up, people rated about nine in ten pairs the same. */
export const DEFAULT_THRESHOLD = 0.88;
/** Texts that say the same nearly always have vectors this close. */
const SAME_COSINE = 0.75;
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
  encoder?: Encoder,
): Promise<DuplicateGroup<Data>[]> {
  const stages = stagesFor(options, encoder);
  return runWith(finding(records, stages, options), stages, run);
}

function stagesFor(options: DuplicateOptions | undefined, encoder?: Encoder): SearchStages {
  assertOptions(options, RULES);
  return createStages({ vocabulary: options?.vocabulary, ignore: options?.ignore }, encoder);
}

function* finding<Data>(
  input: Iterable<SearchRecord<Data>>,
  { encoder }: SearchStages,
  { threshold, allowConflicts = false, onProgress }: DuplicateOptions = {},
): Job<DuplicateGroup<Data>[]> {
  const report: Report = (stage, done, total) => onProgress?.({ stage, done, total });
  const all = checkedRecords(input);
  assertDistinctIds(all);
  const records = all.filter(({ text }) => text.trim() !== "");
  const distinct = new Dictionary();
  const textOfRecord = records.map(({ text }) => distinct.intern(text));
  const texts = distinct.strings;

  const minScore = threshold ?? (allowConflicts ? DEFAULT_THRESHOLD : undefined);
  const criterion = criterionOf(minScore, allowConflicts, texts);
  const finder = new PairFinder(encoder.dimensions);
  yield sketching(texts, finder, report);
  const minCosine = minScore === undefined ? SAME_COSINE : Math.min(SAME_COSINE, minScore);
  const pairs = pairsOf(finder.partners(minCosine, allowConflicts), texts.length, report);
  const links = new Map<number, Link[]>();
  yield comparing(texts, pairs, report, (text, link) => {
    if (criterion.accepts(link)) links.set(text, [...(links.get(text) ?? []), link]);
  });

  const grouper = new Grouper(texts, finder.originals.view(), criterion);
  let done = 0;
  for (const [text, own] of links) {
    yield* grouper.place(text, own);
    if (++done % REPORT_EVERY === 0 || done === links.size) report("grouping", done, links.size);
  }
  return groupsOf(records, textOfRecord, grouper);
}

function criterionOf(minScore: number | undefined, allowsConflicts: boolean, texts: readonly string[]): Criterion {
  if (minScore === undefined) return { allowsConflicts, accepts: ({ sameness }) => sameness >= DUPLICATE_SAMENESS };
  const sharing = lazy(() => ownTextAmong(texts));
  return {
    allowsConflicts,
    accepts: ({ score, hasConflict }) => score >= minScore && (allowsConflicts || !hasConflict),
    ownTextOf: (text) => sharing()(text),
  };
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
      (results) => {
        for (let pair = 0; pair < end - start; pair++)
          use(own[2 * pair], { other: own[2 * pair + 1], ...likenessAt(results, pair) });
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
