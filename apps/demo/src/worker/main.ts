import { expose } from "comlink";
import * as compare from "./compare.js";
import { loadData } from "./data.js";
import { cancelJob } from "./jobs.js";
import * as measures from "./measures.js";
import * as pipeline from "./pipeline.js";
import * as search from "./search.js";
import { failingOnStall } from "./stalls.js";
import * as translate from "./translate.js";

const engine = { loadData, cancelJob, ...compare, ...measures, ...pipeline, ...search, ...translate };

export type Engine = typeof engine;

globalThis.fetch = failingOnStall(fetch);
expose(engine);
