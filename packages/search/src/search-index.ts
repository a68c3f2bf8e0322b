import { assertOptions, assertText } from "@samesense/core";
import type { Comparable } from "@samesense/similarity";
import { BUILT_IN, type Encoder } from "./encoder.js";
import { batchesOf, type Job, runHere, runWith, type Step, step, type TaskRunner } from "./jobs.js";
import { assertRecord, checkedRecords } from "./records.js";
import { DEFAULT_LIMIT, PROGRESS_RULES, RETRIEVE_RULES, resolveSearchOptions } from "./stages/options.js";
import { createStages, type SearchStages } from "./stages/stages.js";
import { findCandidates } from "./storage/candidates.js";
import { Columns } from "./storage/columns.js";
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

export interface OpenedIndex<Data> {
  index: SearchIndex<Data>;
  /** The name of the encoder that it was saved with. */
  savedVectors: string;
  staleRecords?: SearchRecord<Data>[];
}

/** Finds records by meaning. Results depend only on the records that it holds, not on how they got there. */
export class SearchIndex<Data = unknown> implements Iterable<SearchRecord<Data>> {
  readonly stages: SearchStages;
  #records = new RecordStore();
  #passages: PassageStore;
  #retriever: Retriever | undefined;
  #columns: Columns | undefined;
  #removedBytes = 0;

  constructor(options?: IndexOptions, encoder?: Encoder) {
    this.stages = createStages(options, encoder);
    this.#passages = new PassageStore(this.stages.encoder.dimensions);
  }

  /**
   * Opens what `toBytes` wrote. An index saved with other models, or with another kind of vectors, is rebuilt from its
   * records, with `onProgress`.
   */
  static fromBytes<Data = unknown>(bytes: Uint8Array | ArrayBuffer, options?: ProgressOptions): SearchIndex<Data> {
    assertOptions(options, PROGRESS_RULES);
    const { index, staleRecords } = SearchIndex.open<Data>(bytes);
    if (staleRecords) index.addAll(staleRecords, options);
    return index;
  }

  /** As `fromBytes`, for those who rebuild in their own way: a stale index comes back empty, beside the records to add. */
  static open<Data = unknown>(bytes: Uint8Array | ArrayBuffer, encoder?: Encoder): OpenedIndex<Data> {
    const file = readIndexFile(bytes);
    const index = new SearchIndex<Data>(file.options, encoder);
    const records = new RecordStore(file.records);
    const savedVectors = file.vectors ?? BUILT_IN.name;
    if (file.fingerprint !== index.stages.fingerprint()) {
      return { index, savedVectors, staleRecords: records.ids.map((_, slot) => records.at<Data>(slot)) };
    }
    index.#records = records;
    index.#passages.append(file.passages(), (slot) => slot);
    return { index, savedVectors };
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
    this.#store([record.id], [bodyOf(record)], readPassages(this.stages, [record.text], [record.format]));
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

  /** The records that best answer the query, by `rank` and then by id. */
  search(query: Comparable, options?: SearchOptions): Hit<Data>[] {
    const document = this.stages.readQuery(query);
    return this.stages.rerank(document, this.candidates(document, options), options);
  }

  /** The first stage of `search`, in no order: the best passages by words, and the nearest by vector. */
  candidates(query: Comparable, options?: SearchOptions): Candidate<Data>[] {
    const { limit, candidateCount, passages, conditions } = resolveSearchOptions(options);
    const document = this.stages.readQuery(query);
    const plan = this.stages.planQuery(document);
    if (plan.length === 0 || this.#passages.liveCount === 0) return [];
    this.#columns ??= new Columns(this.#records);
    const accepts = conditions.length > 0 ? this.#columns.testOf(conditions) : undefined;
    const wanted = { plan, vector: this.stages.embedQuery(document), hitCount: limit };
    const scope = { limit: candidateCount, perRecord: passages, accepts };
    const records = new Map<number, SearchRecord<Data>>();
    return findCandidates(this.#passages, this.#retrieverNow(), this.#records.ids, wanted, scope).map((found) => {
      const { passage, retrievalScore, wordShare, cosine } = found;
      const slot = this.#passages.slotOf(passage);
      const record = records.get(slot) ?? this.#records.at<Data>(slot);
      records.set(slot, record);
      return { record, passage: this.#passages.rangeOf(passage), retrievalScore, wordShare, cosine };
    });
  }

  /** A search by words alone, for those who rank in their own way: by BM25 and then by id. */
  retrieve(query: Comparable, options?: RetrieveOptions): Candidate<Data>[] {
    assertOptions(options, RETRIEVE_RULES);
    const { limit = DEFAULT_LIMIT, expand } = options ?? {};
    const plan = this.stages.planQuery(query, { expand });
    return this.#retrieverNow()
      .retrieve(plan, { limit, perRecord: 1 }, "exact")
      .map(({ passage, slot, score }) => ({
        record: this.#records.at(slot),
        passage: this.#passages.rangeOf(passage),
        retrievalScore: score,
      }));
  }

  /** The records, the options, the terms and the vectors, with a checksum. Nothing of a removed record is in them. */
  toBytes(): Uint8Array {
    if (this.#removedBytes > 0) this.#compact();
    const meta = { options: this.options, fingerprint: this.stages.fingerprint(), vectors: this.stages.encoder.name };
    return writeIndexFile(meta, this.#records.toSections(), this.#passages.toBatch());
  }

  #retrieverNow(): Retriever {
    this.#retriever ??= new Retriever(this.#passages, this.#records.ids);
    return this.#retriever;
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
      const use = (passages: PassageBatch) => {
        this.#store(ids, bodies, passages);
        options?.onProgress?.({ stage: "reading", done: end, total: records.length });
      };
      yield step(
        "passages",
        texts,
        use,
        batch.map(({ format }) => format),
      );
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
    this.#passages = new PassageStore(this.stages.encoder.dimensions);
    this.#passages.append(passages, (slot) => newSlots[slot]);
    this.#retriever = undefined;
    this.#columns = undefined;
    this.#removedBytes = 0;
  }
}
