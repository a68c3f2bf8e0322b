import { NO_WORD } from "@samesense/document";
import type { Passage } from "../passage.js";
import type { Settings } from "../settings.js";
import { linkMultiwords } from "./link-phrases.js";
import { link, SHARED_CREDIT, Side, supportOf } from "./side.js";
import { DISSIMILAR, IGNORED, NO_MATCH, SAME, type WordMatch } from "./word-match.js";

/** Aligns two passages: equal words first, then phrases, then the best of the rest. Each word gets one partner at most. */
export function align(passageA: Passage, passageB: Passage, settings: Settings): [Side, Side] {
  const a = new Side(passageA);
  const b = new Side(passageB);
  linkEqualWords(a, b);
  linkMultiwords(a, b, settings);
  linkCloseWords(a, b, settings);
  shareTakenWords(a, b, settings);
  shareTakenWords(b, a, settings);
  return [a, b];
}

interface Candidate {
  priority: number;
  i: number;
  j: number;
  match: WordMatch;
}

const byPriority = (x: Candidate, y: Candidate) => y.priority - x.priority;
/** Up to this many, taking the best again and again is quicker than sorting. */
const FEW_CANDIDATES = 60;

function linkBestFirst(a: Side, b: Side, candidates: Candidate[]): void {
  if (candidates.length > FEW_CANDIDATES) {
    for (const { i, j, match } of candidates.sort(byPriority)) if (a.isFree(i) && b.isFree(j)) link(a, i, b, j, match);
    return;
  }
  for (let best: Candidate | undefined; ; best = undefined) {
    for (let at = 0; at < candidates.length; at++) {
      const candidate = candidates[at];
      if ((!best || candidate.priority > best.priority) && a.isFree(candidate.i) && b.isFree(candidate.j))
        best = candidate;
    }
    if (!best) return;
    link(a, best.i, b, best.j, best.match);
  }
}

const distanceOf = (a: Side, i: number, b: Side, j: number) => Math.abs(i / a.words.length - j / b.words.length);
const MAX_RUN = 4;

/** Of repeated words, those with the same words around them belong together. */
function equalRun(a: Side, i: number, b: Side, j: number): number {
  let run = 0;
  for (let step = -1; step <= 1; step += 2) {
    for (let offset = step; Math.abs(offset) <= MAX_RUN; offset += step) {
      const key = a.keyAt(i + offset);
      if (key === "" || key !== b.keyAt(j + offset)) break;
      run += a.words[i + offset].isContent ? 1 : 0.6;
    }
  }
  return run;
}

function linkEqualWords(a: Side, b: Side): void {
  const idsA = a.passage.ids;
  const idsB = b.passage.ids;
  let contested: Candidate[] | undefined;
  for (let i = 0; i < idsA.length; i++) {
    for (let j = 0; j < idsB.length; j++) {
      if (idsB[j] !== idsA[i] || a.words[i].key !== b.words[j].key) continue;
      const match = a.words[i].ignoredAs ? IGNORED : SAME;
      if (!isRepeated(idsA, i) && !isRepeated(idsB, j)) link(a, i, b, j, match);
      else {
        contested ??= [];
        contested.push({ priority: equalPriority(a, i, b, j), i, j, match });
      }
    }
  }
  if (contested) linkBestFirst(a, b, contested);
}

function isRepeated(ids: readonly number[], index: number): boolean {
  for (let other = 0; other < ids.length; other++) if (ids[other] === ids[index] && other !== index) return true;
  return false;
}

function equalPriority(a: Side, i: number, b: Side, j: number): number {
  const likeness =
    (a.words[i].isContent && a.roles[i] === b.roles[j] ? 0.3 : 0) +
    (a.words[i].spelling === b.words[j].spelling ? 0.2 : 0);
  return equalRun(a, i, b, j) + likeness - distanceOf(a, i, b, j);
}

const SAME_PLACE = 0.75;
const SUPPORT_WEIGHT = 0.3;
/** Opposites score low, yet in the same place they are each other's partners. */
const ANTONYM_PRIORITY = 0.55;

function linkCloseWords(a: Side, b: Side, settings: Settings): void {
  const { matcher } = settings.model();
  const candidates: Candidate[] = [];
  for (let i = 0; i < a.words.length; i++) {
    if (!a.isFree(i)) continue;
    for (let j = 0; j < b.words.length; j++) {
      if (!b.isFree(j)) continue;
      let match = matcher.matchWords(a.words[i], a.entries[i], b.words[j], b.entries[j], settings);
      if (match === NO_MATCH) continue;
      const support = supportOf(a, i, b, j);
      if (match === DISSIMILAR && support === 0) continue;
      if (match === DISSIMILAR && support >= SAME_PLACE) {
        // WordNet may know what the vectors miss: "heavy" and "light".
        const closer = matcher.matchWords(a.words[i], a.entries[i], b.words[j], b.entries[j], settings, -1);
        if (closer.relation !== "related") match = closer;
      }
      const closeness = match.relation === "antonym" ? ANTONYM_PRIORITY : match.score;
      candidates.push({ priority: closeness + SUPPORT_WEIGHT * support - 0.01 * distanceOf(a, i, b, j), i, j, match });
    }
  }
  linkBestFirst(a, b, candidates);
}

const MIN_SHARED_COSINE = 0.42;

/** "Puppy" is partly said by a "dog" that already matches "dog". */
function shareTakenWords(side: Side, other: Side, settings: Settings): void {
  const { matcher } = settings.model();
  for (let i = 0; i < side.words.length; i++) {
    const own = side.links[i];
    if (!side.words[i].isContent || own.match.score >= SHARED_CREDIT || own.match.relation === "antonym") continue;
    for (let j = 0; j < other.words.length; j++) {
      if (
        !other.words[j].isContent ||
        !other.isMatched(j) ||
        other.partnerOf(j) === i ||
        other.partnerOf(j) === NO_WORD
      )
        continue;
      const match = matcher.matchWords(
        side.words[i],
        side.entries[i],
        other.words[j],
        other.entries[j],
        settings,
        MIN_SHARED_COSINE,
      );
      if (match === DISSIMILAR || match.relation === "antonym" || SHARED_CREDIT * match.score <= side.creditOf(i))
        continue;
      own.sharedPartner = j;
      own.sharedMatch = match;
    }
  }
}
