import { assertOptions, assertText, describeValue, rule, SamesenseError } from "@samesense/core";
import {
  assertOneUnit,
  type Correction,
  createMemoryStages,
  type FilledUnit,
  type MatchOptions,
  type MemoryOptions,
  type MemoryReader,
  type MemoryStages,
  type PendingUnit,
  runStepsAsync,
  type Steps,
  type Suggestion,
  type SuggestOptions,
  type Translation,
  type TranslationUnit,
  type UnitEntry,
} from "@samesense/translation-memory";
import { Collection } from "./collection.js";
import { documentIdOf, documentOf } from "./documents.js";
import { Finder } from "./lookup.js";
import { Overlay } from "./overlay.js";
import { getDocuments, searchAll } from "./reading.js";
import { settingsOf } from "./settings.node.js";
import { type Model, type Session, Store } from "./store.js";
import type { FillOptions, LoadOptions, OpenSearchMemoryOptions } from "./types.js";
import { deleteDocuments } from "./writing.js";

type MemoryModel = Model<TranslationUnit> & MemoryStages;

const OWN_RULES = { sourceLanguage: rule.string, targetLanguage: rule.string, vocabulary: rule.object };
const FILL_RULES = {
  minScore: rule.number(0, 1),
  language: rule.string,
  onProgress: rule.function,
  extraUnits: rule.listOf(rule.object),
};
const IDS_AT_ONCE = 1000;

function modelOf(options: MemoryOptions): MemoryModel {
  const stages = createMemoryStages(options);
  return {
    ...stages,
    check: stages.entryOf,
    documentOf(given, name) {
      const { identity, unit, order, keys, countedKeys } = stages.entryOf(given, name);
      return documentOf(name, identity, unit, [], { order, keys, countedKeys });
    },
  };
}

function modelFor(given: Partial<MemoryOptions>, stored: MemoryOptions | undefined, location: string): MemoryModel {
  const targetLanguage = given.targetLanguage ?? stored?.targetLanguage;
  if (targetLanguage === undefined) {
    throw new SamesenseError(
      "INVALID_OPTION",
      `There is no memory at ${location} yet. Give its target language to create it.`,
    );
  }
  // The fingerprint knows that pt_BR is pt-BR.
  const fingerprintOf = (code: string) => createMemoryStages({ targetLanguage: code }).fingerprint();
  if (stored && fingerprintOf(stored.targetLanguage) !== fingerprintOf(targetLanguage)) {
    const [theirs, ours] = [stored.targetLanguage, targetLanguage].map(describeValue);
    const message = `${location} translates into ${theirs}, not ${ours}. Give each language a memory with its own name.`;
    throw new SamesenseError("INVALID_OPTION", message);
  }
  return modelOf({ ...given, targetLanguage, ...stored, vocabulary: given.vocabulary ?? stored?.vocabulary });
}

/** `TranslationMemory` on an OpenSearch cluster. The constructor checks its options and sends nothing. */
export class OpenSearchMemory extends Collection<TranslationUnit, MemoryStages["options"]> {
  readonly #store: Store<TranslationUnit, MemoryModel>;
  readonly #finder: Finder;

  constructor(options: OpenSearchMemoryOptions = {}) {
    const settings = settingsOf(options, "samesense-memory", OWN_RULES);
    const { sourceLanguage, targetLanguage, vocabulary } = options;
    const checked = createMemoryStages({ sourceLanguage, targetLanguage: targetLanguage ?? "en", vocabulary }).options;
    const given = { ...checked, targetLanguage };
    const store = new Store<TranslationUnit, MemoryModel>(settings, {
      kind: "memory",
      noun: "unit",
      modelFor: (stored, location) => modelFor(given, stored as MemoryOptions | undefined, location),
    });
    super(store);
    this.#store = store;
    this.#finder = new Finder(store.connection);
  }

  /** As `addAll` for the units of one file, which come before any other translation that is stored for their sources. */
  async importUnits(units: readonly TranslationUnit[], options?: LoadOptions): Promise<Correction[]> {
    const plan = (await this.exists())
      ? await this.#run((reader) => reader.planImport(units))
      : { units, corrections: [] };
    await this.addAll(plan.units, options);
    return plan.corrections;
  }

  /** The units that have the id, or the first 1,000. Files number their units from 1, so there may be several. */
  async withId(id: string): Promise<TranslationUnit[]> {
    assertText(id, "id");
    return this.#store.use(async ({ model, alias }) => {
      const { key } = model.selectorOf(id) as { key: string };
      const body = { query: { term: { keys: key } }, size: IDS_AT_ONCE, sort: ["order"] };
      const [{ hits }] = await searchAll(this.#store.connection, alias, [{ body }]);
      return hits.hits.map(({ _source }) => JSON.parse(_source.body));
    });
  }

  /**
   * Removes the unit given (a suggestion will do), or the one that has the id, and resolves to whether there was one.
   * Rejects with `AMBIGUOUS_INPUT` an id that several units share.
   */
  async remove(idOrUnit: string | TranslationUnit): Promise<boolean> {
    const units = typeof idOrUnit === "string" ? await this.withId(idOrUnit) : [idOrUnit];
    assertOneUnit(units);
    if (units.length === 0) return false;
    return this.#store.use(({ model, alias }) => {
      const { identity } = model.selectorOf(units[0]) as { identity: string };
      return deleteDocuments(this.#store.connection, alias, [documentIdOf(identity)], true);
    });
  }

  /** Stored translations repaired for `text`, best first. Empty where nothing is close. */
  suggest(text: string, options?: SuggestOptions): Promise<Suggestion[]> {
    return this.#run((reader) => reader.suggest(text, options));
  }

  /** Translates a paragraph sentence by sentence, and keeps the white space between them. */
  translate(text: string, options?: MatchOptions): Promise<Translation> {
    return this.#run((reader) => reader.translate(text, options));
  }

  /** The best answer for each entry of a file, in order, or `undefined` where nothing is close. */
  async fillUnits(units: Iterable<PendingUnit>, options: FillOptions = {}): Promise<(FilledUnit | undefined)[]> {
    assertOptions(options, FILL_RULES);
    const { extraUnits, ...rest } = options;
    // After a rebuild the work starts again, and an iterator cannot. The stages refuse what is not iterable.
    const pending = typeof units === "object" && units?.[Symbol.iterator] ? [...units] : units;
    return this.#run((reader) => reader.fillUnits(pending, rest), extraUnits);
  }

  /** Each call has a reader of its own, so it sees what any writer has added. */
  #run<Result>(
    work: (reader: MemoryReader) => Steps<Result>,
    extraUnits?: readonly TranslationUnit[],
  ): Promise<Result> {
    return this.#store.use(async (session) => {
      const { model, alias } = session;
      const overlay = extraUnits?.length ? await this.#overlayOf(session, extraUnits) : undefined;
      return runStepsAsync(work(model.reader()), async (lookup) => {
        const found = await this.#finder.find(alias, lookup);
        return overlay?.merge(lookup, found) ?? found;
      });
    });
  }

  async #overlayOf({ model, alias }: Session<MemoryModel>, units: readonly TranslationUnit[]): Promise<Overlay> {
    const added = units.map((unit, index) => model.entryOf(unit, `extraUnits[${index}]`));
    const ids = [...new Set(added.map(({ identity }) => documentIdOf(identity)))];
    const replaced: UnitEntry[] = [];
    while (ids.length > 0) {
      for (const { _source } of await getDocuments(this.#store.connection, alias, ids.splice(0, IDS_AT_ONCE), true)) {
        if (_source) replaced.push(model.entryOf(JSON.parse(_source.body)));
      }
    }
    return new Overlay(model, added, replaced);
  }
}
