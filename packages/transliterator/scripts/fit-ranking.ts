import { FEATURE_COUNT, type Speller, sharesOf } from "../src/speller.js";
import { byLatin, type Example } from "./examples.js";

const ROUNDS = 400;
const RATE = 0.3;

/** Fits the ranking weights on words that `speller` has not seen. Names and other words count equally in all. */
export function fitRanking(speller: Speller, heldOut: readonly Example[]): number[] {
  const cases = [...byLatin(heldOut)].map(([latin, group]) => {
    const { texts, features } = speller.candidates(latin);
    const isRight = texts.map((text) => group.some(({ native }) => native === text));
    return { features, isRight: [...isRight, !isRight.includes(true)], isName: group.some(({ isName }) => isName) };
  });
  const kinds = [cases.filter(({ isName }) => !isName), cases.filter(({ isName }) => isName)];
  const weights = new Array<number>(FEATURE_COUNT).fill(0);
  const squares = weights.map(() => 1e-8);
  for (let round = 0; round < ROUNDS; round++) {
    const gradient = weights.map(() => 0);
    for (const kind of kinds) {
      for (const { features, isRight } of kind) {
        const shares = sharesOf(features, weights);
        const rightShare = shares.reduce((sum, share, i) => sum + (isRight[i] ? share : 0), 0);
        features.forEach((row, i) => {
          const error = ((isRight[i] ? shares[i] / rightShare : 0) - shares[i]) / kind.length;
          for (let f = 0; f < row.length; f++) gradient[f] += error * row[f];
        });
      }
    }
    gradient.forEach((slope, f) => {
      squares[f] = 0.98 * squares[f] + slope * slope;
      weights[f] += (RATE * (1 - round / ROUNDS) * slope) / Math.sqrt(squares[f]);
    });
  }
  for (const kind of kinds) {
    const right = kind.filter(({ features, isRight }) => {
      const shares = sharesOf(features, weights).slice(0, -1);
      return isRight[shares.indexOf(Math.max(...shares))];
    });
    console.log(`Held-out ${kind === kinds[0] ? "words" : "names"}: ${right.length} of ${kind.length} right`);
  }
  return weights.map((weight) => Number(weight.toFixed(4)));
}
