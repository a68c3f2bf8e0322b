import { assertOptions, assertText } from "@samesense/core";
import type { Comparable } from "@samesense/similarity";
import { batchesOf, type Job, runHere, runWith, type Step, step, type TaskRunner } from "./jobs.js";
import { assertRecord, checkedRecords } from "./records.js";
import { DEFAULT_LIMIT, PROGRESS_RULES, RETRIEVE_RULES, resolveSearchOptions } from "./stages/options.js";
import { analyzeQuery, createStages, type SearchStages } from "./stages/stages.js";
import { readIndexFile, writeIndexFile } from "./storage/index-file.js";
import { type PassageBatch, readPassages } from "./storage/passage-batch.js";
import { PassageStore } from "./storage/passage-store.js";
import { bodyOf, RecordStore } from "./storage/record-store.js";
import { Retriever } from "./storage/retriever.js";
import type {
  Candidate,
  Hit,
  IndexOptions,
  ProgressOptions,
  RetrieveOptions,
  SearchOptions,
  SearchRecord,
} from "./types.js";

/** Finds records by meaning. Results depend only on the records that it holds, not on how they got there. */
export class SearchIndex<Data = unknown> implements Iterable<SearchRecord<Data>> {
  readonly stages: SearchStages;
  #records = new RecordStore();
  #passages = new PassageStore();
  #retriever: Retriever | undefined;
  #removedBytes = 0;

  constructor(options?: IndexOptions) {
    this.stages = createStages(options);
  }

  /** Opens what `toBytes` wrote. An index saved with other models is rebuilt from its records, with `onProgress`. */
  static fromBytes<Data = unknown>(bytes: Uint8Array | ArrayBuffer, options?: ProgressOptions): SearchIndex<Data> {
    assertOptions(options, PROGRESS_RULES);
    const file = readIndexFile(bytes);
    const index = new SearchIndex<Data>(file.options);
    const records = new RecordStore(file.records);
    if (file.fingerprint === index.stages.fingerprint()) {
      index.#records = records;
      index.#passages.append(file.passages(), (slot) => slot);
    } else {
      index.addAll(
        records.ids.map((_, slot) => records.at<Data>(slot)),
        options,
      );
    }
    return index;
  }

  get options(): IndexOptions {
    return this.stages.options;
  }

  get size(): number {
    return this.#records.size;
  }

  has(id: string): boolean {
    return this.#slotOf(id) !== undefined;
  }

  get(id: string): SearchRecord<Data> | undefined {
    const slot = this.#slotOf(id);
    return slot === undefined ? undefined : this.#records.at(slot);
  }

  /** In the order in which they were last added. The index may be changed meanwhile. */
  *[Symbol.iterator](): Iterator<SearchRecord<Data>> {
    for (const id of [...this.#records.slots.keys()]) {
      const record = this.get(id);
      if (record) yield record;
    }
  }

  /** Adds a record, in place of any with the same id. */
  add(record: SearchRecord<Data>): void {
    assertRecord(record);
    this.#store([record.id], [bodyOf(record)], readPassages(this.stages, [record.text]));
  }

  /** As `add` for each record. If any is invalid, the error names it and none is added. */
  addAll(records: Iterable<SearchRecord<Data>>, options?: ProgressOptions): void {
    runHere(this.#adding(records, options), this.stages);
  }

  /** As `addAll`, with the reading shared out through `run`. If a task fails, the records before it stay added. */
  addAllInParallel(records: Iterable<SearchRecord<Data>>, run: TaskRunner, options?: ProgressOptions): Promise<void> {
    return runWith(this.#adding(records, options), this.stages, run);
  }

  /** Whether there was such a record. */
  remove(id: string): boolean {
    const slot = this.#slotOf(id);
    if (slot === undefined) return false;
    this.#records.slots.delete(id);
    this.#release(slot);
    this.#compactIfSparse();
    return true;
  }

  /** The records closest in meaning to the query, by `rank` and then by id. */
  search(query: Comparable, options?: SearchOptions): Hit<Data>[] {
    const { candidateCount } = resolveSearchOptions(options);
    const analysis = analyzeQuery(this.stages.comparer, query);
    return this.stages.rerank(analysis, this.retrieve(analysis, { limit: candidateCount }), options);
  }

  /** The first stage of `search` alone, for those who rank in their own way: by BM25 and then by id. */
  retrieve(query: Comparable, options?: RetrieveOptions): Candidate<Data>[] {
    assertOptions(options, RETRIEVE_RULES);
    const { limit = DEFAULT_LIMIT, expand } = options ?? {};
    const plan = this.stages.planQuery(query, { expand });
    this.#retriever ??= new Retriever(this.#passages, this.#records.ids);
    return this.#retriever.retrieve(plan, limit).map(({ passage, slot, score }) => ({
      record: this.#records.at(slot),
      passage: this.#passages.rangeOf(passage),
      retrievalScore: score,
    }));
  }

  /** The records, the options and the terms, with a checksum. Nothing of a removed record is in them. */
  toBytes(): Uint8Array {
    if (this.#removedBytes > 0) this.#compact();
    const meta = { options: this.options, fingerprint: this.stages.fingerprint() };
    return writeIndexFile(meta, this.#records.toSections(), this.#passages.toBatch());
  }

  #slotOf(id: string): number | undefined {
    assertText(id, "id");
    return this.#records.slots.get(id);
  }

  *#adding(records: Iterable<SearchRecord<Data>>, options: ProgressOptions | undefined): Job<void> {
    assertOptions(options, PROGRESS_RULES);
    yield this.#stepsToAdd(checkedRecords(records), options);
  }

  *#stepsToAdd(records: readonly SearchRecord<Data>[], options: ProgressOptions | undefined): Iterable<Step> {
    for (const [start, end] of batchesOf(records.length, (index) => records[index].text.length)) {
      const batch = records.slice(start, end);
      const ids = batch.map(({ id }) => id);
      const bodies = batch.map(bodyOf);
      const texts = batch.map(({ text }) => text);
      yield step("passages", texts, (passages) => {
        this.#store(ids, bodies, passages);
        options?.onProgress?.({ stage: "reading", done: end, total: records.length });
      });
    }
  }

  #store(ids: readonly string[], bodies: readonly string[], passages: PassageBatch): void {
    const firstSlot = this.#records.ids.length;
    const replaced = this.#records.append(ids, bodies);
    this.#passages.append(passages, (position) => firstSlot + position);
    for (const slot of replaced) this.#release(slot);
    this.#compactIfSparse();
  }

  #release(slot: number): void {
    this.#passages.remove(slot);
    this.#removedBytes += this.#records.byteCountOf(slot);
  }

  #compactIfSparse(): void {
    if (this.#removedBytes > this.#records.byteCount / 2) this.#compact();
  }

  #compact(): void {
    const newSlots = this.#records.compact();
    const passages = this.#passages.toBatch();
    this.#passages = new PassageStore();
    this.#passages.append(passages, (slot) => newSlots[slot]);
    this.#retriever = undefined;
    this.#removedBytes = 0;
  }
}
