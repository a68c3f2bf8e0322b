import { idealScore } from "../stages/ranking.js";
import type { QueryPlan } from "../types.js";
import { BestPassages, type Scope } from "./best-passages.js";
import type { PassageStore } from "./passage-store.js";
import type { Retriever } from "./retriever.js";
import { VectorStore } from "./vector-store.js";

export interface FoundBothWays {
  passage: number;
  retrievalScore: number;
  wordShare: number;
  cosine: number;
}

/** In an index of more passages than this, a scan is spared where the words have found texts this near. */
const SCAN_WORTH_SPARING = 3000;
const NEAR_COSINE = 0.8;

const MAX_SCANS = 3;

/** One long record can fill a shortlist, so the records found are set aside and the rest scanned again. */
function nearestPassages(store: PassageStore, ids: readonly string[], query: VectorStore, scope: Scope): number[] {
  const { vectors, lengthCodes } = store;
  const nearest = new BestPassages(scope, ids);
  const seen = new Set<number>();
  const accepts = (passage: number) => {
    const slot = store.slotOf(passage);
    return lengthCodes[passage] !== 0 && !seen.has(slot) && (scope.accepts?.(slot) ?? true);
  };
  for (let scan = 0; scan < MAX_SCANS && nearest.sorted().length < scope.limit; scan++) {
    const shortlist = vectors.shortlist(query, scope.limit, accepts);
    for (const passage of shortlist) {
      const slot = store.slotOf(passage);
      nearest.offer({ passage, slot, score: vectors.cosine(passage, query) });
      seen.add(slot);
    }
    if (shortlist.length < scope.limit) break;
  }
  return nearest.sorted().map(({ passage }) => passage);
}

/** The best passages by words and the nearest by vector, each with both figures. `hitCount` hits will be made of them. */
export function findCandidates(
  store: PassageStore,
  retriever: Retriever,
  ids: readonly string[],
  query: { plan: QueryPlan; vector: Int8Array; hitCount: number },
  scope: Scope,
): FoundBothWays[] {
  const { vectors, dictionary, holderCounts, liveCount } = store;
  const own = new VectorStore(vectors.dimensions);
  own.push(query.vector);
  const passages = retriever.retrieve(query.plan, scope, "quick").map(({ passage }) => passage);
  const nearCount = passages.filter((passage) => vectors.cosine(passage, own) >= NEAR_COSINE).length;
  if (liveCount <= SCAN_WORTH_SPARING || nearCount < query.hitCount)
    passages.push(...nearestPassages(store, ids, own, scope));
  const distinct = [...new Set(passages)];
  const scores = retriever.scoresOf(query.plan, distinct);
  const ideal = idealScore(query.plan, (term) => holderCounts[dictionary.find(term) ?? -1] ?? 0, liveCount);
  return distinct.map((passage, at) => ({
    passage,
    retrievalScore: scores[at],
    wordShare: scores[at] / ideal,
    cosine: vectors.cosine(passage, own),
  }));
}
