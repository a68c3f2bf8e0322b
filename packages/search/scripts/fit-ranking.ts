import { writeFileSync } from "node:fs";
import { seededRandom } from "@samesense/datasets";
import type { Encoder } from "../src/encoder.js";
import { runTaskWith } from "../src/jobs.js";
import { SearchIndex } from "../src/search-index.js";
import { confidenceFeatures, confidenceOf } from "../src/stages/ranking.js";
import { rank } from "../src/stages/rerank.js";
import { trainingCollections } from "./collections.js";

interface Example {
  features: number[];
  isRight: boolean;
  importance: number;
}

/** The first hit matters most. */
const IMPORTANCE_BY_PLACE = [1, 0.3, 0.15, 0.1, 0.1];
const STEPS = 3000;
const RATE = 0.1;
const DECAY = 2e-5;

/** Logistic regression, by Adagrad with momentum on all the examples at once. */
function fitConfidence(examples: readonly Example[]): number[] {
  const confidence = examples[0].features.map(() => 0);
  const [means, variances] = [[...confidence], [...confidence]];
  for (let step = 0; step < STEPS; step++) {
    const slopes = confidence.map((weight) => DECAY * weight * examples.length);
    for (const { features, isRight, importance } of examples) {
      const error = importance * (confidenceOf(features, { confidence }) - Number(isRight));
      for (let at = 0; at < slopes.length; at++) slopes[at] += error * features[at];
    }
    slopes.forEach((slope, at) => {
      means[at] += 0.1 * (slope - means[at]);
      variances[at] += 0.01 * (slope * slope - variances[at]);
      confidence[at] -= (RATE * (1 - step / STEPS) * means[at]) / (Math.sqrt(variances[at]) + 1e-9);
    });
  }
  return confidence.map((weight) => Number(weight.toFixed(3)));
}

/** Fits `confidence` for an encoder, and writes all its weights. `run` calls work that needs the encoder's vectors. */
export async function fitRanking(
  file: URL,
  encoder: Encoder,
  run: <Result>(work: () => Result) => Promise<Result>,
): Promise<void> {
  const examples: Example[] = [];
  for (const { records, queries } of trainingCollections(seededRandom(1))) {
    const index = new SearchIndex(undefined, encoder);
    const { stages } = index;
    await index.addAllInParallel(
      records.map(([text], id) => ({ id: String(id), text })),
      (task) => run(() => runTaskWith(stages, task)),
    );
    const documents = queries.map(([text]) => stages.readQuery(text));
    const rankings = await run(() => documents.map((query) => rank(stages, query, index.candidates(query), 1)));
    rankings.forEach((ranked, query) => {
      const { words, text } = documents[query];
      ranked.slice(0, IMPORTANCE_BY_PLACE.length).forEach((each, place) => {
        const features = confidenceFeatures(each, ranked, Math.max(1, words.length), text.length);
        examples.push({
          features,
          isRight: records[Number(each.reading.record.id)][1] === queries[query][1],
          importance: IMPORTANCE_BY_PLACE[place],
        });
      });
    });
  }
  const weights = { ...encoder.ranking, confidence: fitConfidence(examples) };
  writeFileSync(
    file,
    `// \`confidence\` is written by \`npm run train\`.\nexport const RANKING = ${JSON.stringify(weights)};\n`,
  );
}
