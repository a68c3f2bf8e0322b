import { readLines, readText } from "./files.js";

export interface LabelledSpan {
  type: string;
  start: number;
  end: number;
}

export interface LabelledText {
  text: string;
  entities: LabelledSpan[];
  /** The types that the text is labelled for. */
  annotated: readonly string[];
}

export const NAME_CORPORA = ["uner-ewt", "redocred", "crossner", "gum-derived", "masc", "litbank", "btc", "wnut17"];

const TYPES: Record<string, string> = { PER: "PERSON", LOC: "LOCATION", ORG: "ORGANIZATION" };
const JOINS_LEFT = /^(?:[.,;:!?%)\]”]+|['’](?:s|d|m|re|ve|ll)|n['’]t)$/i;
const JOINS_RIGHT = /^[([“$£#@]$/;

/** The sentences of a `token TAB tag` file, as text with English spacing. */
export function readNames(corpus: string, split: "train" | "dev"): LabelledText[] {
  const sentences = readText(`ner/${corpus}-${split}.bio.gz`)
    .trim()
    .split(/\n{2,}/);
  return sentences.map((sentence) => joinTokens(sentence.split("\n").map((line) => line.split("\t"))));
}

function joinTokens(rows: string[][]): LabelledText {
  const entities: LabelledSpan[] = [];
  let text = "";
  let gap = "";
  let quoteCount = 0;
  rows.forEach(([token, tag], index) => {
    const isQuote = token === '"';
    const isClosing = isQuote ? quoteCount++ % 2 === 1 : JOINS_LEFT.test(token);
    text += isClosing ? token : gap + token;
    gap = (isQuote ? !isClosing : JOINS_RIGHT.test(token)) ? "" : " ";
    const type = TYPES[tag.slice(2)];
    if (!type) return;
    const continues = tag[0] === "I" && rows[index - 1]?.[1].slice(2) === tag.slice(2);
    if (continues) entities[entities.length - 1].end = text.length;
    else entities.push({ type, start: text.length - token.length, end: text.length });
  });
  return { text, entities, annotated: Object.values(TYPES) };
}

/** Sentences labelled for dates and times, money or percentages. */
export const readQuantities = (): LabelledText[] =>
  readLines("numeric/recognizers-dev.jsonl").map((line) => JSON.parse(line));
