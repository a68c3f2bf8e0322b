import { shortHash } from "@samesense/core";
import type { Sentence } from "./sentence.js";

/**
 * What ranking needs of a source, as small whole numbers that lie together in memory. After the fields below come two
 * for each token: its `id`, and its form's hash above its weight.
 */
export type Gist = readonly number[];

export const [WEIGHT, ENDING, HAS_ACCELERATOR, FIRST_TOKEN] = [0, 1, 2, 3];
export const WEIGHT_MASK = 127;

export function gistOf({ weight, ending, accelerator, tokens }: Sentence): Gist {
  const gist = [weight, shortHash(ending), accelerator ? 1 : 0];
  for (const token of tokens) gist.push(token.id, (shortHash(token.form) & ~WEIGHT_MASK) | token.weight);
  return gist.slice();
}
