import { rowOf } from "./features.js";

// The sixteen tags' scores, two to an integer. Tags 0 to 3 are the low halves of the first two, then their high halves.
const sums = new Int32Array(8);
const LOW_BYTES = 0x00ff00ff;
/** More than all the rows can add, so that no tag that has it loses to one that lacks it. */
const HEAD_START = 1 << 14;

const placeOf = (tag: number) => 2 * (tag >> 2) + (tag & 1);
const headStartOf = (tag: number) => HEAD_START << (8 * (tag & 2));

export function startScores(allowedTags: number): void {
  for (let i = 0; i < 8; i++) {
    const allowed = allowedTags >> (4 * (i >> 1) + (i & 1));
    sums[i] = (allowed & 1) * HEAD_START + (allowed & 4) * (HEAD_START << 14);
  }
}

// Saved sums lie in a ring, where they cost the garbage collector nothing.
const RING_SIZE = 1 << 14;
const ring = new Int32Array(8 * RING_SIZE);
let nextId = 0;

/** Returns an id for `restoreScores`. */
export function saveScores(): number {
  const at = 8 * (nextId % RING_SIZE);
  for (let i = 0; i < 8; i++) ring[at + i] = sums[i];
  return nextId++;
}

/** False if later sums have taken their place. */
export function restoreScores(id: number): boolean {
  const at = 8 * (id % RING_SIZE);
  for (let i = 0; i < 8; i++) sums[i] = ring[at + i];
  return nextId - id <= RING_SIZE;
}

export function ruleOut(tag: number): void {
  sums[placeOf(tag)] &= ~headStartOf(tag);
}

/** Adds the weights of the features from `first` up to `end`. */
export function addScores(weights: Int32Array, values: Int32Array, first: number, end: number): void {
  // Whole integers are summed, carries and all. The odd bytes, summed apart, then leave the even ones.
  let all0 = 0;
  let odd0 = 0;
  let all1 = 0;
  let odd1 = 0;
  let all2 = 0;
  let odd2 = 0;
  let all3 = 0;
  let odd3 = 0;
  for (let feature = first; feature < end; feature++) {
    const at = rowOf(feature, values[feature]) << 2;
    all0 = (all0 + weights[at]) | 0;
    odd0 = (odd0 + ((weights[at] >> 8) & LOW_BYTES)) | 0;
    all1 = (all1 + weights[at | 1]) | 0;
    odd1 = (odd1 + ((weights[at | 1] >> 8) & LOW_BYTES)) | 0;
    all2 = (all2 + weights[at | 2]) | 0;
    odd2 = (odd2 + ((weights[at | 2] >> 8) & LOW_BYTES)) | 0;
    all3 = (all3 + weights[at | 3]) | 0;
    odd3 = (odd3 + ((weights[at | 3] >> 8) & LOW_BYTES)) | 0;
  }
  sums[0] += all0 - (odd0 << 8);
  sums[1] += odd0;
  sums[2] += all1 - (odd1 << 8);
  sums[3] += odd1;
  sums[4] += all2 - (odd2 << 8);
  sums[5] += odd2;
  sums[6] += all3 - (odd3 << 8);
  sums[7] += odd3;
}

/** The larger of two numbers below 2^30. A branch here would be mispredicted several times a word. */
const larger = (a: number, b: number) => a - ((a - b) & ((a - b) >> 31));

/** The tag with the best score, or -1 if it leads by less than `lead`. */
export function leadingTag(lead: number): number {
  let best = 0;
  let second = 0;
  for (let i = 0; i < 8; i++) {
    const tag = 4 * (i >> 1) + (i & 1);
    const low = ((sums[i] & 0xffff) << 4) | tag;
    const high = ((sums[i] >> 16) << 4) | (tag + 2);
    const better = larger(low, high);
    const newBest = larger(best, better);
    second = larger(larger(second, low ^ high ^ better), best ^ better ^ newBest);
    best = newBest;
  }
  return (best >> 4) - (second >> 4) >= lead ? best & 15 : -1;
}
