import { assertText, SamesenseError } from "@samesense/core";
import { Document, type Readable } from "@samesense/document";
import { pairPassages, wordingOf } from "./alignment/pair-passages.js";
import { conflictsOf, oriented } from "./explain.js";
import { measurePair } from "./measure.js";
import { everyPassageOf, type Passage } from "./passage.js";
import type { Settings } from "./settings.js";
import type { Change } from "./types.js";
import { MIN_SAMENESS, verdictOf } from "./verdict/verdict.js";

/** The longest text that `diff` takes, in words and in UTF-16 units. */
export const MAX_DIFF_WORDS = 200_000;
export const MAX_DIFF_CHARACTERS = 2_000_000;

export function longDocumentOf(input: Readable, name: string, settings: Settings): Document {
  const text = typeof input === "object" && typeof input?.text === "string" ? input.text : input;
  assertText(text, name, MAX_DIFF_CHARACTERS);
  const document = input instanceof Document && input.settings === settings ? input : new Document(text, settings);
  if (document.words.length <= MAX_DIFF_WORDS) return document;
  const message = `${name} has ${document.words.length} words, and the limit is ${MAX_DIFF_WORDS}. Compare it a chapter at a time.`;
  throw new SamesenseError("INPUT_TOO_LARGE", message);
}

function changeOf(a: Passage, b: Passage, settings: Settings): Change {
  const spans = { before: a.span, after: b.span };
  if (wordingOf(a) === wordingOf(b)) return { status: "unchanged", ...spans, conflicts: [] };
  const pair = measurePair(a, b, settings);
  const { sameness, clashes } = verdictOf(pair, settings);
  return {
    status: sameness >= MIN_SAMENESS ? "reworded" : "changed",
    ...spans,
    conflicts: conflictsOf(oriented(pair, clashes)),
  };
}

/** In the order of `after`. What was removed comes after the sentence that it followed. */
export function diffDocuments(before: Document, after: Document, settings: Settings): Change[] {
  const { pairs, unpairedA, unpairedB } = pairPassages(everyPassageOf(before), everyPassageOf(after));
  const placed = unpairedB.map(({ span }): [number, Change] => [
    span.start,
    { status: "added", after: span, conflicts: [] },
  ]);
  const olds = [
    ...pairs.map(({ a, b }) => changeOf(a, b, settings)),
    ...unpairedA.map(({ span }): Change => ({ status: "removed", before: span, conflicts: [] })),
  ].sort((x, y) => (x.before?.start ?? 0) - (y.before?.start ?? 0));
  let place = -1;
  for (const change of olds) {
    place = change.after?.start ?? place;
    placed.push([place, change]);
  }
  return placed.sort(([x], [y]) => x - y).map(([, change]) => change);
}
