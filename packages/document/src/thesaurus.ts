export type ListedRelation = "synonym" | "abbreviation" | "antonym";

/** Listed relations between matching keys. A phrase's key is its words' keys with spaces between. */
export class Thesaurus {
  readonly #relations = new Map<string, Map<string, ListedRelation>>();
  readonly #phraseStarts = new Set<string>();

  /** Relates every key of `left` to every other key of `right`, both ways. */
  relate(left: readonly string[], right: readonly string[], relation: ListedRelation): void {
    for (const a of left) {
      for (const b of right) {
        if (a === b) continue;
        this.#entry(a).set(b, relation);
        this.#entry(b).set(a, relation);
      }
    }
  }

  relationsOf(key: string): ReadonlyMap<string, ListedRelation> | undefined {
    return this.#relations.get(key);
  }

  keys(): string[] {
    return [...this.#relations.keys()];
  }

  /** Whether a longer listed phrase begins with these whole words. */
  isPhraseStart(key: string): boolean {
    return this.#phraseStarts.has(key);
  }

  #entry(key: string): Map<string, ListedRelation> {
    let entry = this.#relations.get(key);
    if (!entry) {
      entry = new Map();
      this.#relations.set(key, entry);
      for (let end = key.indexOf(" "); end > 0; end = key.indexOf(" ", end + 1)) {
        this.#phraseStarts.add(key.slice(0, end));
      }
    }
    return entry;
  }
}
