import { assertOptions, assertText, type TranslationUnit } from "@samesense/core";
import { KeyStore } from "./key-store.js";
import { idKey } from "./keys.js";
import { type Found, type Lookup, runSteps, type Steps } from "./lookup.js";
import { readMemoryFile, writeMemoryFile } from "./memory-file.js";
import { createMemoryStages, type MemoryReader, type MemoryStages, PROGRESS_RULES } from "./stages.js";
import type {
  Correction,
  FilledUnit,
  MatchOptions,
  MemoryOptions,
  PendingUnit,
  ProgressOptions,
  Suggestion,
  SuggestOptions,
  Translation,
} from "./types.js";
import { assertOneUnit, listOf, type UnitEntry } from "./units.js";

const BATCH_SIZE = 2000;

/** Suggests translations from stored ones. Results depend only on the units that it holds, not on how they got there. */
export class TranslationMemory implements Iterable<TranslationUnit> {
  readonly stages: MemoryStages;
  readonly #keys = new KeyStore();
  #reader: MemoryReader | undefined;

  constructor(options: MemoryOptions) {
    this.stages = createMemoryStages(options);
  }

  /** Opens what `toBytes` wrote, in this release or an earlier one. */
  static fromBytes(bytes: Uint8Array | ArrayBuffer, options?: ProgressOptions): TranslationMemory {
    assertOptions(options, PROGRESS_RULES);
    const file = readMemoryFile(bytes);
    const memory = new TranslationMemory(file.options);
    memory.addAll(file.units, options);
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
    return this.#keys.size;
  }

  /** Copies of the units, in the order in which they were last added. */
  *[Symbol.iterator](): Iterator<TranslationUnit> {
    for (const unit of this.#keys.units()) yield structuredClone(unit);
  }

  /** Adds a unit. It replaces one that has the same id, source and context; without an id, only an equal one. */
  add(unit: TranslationUnit): void {
    this.#store(this.stages.entryOf(unit));
  }

  /** As `add` for each unit. If any is invalid, the error names it and none is added. */
  addAll(units: Iterable<TranslationUnit>, options?: ProgressOptions): void {
    assertOptions(options, PROGRESS_RULES);
    const given = listOf(units, "units");
    const entries = given.map((unit, index) => {
      const entry = this.stages.entryOf(unit, `units[${index}]`);
      const done = index + 1;
      if (done % BATCH_SIZE === 0 || done === given.length) options?.onProgress?.({ done, total: given.length });
      return entry;
    });
    for (const entry of entries) this.#store(entry);
  }

  /** As `addAll` for the units of one file, which come before any other translation that is stored for their sources. */
  importUnits(units: Iterable<TranslationUnit>, options?: ProgressOptions): Correction[] {
    const plan = this.#run((reader) => reader.planImport(units));
    this.addAll(plan.units, options);
    return plan.corrections;
  }

  /** Copies of the units that have the id. Files number their units from 1, so there may be several. */
  withId(id: string): TranslationUnit[] {
    assertText(id, "id");
    return structuredClone(this.#keys.unitsWith(idKey(id)));
  }

  /**
   * Removes the unit given (a suggestion will do), or the one that has the id, and returns whether there was one.
   * Throws `AMBIGUOUS_INPUT` for an id that several units share.
   */
  remove(idOrUnit: string | TranslationUnit): boolean {
    const selector = this.stages.selectorOf(idOrUnit);
    if ("identity" in selector) return this.#forget(selector.identity);
    const units = this.#keys.unitsWith(selector.key);
    assertOneUnit(units);
    return units.some((unit) => this.remove(unit));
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

  /** The units and options, with a checksum. */
  toBytes(): Uint8Array {
    return writeMemoryFile(this.options, this.#keys.units());
  }

  #store(entry: UnitEntry): void {
    this.#forget(entry.identity);
    this.#keys.add(entry);
  }

  #forget(identity: string): boolean {
    const unit = this.#keys.unit(identity);
    if (unit) this.#keys.remove(this.stages.entryOf(unit));
    this.#reader = undefined;
    return unit !== undefined;
  }

  #run<Result>(work: (reader: MemoryReader) => Steps<Result>): Result {
    this.#reader ??= this.stages.reader();
    return runSteps(work(this.#reader), (lookup) => this.#find(lookup));
  }

  #find({ search, examples, counts }: Lookup): Found {
    return {
      candidates: search && this.#keys.search(search.keys, search.limit),
      examples: examples.map((key) => this.#keys.examples(key)),
      counts: counts.map((key) => this.#keys.count(key)),
    };
  }
}
