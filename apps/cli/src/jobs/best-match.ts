import type { SearchIndex } from "@samesense/search";
import { conflictsCell } from "../output/comparison.js";
import { type Outcome, unlessTooLarge } from "./refusal.js";
import type { Job } from "./threads.js";

export interface Match {
  id: string;
  score: number;
  conflicts: string;
}

export const matcherFor = (index: SearchIndex, minScore: number) => (text: string | undefined) =>
  unlessTooLarge((): Match | undefined => {
    const [hit] = text === undefined ? [] : index.search(text, { limit: 1, minScore });
    return hit && { id: hit.id, score: hit.score, conflicts: conflictsCell(hit.conflicts) };
  });

export const job: Job<{ index: Uint8Array; minScore: number }, string | undefined, Outcome<Match | undefined>> = {
  url: import.meta.url,
  async prepare({ index, minScore }) {
    const { SearchIndex } = await import("@samesense/search");
    return matcherFor(SearchIndex.fromBytes(index), minScore);
  },
};
