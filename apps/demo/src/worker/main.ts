import { expose } from "comlink";
import { compareTexts, scoreMethods } from "./compare.js";
import { runPipeline } from "./pipeline.js";
import { explainWords } from "./word-pair.js";

const engine = { compareTexts, scoreMethods, explainWords, runPipeline };

export type Engine = typeof engine;

expose(engine);
