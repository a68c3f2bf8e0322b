// Fits the confidence of a hit, and writes src/stages/ranking-weights.ts.
import { BUILT_IN } from "../src/encoder.js";
import { fitRanking } from "./fit-ranking.js";

await fitRanking(new URL("../src/stages/ranking-weights.ts", import.meta.url), BUILT_IN, async (work) => work());
