import {
  ALL_ROWS,
  NEAR_ROWS,
  NO_TAG,
  nextVerbState,
  OWN_ROWS,
  settingOf,
  styleOf,
  writeFarFeatures,
  writeNearFeatures,
  writeOwnFeatures,
} from "./features.js";
import { TAGS, WEIGHT_STEPS } from "./layout.js";
import { taggerFile } from "./load.js";
import { addScores, leadingTag, restoreScores, ruleOut, saveScores, startScores } from "./scores.js";
import type { Sentence } from "./sentences.js";
import { ARTICLE, FOREIGN, STOP_WORD } from "./traits.js";
import type { Word } from "./word.js";

/** Stopping at this lead in log-odds costs one right tag in a thousand, and saves two thirds of the work. */
const SURE_LEAD = 3.5 * WEIGHT_STEPS;

const VERB = TAGS.indexOf("VERB");
const AUX = TAGS.indexOf("AUX");
const ADJ = TAGS.indexOf("ADJ");
const NOUN = TAGS.indexOf("NOUN");
const PROPN = TAGS.indexOf("PROPN");
const DET = TAGS.indexOf("DET");
const PART = TAGS.indexOf("PART");
const values = new Int32Array(ALL_ROWS);

/** Scores a word by itself. That settles most words, and is kept for their next use. */
function scoreAlone(weights: Int32Array, word: Word, setting: number): void {
  word.setting = setting;
  word.sureTag = 31 - Math.clz32(word.allowedTags);
  if (word.allowedTags === 1 << word.sureTag) return;
  startScores(word.allowedTags);
  writeOwnFeatures(values, word, setting);
  addScores(weights, values, 0, OWN_ROWS);
  word.sureTag = leadingTag(SURE_LEAD);
  if (word.sureTag < 0) word.sumsId = saveScores();
}

/** Between an article and a function word or the end stands a noun, however often it is a verb elsewhere: "a saw in". */
function closesNounPhrase(words: readonly Word[], index: number): boolean {
  if (!(words[index - 1].traits & ARTICLE) || /(?:ing|ed)$/.test(words[index].folded)) return false;
  if (index + 1 === words.length) return true;
  return (words[index + 1].traits & STOP_WORD) !== 0 || /^[.,;!?]/.test(words[index + 1].text);
}

/** Sets each token's `pos`, from left to right. */
export function tagSentence(sentence: Sentence): void {
  const weights = taggerFile.get();
  const { tokens, words } = sentence.hasMarkup ? withoutMarkup(sentence) : sentence;
  const style = styleOf(words);
  let tag1 = NO_TAG;
  let tag2 = NO_TAG;
  let verbState = 0;
  for (let index = 0; index < words.length; index++) {
    const word = words[index];
    const setting = settingOf(style, index);
    if (word.setting !== setting) scoreAlone(weights, word, setting);
    let tag = word.sureTag;
    // Inside a noun phrase, even a word that is nearly always a verb needs a second look.
    if (tag < 0 || ((tag === VERB || tag === AUX) && (tag1 === DET || tag1 === ADJ))) {
      if (tag >= 0 || !restoreScores(word.sumsId)) scoreAlone(weights, word, setting);
      writeNearFeatures(values, words, index, setting, tag1, tag2);
      addScores(weights, values, OWN_ROWS, NEAR_ROWS);
      if (tag1 === DET && closesNounPhrase(words, index)) {
        ruleOut(VERB);
        ruleOut(AUX);
      }
      tag = leadingTag(SURE_LEAD);
      if (tag < 0) {
        writeFarFeatures(values, words, index, setting, tag1, verbState);
        addScores(weights, values, NEAR_ROWS, ALL_ROWS);
        tag = leadingTag(0);
      }
    }
    const token = tokens[index];
    if (!(word.traits & FOREIGN) && token.kind !== "placeholder") token.pos = TAGS[tag];
    // "To" was tagged before its object was.
    if (tag1 === PART && (tag === PROPN || tag === DET) && words[index - 1].folded === "to") {
      tokens[index - 1].pos = "ADP";
    }
    // "A can", "the US" and "in May" only look like function words.
    if (tag === NOUN || tag === PROPN) token.isStopWord = false;
    tag2 = tag1;
    tag1 = tag;
    verbState = nextVerbState(verbState, tag, word);
  }
}

/** Markup keeps its X and is no one's neighbour, so that "<b>Save</b> it" is tagged as "Save it" is. */
function withoutMarkup({ tokens, words }: Sentence): Sentence {
  const isText = (_: unknown, index: number) => tokens[index].kind !== "tag";
  return { tokens: tokens.filter(isText), words: words.filter(isText), hasMarkup: false };
}
