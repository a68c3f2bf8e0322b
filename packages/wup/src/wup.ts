import { glossOf, synsetName } from "@samesense/wordnet/graph";
import { closestSenses } from "./closest-senses.js";
import { type Arrival, hasHierarchy, shortestPaths } from "./reach.js";
import { candidateSenses, type WupOptions } from "./senses.js";
import { commonAncestor, NO_ANCESTOR } from "./synset-wup.js";

export interface Sense {
  /** As NLTK names it: "dog.n.01". */
  name: string;
  gloss: string;
}

export interface ComparedSense extends Sense {
  /** Names from this sense up to the common ancestor, both included. With no ancestor, up to its own root. */
  path: string[];
}

export interface WupExplanation {
  score: number;
  a: ComparedSense;
  b: ComparedSense;
  /** `null` when the senses meet only at the simulated root above all verbs, or not at all. */
  ancestor: Sense | null;
}

/**
 * Wu-Palmer similarity of the closest senses of two words, from 0 (unrelated) to 1 (the same word, or synonyms).
 * Either may be inflected, or be one sense such as "dog.n.01". Gives `undefined` when the words differ and WordNet
 * lacks one of them, or lacks it in the part of speech asked for.
 */
export function wup(a: string, b: string, options?: WupOptions): number | undefined {
  const { isSameWord, sensesA, sensesB } = candidateSenses(a, b, options);
  return isSameWord ? 1 : closestSenses(sensesA, sensesB)?.score;
}

const describe = (synset: number): Sense => ({ name: synsetName(synset), gloss: glossOf(synset) });

function pathUp(synset: number, ancestor: number): string[] {
  const arrivals = shortestPaths(synset);
  const furthest = hasHierarchy(synset) ? ([...arrivals.keys()].at(-1) as number) : synset;
  const path: string[] = [];
  for (let at = ancestor === NO_ANCESTOR ? furthest : ancestor; at >= 0; at = (arrivals.get(at) as Arrival).previous) {
    path.unshift(synsetName(at));
  }
  return path;
}

/** The two senses behind `wup`'s score, and where they meet. Gives `undefined` when WordNet lacks either word. */
export function explainWup(a: string, b: string, options?: WupOptions): WupExplanation | undefined {
  const { isSameWord, sensesA, sensesB } = candidateSenses(a, b, options);
  const best = closestSenses(sensesA, sensesB);
  if (!best) return undefined;
  const ancestor = commonAncestor(best.a, best.b);
  return {
    score: isSameWord ? 1 : best.score,
    a: { ...describe(best.a), path: pathUp(best.a, ancestor) },
    b: { ...describe(best.b), path: pathUp(best.b, ancestor) },
    ancestor: ancestor === NO_ANCESTOR ? null : describe(ancestor),
  };
}
