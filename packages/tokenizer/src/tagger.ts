import { FEATURE_COUNT, NO_TAG, nextVerbState, styleOf, writeFeatures } from "./features.js";
import { TAGS, tagBits } from "./layout.js";
import { taggerFile } from "./load.js";
import type { Sentence } from "./sentences.js";
import type { Word } from "./word.js";

const VERBS = tagBits("VERB");
const rows = new Int32Array(FEATURE_COUNT);
const sums = new Int32Array(8);
const LOW_BYTES = 0x00ff00ff;

/** Sums the rows two tags at a time, each in one half of an integer, and gives the best allowed tag. */
function bestTag(weights: Int32Array, allowedTags: number): number {
  let even0 = 0;
  let odd0 = 0;
  let even1 = 0;
  let odd1 = 0;
  let even2 = 0;
  let odd2 = 0;
  let even3 = 0;
  let odd3 = 0;
  for (let i = 0; i < FEATURE_COUNT; i++) {
    const at = 4 * rows[i];
    even0 += weights[at] & LOW_BYTES;
    odd0 += (weights[at] >> 8) & LOW_BYTES;
    even1 += weights[at + 1] & LOW_BYTES;
    odd1 += (weights[at + 1] >> 8) & LOW_BYTES;
    even2 += weights[at + 2] & LOW_BYTES;
    odd2 += (weights[at + 2] >> 8) & LOW_BYTES;
    even3 += weights[at + 3] & LOW_BYTES;
    odd3 += (weights[at + 3] >> 8) & LOW_BYTES;
  }
  sums[0] = even0;
  sums[1] = odd0;
  sums[2] = even1;
  sums[3] = odd1;
  sums[4] = even2;
  sums[5] = odd2;
  sums[6] = even3;
  sums[7] = odd3;
  let best = 0;
  let bestScore = -1;
  for (let tag = 0; tag < 16; tag++) {
    const score = (sums[2 * (tag >> 2) + (tag & 1)] >>> (8 * (tag & 2))) & 0xffff;
    if (score > bestScore && allowedTags & (1 << tag)) {
      best = tag;
      bestScore = score;
    }
  }
  return best;
}

/** Between an article and a function word or the end stands a noun, however often it is a verb elsewhere: "a saw in". */
function closesNounPhrase(words: readonly Word[], index: number): boolean {
  const isLast = index + 1 === words.length || words[index + 1].isStopWord || /^[.,;!?]/.test(words[index + 1].text);
  return isLast && /^(?:an?|the)$/.test(words[index - 1].folded) && !/(?:ing|ed)$/.test(words[index].folded);
}

/** Sets each token's `pos`, from left to right. */
export function tagSentence(sentence: Sentence): void {
  const weights = taggerFile.get();
  const { tokens, words } = withoutMarkup(sentence);
  const style = styleOf(words);
  let tag1 = NO_TAG;
  let tag2 = NO_TAG;
  let verbState = 0;
  for (let index = 0; index < words.length; index++) {
    const word = words[index];
    let tag = 31 - Math.clz32(word.allowedTags);
    if (word.allowedTags !== 1 << tag) {
      writeFeatures(rows, words, index, style, tag1, tag2, verbState);
      tag = bestTag(weights, word.allowedTags);
      if ((1 << tag) & VERBS && TAGS[tag1] === "DET" && closesNounPhrase(words, index)) {
        tag = bestTag(weights, word.allowedTags & ~VERBS);
      }
    }
    const token = tokens[index];
    token.pos = word.isForeign || token.kind === "placeholder" ? "X" : TAGS[tag];
    tag2 = tag1;
    tag1 = tag;
    verbState = nextVerbState(verbState, tag, word);
  }
}

/** Markup keeps its X and is no one's neighbour, so that "<b>Save</b> it" is tagged as "Save it" is. */
function withoutMarkup(sentence: Sentence): Sentence {
  const { tokens, words } = sentence;
  if (!tokens.some(({ kind }) => kind === "tag")) return sentence;
  const isText = (_: unknown, index: number) => tokens[index].kind !== "tag";
  return { tokens: tokens.filter(isText), words: words.filter(isText) };
}
