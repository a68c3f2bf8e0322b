import {
  assertOptions,
  type ContainerFormat,
  readContainer,
  type TranslationUnit,
  writeContainer,
} from "@samesense/core";
import { SearchIndex } from "@samesense/search";
import { KeyStore } from "./key-store.js";
import { type Found, type Lookup, runSteps, type Steps } from "./lookup.js";
import { createMemoryStages, type MemoryReader, type MemoryStages, PROGRESS_RULES } from "./stages.js";
import type {
  FilledUnit,
  MatchOptions,
  MemoryOptions,
  PendingUnit,
  ProgressOptions,
  Suggestion,
  SuggestOptions,
  Translation,
} from "./types.js";
import { checkedUnit, listOf, type UnitEntry } from "./units.js";

/** The one section is a saved search index, whose records carry the units as their data. */
const FORMAT: ContainerFormat = {
  magic: "SSTM",
  version: 1,
  name: "translation memory",
  remedy: "Restore it from a copy, or import its files again.",
};

const BATCH_SIZE = 2000;

/** Whether a file that starts with these bytes, four at least, is a saved memory. */
export const isSavedMemory = (head: Uint8Array): boolean =>
  String.fromCharCode(...head.subarray(0, 4)) === FORMAT.magic;

/** Suggests translations from stored ones. Results depend only on the units that it holds, not on how they got there. */
export class TranslationMemory implements Iterable<TranslationUnit> {
  readonly stages: MemoryStages;
  #index: SearchIndex<TranslationUnit>;
  readonly #keys = new KeyStore();
  #reader: MemoryReader | undefined;

  constructor(options: MemoryOptions) {
    this.stages = createMemoryStages(options);
    this.#index = new SearchIndex(this.stages.searchOptions);
  }

  /** Opens what `toBytes` wrote, in this release or an earlier one. */
  static fromBytes(bytes: Uint8Array | ArrayBuffer, options?: ProgressOptions): TranslationMemory {
    assertOptions(options, PROGRESS_RULES);
    const { meta, sections } = readContainer<{ options: MemoryOptions }, { index: Uint8Array }>(FORMAT, bytes);
    const memory = new TranslationMemory(meta.options);
    memory.#index = SearchIndex.fromBytes(sections.index);
    const total = memory.size;
    let done = 0;
    for (const { id, text, data } of memory.#index) {
      const entry = memory.stages.entryOf(data as TranslationUnit);
      memory.#keys.add(entry);
      // A later release may read accelerators in another way.
      if (entry.searchText !== text) memory.#index.add({ id, text: entry.searchText, data });
      if (++done % BATCH_SIZE === 0 || done === total) options?.onProgress?.({ done, total });
    }
    return memory;
  }

  get options(): MemoryStages["options"] {
    return this.stages.options;
  }

  get sourceLanguage(): string {
    return this.options.sourceLanguage;
  }

  get targetLanguage(): string {
    return this.options.targetLanguage;
  }

  get size(): number {
    return this.#index.size;
  }

  /** Copies of the units, in the order in which they were last added. */
  *[Symbol.iterator](): Iterator<TranslationUnit> {
    for (const { data } of this.#index) yield data as TranslationUnit;
  }

  /** Adds a unit. It replaces one that has the same id, source and context; without an id, only an equal one. */
  add(unit: TranslationUnit): void {
    this.#store([this.stages.entryOf(unit)]);
  }

  /** As `add` for each unit. If any is invalid, the error names it and none is added. */
  addAll(units: Iterable<TranslationUnit>, options?: ProgressOptions): void {
    assertOptions(options, PROGRESS_RULES);
    const checked = listOf(units, "units").map((unit, index) => checkedUnit(unit, `units[${index}]`));
    for (let start = 0; start < checked.length; start += BATCH_SIZE) {
      const batch = checked.slice(start, start + BATCH_SIZE);
      this.#store(batch.map((unit) => this.stages.entryOf(unit)));
      options?.onProgress?.({ done: start + batch.length, total: checked.length });
    }
  }

  /** Removes every unit that has the id, or the one unit given (a suggestion will do). Returns whether there was any. */
  remove(idOrUnit: string | TranslationUnit): boolean {
    const selector = this.stages.selectorOf(idOrUnit);
    const identities = "key" in selector ? this.#keys.identitiesWith(selector.key) : [selector.identity];
    for (const identity of identities) this.#forget(identity);
    return identities.filter((identity) => this.#index.remove(identity)).length > 0;
  }

  /** Stored translations repaired for `text`, best first. Empty where nothing is close. */
  suggest(text: string, options?: SuggestOptions): Suggestion[] {
    return this.#run((reader) => reader.suggest(text, options));
  }

  /** Translates a paragraph sentence by sentence, and keeps the white space between them. */
  translate(text: string, options?: MatchOptions): Translation {
    return this.#run((reader) => reader.translate(text, options));
  }

  /** The best answer for each entry of a file, in order, or `undefined` where nothing is close. */
  fillUnits(units: Iterable<PendingUnit>, options?: MatchOptions & ProgressOptions): (FilledUnit | undefined)[] {
    return this.#run((reader) => reader.fillUnits(units, options));
  }

  /** The units and options, with the search index and a checksum. */
  toBytes(): Uint8Array {
    return writeContainer(FORMAT, { options: this.options }, { index: this.#index.toBytes() });
  }

  #store(entries: readonly UnitEntry[]): void {
    this.#index.addAll(
      entries.map(({ identity, searchText, unit }) => ({ id: identity, text: searchText, data: unit })),
    );
    for (const entry of entries) {
      this.#forget(entry.identity);
      this.#keys.add(entry);
    }
  }

  #forget(identity: string): void {
    const unit = this.#keys.unit(identity);
    if (unit) this.#keys.remove(this.stages.entryOf(unit));
    this.#reader = undefined;
  }

  #run<Result>(work: (reader: MemoryReader) => Steps<Result>): Result {
    this.#reader ??= this.stages.reader();
    return runSteps(work(this.#reader), (lookup) => this.#find(lookup));
  }

  #find({ search, examples, counts }: Lookup): Found {
    const candidates = search && this.#index.retrieve(search.query, { limit: search.limit, expand: search.expand });
    return {
      candidates: candidates?.map(({ record }) => this.#keys.unit(record.id) as TranslationUnit),
      examples: examples.map((key) => this.#keys.examples(key)),
      counts: counts.map((key) => this.#keys.count(key)),
    };
  }
}
