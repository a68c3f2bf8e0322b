import { checksum, hashText, STOP_WORDS } from "@samesense/core";
import { type Gazetteer, MAX_CORRECTION_ROWS, writeCorrectionRows } from "../src/gazetteer.js";
import type { Lexicon } from "../src/lexicon.js";
import { MAX_ROWS, ownRows, writeNeighbourRows } from "../src/linear-features.js";
import { CONTEXT_FEATURES, runsOf, writeContextRows } from "../src/runs.js";
import { tokensOf } from "../src/tokens.js";
import { describeWord, featureRows } from "../src/word.js";

const PROBE =
  "Dr. O'Neil didn't sell AT&T's 2.5% of São Paulo-based iFood (see a@b.org, %s) to the Bank of Ohio. i met li";
const LISTED_PROBE = "Asha of Wells Fargo wrote to Shell about the old linux servers";

/** The rows that the features choose for one varied text. They change with the scanner, the tokens and every hash. */
function probeRows(lexicon: Lexicon): number[] {
  const tokens = tokensOf(PROBE, (spelling) => describeWord(lexicon, spelling));
  const rows = tokens.flatMap(({ word }) => [...ownRows(word), ...featureRows(word)]);
  const [context, neighbours] = [new Int32Array(CONTEXT_FEATURES), new Int32Array(MAX_ROWS)];
  for (const run of runsOf(PROBE, tokens)) {
    for (let index = run.tokenStart; index < run.tokenEnd; index++) {
      writeContextRows(lexicon, tokens, run, index, context);
      rows.push(...context, ...neighbours.subarray(0, writeNeighbourRows(tokens, run, index, context, neighbours)));
    }
  }
  return rows;
}

function probeCorrectionRows(lexicon: Lexicon, gazetteer: Gazetteer): number[] {
  const tokens = tokensOf(LISTED_PROBE, (spelling) => describeWord(lexicon, spelling));
  const rows = new Int32Array(MAX_CORRECTION_ROWS);
  return runsOf(LISTED_PROBE, tokens).flatMap((run) =>
    tokens
      .slice(run.tokenStart, run.tokenEnd)
      .flatMap((_, i) => [...rows.subarray(0, writeCorrectionRows(gazetteer, tokens, run, run.tokenStart + i, rows))]),
  );
}

/** Of all that the weights depend on and the model's file does not hold. */
export const tableChecksums = (lexicon: Lexicon, gazetteer: Gazetteer): Record<string, number> => ({
  "stop list": hashText(STOP_WORDS.toSorted().join()),
  "scanner or features": checksum(Int32Array.from(probeRows(lexicon))),
  "gazetteer's features": checksum(Int32Array.from(probeCorrectionRows(lexicon, gazetteer))),
});
