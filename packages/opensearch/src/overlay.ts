import {
  EXAMPLE_LIMIT,
  type Found,
  type Lookup,
  type MemoryStages,
  type Search,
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

  /** `replaced` are the cluster's units that have the identity of one of `added`. */
  constructor(stages: MemoryStages, added: readonly UnitEntry[], replaced: readonly UnitEntry[]) {
    this.#stages = stages;
    this.#entries = new Map(added.map((entry) => [entry.identity, entry]));
    this.#added = byKey(this.#entries.values());
    this.#hidden = byKey(replaced);
  }

  merge({ search, examples, counts }: Lookup, found: Found): Found {
    const change = (key: string) => (this.#added.get(key)?.length ?? 0) - (this.#hidden.get(key)?.length ?? 0);
    return {
      candidates: search && this.#best(search, found.candidates ?? []),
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

  #best({ keys, limit }: Search, found: readonly TranslationUnit[]): TranslationUnit[] {
    const scores = new Map<UnitEntry, number>();
    const lists = [this.#added, byKey(this.#visible(found))];
    for (const { key, weight } of keys) {
      for (const entry of lists.flatMap((each) => each.get(key) ?? []))
        scores.set(entry, (scores.get(entry) ?? 0) + weight);
    }
    const ranked = [...scores].sort(([a, ours], [b, theirs]) => theirs - ours || (a.order < b.order ? -1 : 1));
    return ranked.slice(0, limit).map(([{ unit }]) => unit);
  }

  #visible(units: readonly TranslationUnit[]): UnitEntry[] {
    return units
      .map((unit) => ({ ...this.#stages.entryOf(unit), unit }))
      .filter(({ identity }) => !this.#entries.has(identity));
  }
}
