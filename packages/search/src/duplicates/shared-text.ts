import { hashText, scan } from "@samesense/core";

/** A run of this many words, in this many texts, is a footer, template or prompt. */
const RUN_WORDS = 8;
const MIN_HOLDERS = 3;
const MIN_TABLE_SIZE = 2 ** 16;
const MAX_TABLE_SIZE = 2 ** 28;

function runsOf(text: string) {
  const words = scan(text).filter(({ kind }) => kind !== "punctuation");
  const hashes = words.map(({ start, end }) => hashText(text.slice(start, end).toLowerCase()));
  const runs = hashes.slice(RUN_WORDS - 1).map((_, first) => {
    let hash = 0;
    for (let at = first; at < first + RUN_WORDS; at++) hash = Math.imul(hash ^ hashes[at], 0x9e3779b1) ^ (hash >>> 15);
    return hash >>> 0;
  });
  return { words, runs };
}

/** Gives what is left of any of the texts once all that many of them share is taken out. */
export function ownTextAmong(texts: readonly string[]): (text: string) => string {
  const characters = texts.reduce((sum, { length }) => sum + length, 0);
  const counts = new Uint8Array(Math.min(MAX_TABLE_SIZE, MIN_TABLE_SIZE + 4 * characters));
  for (const text of texts) {
    for (const run of new Set(runsOf(text).runs))
      if (counts[run % counts.length] < MIN_HOLDERS) counts[run % counts.length]++;
  }
  return (text) => {
    const { words, runs } = runsOf(text);
    let own = "";
    let from = 0;
    runs.forEach((run, first) => {
      if (counts[run % counts.length] < MIN_HOLDERS) return;
      if (words[first].start > from) own += `${text.slice(from, words[first].start)}\n`;
      from = words[first + RUN_WORDS]?.start ?? text.length;
    });
    return own + text.slice(from);
  };
}
