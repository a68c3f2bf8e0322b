import type { NeuralIndex } from "@samesense/neural";
import type { Hit, SearchIndex, SearchOptions } from "@samesense/search";
import { conflictsCell } from "../output/comparison.js";
import { type Outcome, refusalOf } from "./refusal.js";
import type { Job } from "./threads.js";

export interface Match {
  id: string;
  score: number;
  confidence: number;
  verdict: string;
  conflicts: string;
}

type Cut = Pick<SearchOptions, "minScore" | "minConfidence">;

const LIKELIHOODS = [
  { from: 0.8, label: "very likely" },
  { from: 0.5, label: "likely" },
  { from: 0.2, label: "possible" },
];

/** How sure a match is, in words. Its score would not tell: a long ticket scores low against the very entry it needs. */
function verdictOf({ isSame, confidence, conflicts }: Hit): string {
  if (isSame) return "same meaning";
  const likelihood = LIKELIHOODS.find(({ from }) => confidence >= from)?.label ?? "unlikely";
  return `${likelihood} match${conflicts.length > 0 ? ", but in conflict" : ""}`;
}

export function matcherFor(index: SearchIndex | NeuralIndex, cut: Cut) {
  async function match(text: string | undefined): Promise<Outcome<Match>> {
    const [hit] = text === undefined ? [] : await index.search(text, { ...cut, limit: 1 });
    if (!hit) return {};
    const { id, score, confidence, conflicts } = hit;
    return { result: { id, score, confidence, verdict: verdictOf(hit), conflicts: conflictsCell(conflicts) } };
  }
  return (text: string | undefined) => match(text).catch(refusalOf);
}

export const job: Job<{ index: Uint8Array; cut: Cut }, string | undefined, Outcome<Match>> = {
  url: import.meta.url,
  async prepare({ index, cut }) {
    const { SearchIndex } = await import("@samesense/search");
    return matcherFor(SearchIndex.fromBytes(index), cut);
  },
};
