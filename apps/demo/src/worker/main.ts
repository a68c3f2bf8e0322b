import { expose } from "comlink";
import * as compare from "./compare.js";
import * as pipeline from "./pipeline.js";
import * as search from "./search.js";
import * as translate from "./translate.js";
import * as wordPair from "./word-pair.js";

const engine = { ...compare, ...wordPair, ...pipeline, ...search, ...translate };

export type Engine = typeof engine;

expose(engine);
