import { SearchIndex } from "@samesense/search";
import {
  EXAMPLE_LIMIT,
  type Found,
  type Lookup,
  type MemoryStages,
  type TranslationUnit,
  type UnitEntry,
} from "@samesense/translation-memory";

function byKey(entries: Iterable<UnitEntry>): Map<string, UnitEntry[]> {
  const lists = new Map<string, UnitEntry[]>();
  for (const entry of entries) {
    for (const key of [...entry.keys, ...entry.countedKeys]) if (!lists.get(key)?.push(entry)) lists.set(key, [entry]);
  }
  return lists;
}

/** Makes the cluster's answers what they would be if some more units had been added to it. */
export class Overlay {
  readonly #stages: MemoryStages;
  readonly #entries: Map<string, UnitEntry>;
  readonly #added: Map<string, UnitEntry[]>;
  readonly #hidden: Map<string, UnitEntry[]>;
  readonly #index: SearchIndex;

  /** `replaced` are the cluster's units that have the identity of one of `added`. */
  constructor(stages: MemoryStages, added: readonly UnitEntry[], replaced: readonly UnitEntry[]) {
    this.#stages = stages;
    this.#entries = new Map(added.map((entry) => [entry.identity, entry]));
    this.#added = byKey(this.#entries.values());
    this.#hidden = byKey(replaced);
    this.#index = new SearchIndex(stages.searchOptions);
    this.#index.addAll(added.map(({ identity, searchText }) => ({ id: identity, text: searchText })));
  }

  merge({ search, examples, counts }: Lookup, found: Found): Found {
    const change = (key: string) => (this.#added.get(key)?.length ?? 0) - (this.#hidden.get(key)?.length ?? 0);
    const own = search && this.#index.retrieve(search.query, { limit: search.limit, expand: search.expand });
    return {
      // The two indexes' scores are not comparable, so the best of both go on to be compared with the query.
      candidates: own && [
        ...own.map(({ record }) => (this.#entries.get(record.id) as UnitEntry).unit),
        ...this.#visible(found.candidates ?? []).map(({ unit }) => unit),
      ],
      examples: examples.map((key, index) => {
        const { count, units } = found.examples[index];
        // A hidden example leaves its place to the unit that replaces it, which has the same source.
        const all = [...(this.#added.get(key) ?? []), ...this.#visible(units)];
        const first = all.sort((a, b) => (a.order < b.order ? -1 : 1)).slice(0, EXAMPLE_LIMIT);
        return { count: count + change(key), units: first.map(({ unit }) => unit) };
      }),
      counts: counts.map((key, index) => found.counts[index] + change(key)),
    };
  }

  #visible(units: readonly TranslationUnit[]): UnitEntry[] {
    return units
      .map((unit) => ({ ...this.#stages.entryOf(unit), unit }))
      .filter(({ identity }) => !this.#entries.has(identity));
  }
}
