import { addRow, DIMENSIONS, FREQUENCY_SCALE, wordUsage } from "../lexicon/word-usage.js";
import type { Word } from "./word.js";

/** A run of words, about a sentence long. Long texts are aligned passage to passage, which keeps the work linear. */
export interface Passage {
  wordStart: number;
  wordEnd: number;
}

const MIN_WORDS = 4;
const MAX_WORDS = 60;

export function findPassages(words: readonly Word[]): Passage[] {
  const passages: Passage[] = [];
  let wordStart = 0;
  for (let index = 1; index <= words.length; index++) {
    const length = index - wordStart;
    const isBoundary = index < words.length && words[index].sentence !== words[index - 1].sentence;
    if (index === words.length || length === MAX_WORDS || (isBoundary && length >= MIN_WORDS)) {
      passages.push({ wordStart, wordEnd: index });
      wordStart = index;
    }
  }
  return passages;
}

/** A word this common, in uses per billion, counts half in a text's topic (Arora, Liang and Ma, 2017). */
const HALF_WEIGHT_FREQUENCY = 5e5;
const TOPIC_WEIGHTS = Float32Array.from({ length: 256 }, (_, stored) => {
  return HALF_WEIGHT_FREQUENCY / (HALF_WEIGHT_FREQUENCY + 10 ** (stored / FREQUENCY_SCALE));
});

/** From 0 for "the" to 1 for a rare word. */
export function rarityOf({ term }: Word): number {
  if (term.row < 0) return 1;
  const { formalFrequency, casualFrequency } = wordUsage.get();
  return TOPIC_WEIGHTS[Math.max(formalFrequency[term.row], casualFrequency[term.row] - 5)];
}

export function addToTopic(topic: Float32Array, word: Word): void {
  if (word.term.row >= 0) addRow(topic, word.term.row, rarityOf(word));
}

/** The sum of the words' vectors, rare words counting most. */
export function topicOf(words: readonly Word[], wordStart = 0, wordEnd = words.length): Float32Array {
  const topic = new Float32Array(DIMENSIONS);
  for (let index = wordStart; index < wordEnd; index++) addToTopic(topic, words[index]);
  return topic;
}
