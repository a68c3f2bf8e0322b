import { createRequire } from "node:module";

export interface TextRecord {
  id: string;
  text: string;
}

export interface Engine {
  addAll(records: TextRecord[]): void;
  /** The ids of the best ten. */
  search(query: string): string[];
}

const LIMIT = 10;

/** Lucene's English list, with question words and auxiliaries. Without a list, minisearch is several times slower. */
const STOP_WORDS = new Set(
  `a an and are as at be but by for if in into is it no not of on or such that the their then there these they this to
   was will with can did do does from had has have he his how i were what when where which who why`.split(/\s+/),
);

async function samesense(isReranked: boolean): Promise<Engine> {
  const { SearchIndex } = await import("@samesense/search");
  const index = new SearchIndex();
  return {
    addAll: (records) => index.addAll(records),
    search: (query) =>
      isReranked ? index.search(query).map(({ id }) => id) : index.retrieve(query).map(({ record }) => record.id),
  };
}

async function minisearch(isTuned: boolean): Promise<Engine> {
  const { default: MiniSearch } = await import("minisearch");
  const processTerm = (term: string) => (isTuned && STOP_WORDS.has(term.toLowerCase()) ? null : term.toLowerCase());
  const index = new MiniSearch<TextRecord>({ fields: ["text"], processTerm });
  return {
    addAll: (records) => index.addAll(records),
    search: (query) =>
      index
        .search(query)
        .slice(0, LIMIT)
        .map(({ id }) => id),
  };
}

interface WinkBm25 {
  defineConfig(config: { fldWeights: { text: number } }): void;
  definePrepTasks(tasks: ((text: string) => string[])[]): void;
  addDoc(record: { text: string }, id: string): void;
  consolidate(): void;
  search(query: string, limit: number): [id: string, score: number][];
}

/** It takes one `addAll` only. */
async function winkBm25(keepsStopWords: boolean): Promise<Engine> {
  const require = createRequire(import.meta.url);
  const nlp = require("wink-nlp")(require("wink-eng-lite-web-model"), []);
  const index: WinkBm25 = require("wink-bm25-text-search")();
  const stemsOf = (text: string) => {
    const tokens = nlp.readDoc(text).tokens();
    const types: string[] = tokens.out(nlp.its.type);
    const isStopWord: boolean[] = tokens.out(nlp.its.stopWordFlag);
    const stems: string[] = tokens.out(nlp.its.stem);
    return stems.filter((_, at) => types[at] !== "punctuation" && (keepsStopWords || !isStopWord[at]));
  };
  index.defineConfig({ fldWeights: { text: 1 } });
  index.definePrepTasks([stemsOf]);
  return {
    addAll(records) {
      for (const { id, text } of records) index.addDoc({ text }, id);
      index.consolidate();
    },
    search: (query) => index.search(query, LIMIT).map(([id]) => id),
  };
}

/** Each imports its library only when called, so that a process holds one contender's memory alone. */
export const ENGINES: Record<string, () => Promise<Engine>> = {
  samesense: () => samesense(true),
  "samesense, by words alone": () => samesense(false),
  "minisearch, stop list": () => minisearch(true),
  "minisearch, defaults": () => minisearch(false),
  "wink-bm25-text-search, stems, stop list": () => winkBm25(false),
  "wink-bm25-text-search, stems": () => winkBm25(true),
};

export const recordsOf = (texts: readonly string[], firstId = 0): TextRecord[] =>
  texts.map((text, position) => ({ id: String(firstId + position), text }));
