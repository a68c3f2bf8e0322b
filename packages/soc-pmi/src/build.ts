import { packStrings, SamesenseError, writeContainer } from "@samesense/core";
import { type Corpus, SENTENCE_END } from "./corpus.js";
import { FORMAT, type Meta, type RowSections, RowWriter, type Statistics } from "./layout.js";
import { Scorer } from "./scorer.js";
import { betaOf, pmiOf, type SocPmiSettings } from "./settings.js";

const RARE_WORD = -2;
const SAMPLED_WORDS = 400;
/** The share of pairs of running words that score above 0.5. */
const RELATED_SHARE = 0.01;

export function buildModel(corpus: Corpus, settings: SocPmiSettings): Uint8Array {
  const kept = keptWords(corpus, settings.minCount);
  const statistics = { settings, tokenCount: corpus.tokenCount, typeCount: corpus.words.length };
  const frequencies = Uint32Array.from(kept, (word) => corpus.frequencies[word]);
  const sections = countRows(renumbered(corpus, kept), frequencies, statistics);
  if (sections.rows.length === 0) {
    const remedy = "Give more sentences of two or more words, or lower minCount, minPairCount and minPmi.";
    throw new SamesenseError(
      "NO_UNITS",
      `No pair of words is left to learn from, of ${corpus.tokenCount} words. ${remedy}`,
    );
  }
  const meta: Meta = { ...statistics, midpoint: fitMidpoint(new Scorer(statistics, sections), frequencies) };
  const words = kept.map((word) => corpus.words[word]);
  return writeContainer(FORMAT, meta, { ...sections, ...packStrings("word", words) });
}

/** Commonest first, then alphabetical, so that the order of the sentences does not change the model. */
function keptWords({ words, frequencies }: Corpus, minCount: number): number[] {
  return [...words.keys()]
    .filter((word) => frequencies[word] >= minCount)
    .sort((a, b) => frequencies[b] - frequencies[a] || (words[a] < words[b] ? -1 : 1));
}

function renumbered(corpus: Corpus, kept: readonly number[]): Int32Array {
  const ids = new Int32Array(corpus.words.length).fill(RARE_WORD);
  kept.forEach((word, id) => {
    ids[word] = id;
  });
  return corpus.tokens.map((word) => (word === SENTENCE_END ? word : ids[word]));
}

/** Where each word occurs, word after word. */
function positionsOf(tokens: Int32Array, frequencies: Uint32Array): Uint32Array {
  const next = new Uint32Array(frequencies.length + 1);
  for (let word = 0; word < frequencies.length; word++) next[word + 1] = next[word] + frequencies[word];
  const positions = new Uint32Array(next[frequencies.length]);
  for (let at = 0; at < tokens.length; at++) if (tokens[at] >= 0) positions[next[tokens[at]]++] = at;
  return positions;
}

/** Adds the words around `positions` to `counts`, and returns how many distinct ones it listed in `seen`. */
function countAround(
  tokens: Int32Array,
  positions: Uint32Array,
  window: number,
  counts: Uint32Array,
  seen: Uint32Array,
) {
  let seenCount = 0;
  for (const position of positions) {
    for (let step = -1; step <= 1; step += 2) {
      for (let distance = 1; distance <= window; distance++) {
        const other = tokens[position + step * distance];
        if (other === SENTENCE_END) break;
        if (other !== RARE_WORD && counts[other]++ === 0) seen[seenCount++] = other;
      }
    }
  }
  return seenCount;
}

/** Counts, prunes and packs one word's row at a time, so that the unpruned pairs never exist all at once. */
function countRows(tokens: Int32Array, frequencies: Uint32Array, statistics: Statistics): RowSections {
  const { window, delta, minPairCount, minPmi } = statistics.settings;
  const positions = positionsOf(tokens, frequencies);
  const counts = new Uint32Array(frequencies.length);
  const seen = new Uint32Array(frequencies.length);
  const rowStarts = new Uint32Array(frequencies.length + 1);
  const writer = new RowWriter(minPairCount);
  let first = 0;
  frequencies.forEach((frequency, word) => {
    const near = seen.subarray(
      0,
      countAround(tokens, positions.subarray(first, first + frequency), window, counts, seen),
    );
    first += frequency;
    const row: number[] = [];
    for (const id of near) {
      if (counts[id] < minPairCount) continue;
      const pmi = pmiOf(counts[id], frequency, frequencies[id], statistics.tokenCount);
      if (pmi > 0 && pmi >= minPmi) row.push(id);
    }
    // By falling PMI, compared in whole numbers so that ties are exact. They go to the commoner word.
    const byPmi = (x: number, y: number) => counts[y] * frequencies[x] - counts[x] * frequencies[y] || x - y;
    const neighbourCount = Math.floor(betaOf(frequency, statistics.typeCount, delta));
    const last = row.length > neighbourCount ? row.sort(byPmi)[neighbourCount - 1] : undefined;
    writer.startRow();
    for (const id of Uint32Array.from(row).sort())
      writer.add(id, counts[id], last === undefined || byPmi(id, last) <= 0);
    rowStarts[word + 1] = writer.length;
    for (const id of near) counts[id] = 0;
  });
  return { frequencies, rowStarts, rows: writer.bytes() };
}

/** Needs no ratings, so that scores from any corpus mean about the same. */
function fitMidpoint(scorer: Scorer, allFrequencies: Uint32Array): number {
  // Words seen once have inflated PMIs, and in a small corpus they would set the scale. They come last.
  const frequencies = allFrequencies.filter((frequency) => frequency > 1);
  const stride = frequencies.reduce((sum, frequency) => sum + frequency, 0) / SAMPLED_WORDS;
  const sample: number[] = [];
  let passed = 0;
  frequencies.forEach((frequency, word) => {
    if (Math.floor((passed + frequency) / stride) > Math.floor(passed / stride)) sample.push(word);
    passed += frequency;
  });
  const scores = scorer.matrix(sample, sample).flatMap((row, i) => [...row.subarray(0, i)]);
  const positive = scores.filter((score) => score > 0).sort((a, b) => b - a);
  // Even among few words, each has some related one.
  const relatedCount = Math.max(Math.floor(scores.length * RELATED_SHARE), sample.length);
  return positive[Math.min(relatedCount, positive.length >> 1)] ?? 1;
}
