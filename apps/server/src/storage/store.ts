import type { NeuralIndex } from "@samesense/neural";
import type { OpenSearchIndex, OpenSearchMemory } from "@samesense/opensearch";
import type { SearchIndex, SearchRecord } from "@samesense/search";
import type { TranslationMemory, TranslationUnit } from "@samesense/translation-memory";
import pLimit from "p-limit";

export type StoreKind = "index" | "memory";

/** Where a worker finds an index or memory. */
export type Place = { targetLanguage?: string } & (
  | { type: "file"; path: string; isWritable: boolean }
  // A file that another worker writes.
  | { type: "followed"; path: string }
  | { type: "copy"; bytes: Uint8Array }
  | { type: "cluster"; url: string; name?: string; retryMs: number }
);

export type Places = Partial<Record<StoreKind, Place>>;

/** One write, as the journal keeps it. */
export type Change = { add: SearchRecord[] | TranslationUnit[] } | { remove: (string | TranslationUnit)[] };

export interface Store<Target> {
  /** For reading. */
  readonly target: Target;
  size(): number | Promise<number>;
  /** Resolves once the change is durable, to the number of items that had an effect. */
  write?(change: Change): Promise<number>;
  /** Set while `target` may hold a change that was not stored. Open the store again then. */
  isSpoiled?: boolean;
  /** Takes in what another worker has written since, or sets `isSpoiled`. */
  catchUp?(): Promise<void>;
  close?(): Promise<void>;
}

export type Index = Store<SearchIndex | NeuralIndex | OpenSearchIndex>;

export interface Memory extends Store<TranslationMemory | OpenSearchMemory> {
  sourceLanguage: string;
  targetLanguage: string;
}

/** What an index and a memory share, embedded or not. Each checks the items that it is given. */
export interface Changeable {
  addAll(items: never): unknown;
  remove(item: never): boolean | Promise<boolean>;
  withId?(id: string): TranslationUnit[] | Promise<TranslationUnit[]>;
}

const REMOVALS_AT_ONCE = 16;

export async function applyChange(target: Changeable, change: Change): Promise<number> {
  if ("add" in change) {
    await target.addAll(change.add as never);
    return change.add.length;
  }
  const items = [];
  // A memory's journal of format 1 may hold an id, which then stood for every unit that had it.
  for (const item of change.remove)
    items.push(...((typeof item === "string" && (await target.withId?.(item))) || [item]));
  const outcomes = await pLimit(REMOVALS_AT_ONCE).map(items, (item) => target.remove(item as never));
  return outcomes.filter(Boolean).length;
}
