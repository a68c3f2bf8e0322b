export { bestMatchAverage, rootMeanSquare } from "./average.js";
export { type GreedyOptions, greedyAverage } from "./greedy.js";
export type { Aggregate, Matrix, Pair } from "./matrix.js";
export { areaUnderCurve, pearson, spearman } from "./statistics.js";
