import { memoize } from "@samesense/core";
import type { Random } from "@samesense/datasets";
import {
  addRows,
  CORRECTION_ROWS,
  CORRECTION_STEP,
  type Gazetteer,
  LISTING,
  MAX_CORRECTION_ROWS,
  writeCorrectionRows,
} from "../src/gazetteer.js";
import { LABEL_COUNT } from "../src/labels.js";
import { type Lexicon, mixHashes } from "../src/lexicon.js";
import type { Weights } from "../src/model.js";
import { MAX_RUN_TOKENS, runsOf } from "../src/runs.js";
import { Tagger } from "../src/tagger.js";
import { tokensOf } from "../src/tokens.js";
import { describeWord, type Word } from "../src/word.js";
import { toSteps } from "./blend.js";
import { indexOf } from "./build-lexicon.js";
import { Crf } from "./crf.js";
import { labelsOf } from "./fit.js";
import { createGazetteerExamples } from "./gazetteer-examples.js";
import { type OwnLists, readOwnLists } from "./word-lists.js";

const EPOCHS = 3;
const RATE = 0.15;
/** AdaGrad starts from this sum of squared errors, so that a row that is seldom seen stays small. */
const CAUTION = 4;

function indexLists(own: OwnLists, wordOf: (spelling: string) => Word): Gazetteer {
  const listings = new Map<number, number>();
  const add = (listing: number, names: string[]) => {
    for (const name of names) {
      const hashes = tokensOf(name, wordOf).map(({ word }) => word.hash);
      const keys = hashes.length === 1 ? hashes : hashes.slice(1).map((hash, i) => mixHashes(hashes[i], hash));
      for (const key of keys) listings.set(key, (listings.get(key) ?? 0) | listing);
    }
  };
  add(LISTING.company, own.companies);
  add(LISTING.product, own.products);
  add(LISTING.female, own.female);
  add(LISTING.male, own.male);
  const { index, keys } = indexOf([...listings.keys()], (hash) => hash);
  return {
    index,
    listings: Uint8Array.from(keys, (key) => listings.get(key) ?? 0),
    corrections: new Int8Array(CORRECTION_ROWS * LABEL_COUNT),
  };
}

/** Learns what the lists add to a finished tagger, whose own weights stay as they are. */
export function fitGazetteer(lexicon: Lexicon, weights: Weights, random: Random): Gazetteer {
  const own = readOwnLists();
  const wordOf = memoize(100_000, (spelling) => describeWord(lexicon, spelling));
  const gazetteer = indexLists(own, wordOf);
  const tagger = new Tagger({ lexicon, weights, gazetteer });
  const drawEpoch = createGazetteerExamples(own, lexicon, random);
  const crf = new Crf();
  crf.transitions.set(weights.transitions);
  const steps = new Float32Array(gazetteer.corrections.length);
  const squaredErrors = new Float32Array(CORRECTION_ROWS).fill(CAUTION);
  const rows = Array.from({ length: MAX_RUN_TOKENS }, () => new Int32Array(MAX_CORRECTION_ROWS));
  const scores = new Float64Array(LABEL_COUNT);
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    const rate = (RATE / CORRECTION_STEP) * (1 - epoch / EPOCHS);
    for (const { text, entities } of drawEpoch()) {
      const tokens = tokensOf(text, wordOf);
      for (const run of runsOf(text, tokens)) {
        const labels = labelsOf(tokens, run, entities);
        const counts = labels.map((_, i) => writeCorrectionRows(gazetteer, tokens, run, run.tokenStart + i, rows[i]));
        if (!counts.some(Boolean)) continue;
        counts.forEach((count, i) => {
          tagger.addScores(tokens, run, run.tokenStart + i, scores.fill(0), 0);
          addRows(steps, rows[i], count, scores, 0);
          crf.setScores(i, scores);
        });
        crf.learn(labels, 0, (token, errors) => {
          const squared = errors.reduce((sum, error) => sum + error * error, 0);
          for (const row of rows[token].subarray(0, counts[token])) {
            squaredErrors[row] += squared;
            const step = rate / Math.sqrt(squaredErrors[row]);
            for (let label = 0; label < LABEL_COUNT; label++) steps[row * LABEL_COUNT + label] -= step * errors[label];
          }
        });
      }
    }
  }
  return { ...gazetteer, corrections: toSteps(steps, 1) };
}
