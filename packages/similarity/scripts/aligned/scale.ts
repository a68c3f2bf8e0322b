import { readRows } from "@samesense/datasets";
import { measurePair } from "../../src/measure.js";
import { rawScoreOf } from "../../src/score/pooling.js";
import type { Settings } from "../../src/settings.js";
import { readPassage, type VectorSource } from "../reading.js";

/** Every so-manyth pair of each. */
const SAMPLE = {
  "sts/stsb-train.tsv": 2,
  "sts/paws-train.tsv": 8,
  "pairs/mined-train.tsv.gz": 40,
  "pairs/snli-train.tsv.gz": 40,
};
/** The scale that users have chosen their cut-offs on: the share of the sample that scores under 0.1, 0.2, ... 0.9. */
const SHARES_BELOW = [0.065, 0.113, 0.165, 0.233, 0.331, 0.472, 0.634, 0.819, 0.948];

/** The raw scores that are to become 0, 0.1, ... 1, so that each cut-off keeps the share of pairs that it always has. */
export async function fitScale(settings: Settings, source: VectorSource): Promise<number[]> {
  const rows = Object.entries(SAMPLE).flatMap(([name, step]) =>
    readRows(name).filter((_, index) => index % step === 0),
  );
  const pairs = rows.flatMap((row) => {
    const [a, b] = row.slice(0, 2).map(readPassage);
    return a && b ? [[a, b]] : [];
  });
  await source.prepare(pairs.flat());
  const scores = Float64Array.from(pairs, ([a, b]) => {
    return rawScoreOf(measurePair(a, b, settings).factors, source.vectorShare);
  }).sort();
  return [0, ...SHARES_BELOW.map((share) => Number(scores[Math.round(share * scores.length)].toFixed(4))), 1];
}
