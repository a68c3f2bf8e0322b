import { readFileSync } from "node:fs";
import { type LabelledSpan, readLines } from "@samesense/datasets";
import { CASING_SHIFT, FLAG, flagsOf, type Lexicon } from "../src/lexicon.js";
import type { Example } from "./generate.js";

// Examples from text that no person labelled: by a larger model (see teacher.py), or by rule.

interface TeacherRow {
  source: "everyday" | "corpus";
  text: string;
  words: [start: number, end: number, tag: string, probability: number][];
}

const TYPES: Record<string, string> = { PER: "PERSON", LOC: "LOCATION", ORG: "ORGANIZATION" };
/** A sentence is dropped if the teacher is less sure than this of any word. */
const MIN_PROBABILITY = 0.65;

function spansOf({ text, words }: TeacherRow): LabelledSpan[] {
  const spans: LabelledSpan[] = [];
  for (const [start, end, tag] of words) {
    const type = TYPES[tag.slice(2)];
    const last = spans.at(-1);
    if (type && last?.type === type && tag[0] === "I" && text.slice(last.end, start).trim() === "") last.end = end;
    else if (type) spans.push({ type, start, end });
  }
  return spans;
}

/** The model-labelled sentences, by their source. */
export function readTaught(path: string): Record<TeacherRow["source"], Example[]> {
  const taught: Record<TeacherRow["source"], Example[]> = { everyday: [], corpus: [] };
  for (const line of readFileSync(path, "utf8").trim().split("\n")) {
    const row: TeacherRow = JSON.parse(line);
    // Python counts characters past the first plane as one, and JavaScript as two.
    const isUsable = row.words.every((word) => word[3] >= MIN_PROBABILITY) && !/[\ud800-\udfff]/.test(row.text);
    if (isUsable) taught[row.source].push({ text: row.text, entities: spansOf(row) });
  }
  return taught;
}

const readEveryday = (...names: string[]) =>
  names.flatMap((name) => readLines(`everyday/${name}.txt.gz`)).filter((text) => text.length < 120);
const innerCapitals = (text: string) => [...text.matchAll(/(?<=[^.?!"] )(?!I\b)\p{Lu}\p{L}*/gu)];

/** Tatoeba's writers give nearly everyone the same few names, so its sentences show where any name can stand. */
export function readStockNames(lexicon: Lexicon): Example[] {
  return readEveryday("tatoeba").flatMap((text) => {
    const entities = [...text.matchAll(/\b(?:(Tom|Mary|John|Alice)|Boston|Australia)\b/g)].map((match) => ({
      type: match[1] ? "PERSON" : "LOCATION",
      start: match.index,
      end: match.index + match[0].length,
    }));
    const isLabelled = (index: number) => entities.some(({ start }) => start === index);
    const isComplete = innerCapitals(text).every(({ index }) => isLabelled(index));
    return entities.length > 0 && isComplete && (isLabelled(0) || opensPlainly(lexicon, text))
      ? [{ text, entities }]
      : [];
  });
}

const NAME_FLAGS = FLAG.person | FLAG.place | FLAG.organization | FLAG.givenName;

function opensPlainly(lexicon: Lexicon, text: string): boolean {
  const flags = flagsOf(lexicon, /[A-Za-z]*/.exec(text)?.[0] ?? "");
  return (flags & FLAG.frequent) !== 0 && !(flags & NAME_FLAGS) && !text.startsWith("Tom");
}

/** The capitals in manuals and programming questions are products and keywords, unless a list says otherwise. */
export function readTechnical(lexicon: Lexicon): Example[] {
  return readEveryday("tldr", "staqc-titles").flatMap((text) => {
    const capitals = innerCapitals(text);
    const mayName = capitals.some(([word]) => flagsOf(lexicon, word) & (FLAG.place | FLAG.organization));
    return capitals.length > 0 && !mayName ? [{ text, entities: [] }] : [];
  });
}

/** Sentences that open, or are cut to open, with an ordinary word that is also a name, as a verb or before a noun. */
export function readFalseStarts(lexicon: Lexicon, nouns: ReadonlySet<string>): Example[] {
  const texts = readEveryday("tatoeba", "comve", "common-voice", "tldr", "medquad", "persona-chat");
  const isAlsoName = (word: string) => {
    const flags = flagsOf(lexicon, word);
    return flags & FLAG.ordinary && flags & NAME_FLAGS && (flags & FLAG.givenName || flags >> CASING_SHIFT >= 4);
  };
  // Each line of these manuals opens with a command.
  const commands = readEveryday("tldr").filter((text) => isAlsoName(text.split(" ")[0]));
  const seen = new Map<string, number>();
  const cuts = texts.flatMap((text) => {
    if (innerCapitals(text).length > 0) return [];
    return [...text.matchAll(/(?<=(\w+) )[a-z]{3,}(?= (\w+))/g)].flatMap(({ 0: word, 1: before, 2: after, index }) => {
      const isVerb = /^(?:to|please|I|we|you|and)$/i.test(before) && !/(?:ed|[^si]s)$|^(?:is|and|was)$/.test(after);
      const isModifier = /^(?:the|some|of|a)$/i.test(before) && after.length > 3 && nouns.has(after.replace(/s$/, ""));
      if (!(isVerb || isModifier) || !isAlsoName(word)) return [];
      seen.set(word, (seen.get(word) ?? 0) + 1);
      return (seen.get(word) ?? 0) <= 30 ? [word[0].toUpperCase() + text.slice(index + 1)] : [];
    });
  });
  return [...cuts, ...commands].map((text) => ({ text, entities: [] }));
}
