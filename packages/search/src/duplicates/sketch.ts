import { hashText } from "@samesense/core";
import { Document, readingSettingsOf } from "@samesense/document";
import type { SearchStages } from "../stages/stages.js";
import { termOf } from "../stages/terms.js";
import { Dictionary, IntLists } from "../storage/lists.js";
import { writeSigns } from "../storage/signs.js";

/** What is needed to find likely duplicates among a run of texts. */
export interface SketchBatch {
  terms: string[];
  /** Each text's positions in `terms`, as `IntLists`. */
  textTerms: Int32Array;
  textBounds: Int32Array;
  /** Those of each text's vector. */
  signs: Int32Array;
  /** A 52-bit hash of each text's wording, or 0 if it has no words. Frame, case and punctuation make no difference to it. */
  wordings: Float64Array;
  /** One bit for each of a text's numbers. Texts whose numbers are all different can only be in conflict. */
  figures: Int32Array;
}

const bitOf = (key: string) => 1 << (hashText(key) % 32);

export function sketchTexts({ encoder, options }: SearchStages, texts: readonly string[]): SketchBatch {
  const settings = readingSettingsOf(options);
  const dictionary = new Dictionary();
  const lists = new IntLists();
  const signCount = encoder.dimensions / 32;
  const signs = new Int32Array(texts.length * signCount);
  const wordings = new Float64Array(texts.length);
  const figures = new Int32Array(texts.length);
  texts.forEach((text, position) => {
    const document = new Document(text, settings);
    const words = document.words.filter(({ isFrame }) => !isFrame);
    const content = words.filter(({ isStopWord }) => !isStopWord);
    for (const term of new Set((content.length > 0 ? content : words).map(({ key }) => termOf(key))))
      lists.values.push(dictionary.intern(term));
    lists.close();
    writeSigns(encoder.embed(document), signs, position * signCount);
    const wording = words.map(({ lower, key, ignoredAs, value }) => (ignoredAs || value ? key : lower)).join(" ");
    if (wording !== "") wordings[position] = hashText(wording) * 2 ** 20 + (hashText(wording, 1) >>> 12);
    // Only bare numbers, as any other value may be written in a way that shares no figure.
    for (const { value, ignoredAs } of words) {
      if (value && !ignoredAs)
        figures[position] |=
          value.kind === "number" && value.key !== "1" && Number.isInteger(value.magnitude) ? bitOf(value.key) : -1;
    }
  });
  return {
    terms: dictionary.strings,
    textTerms: lists.values.view(),
    textBounds: lists.bounds.view(),
    signs,
    wordings,
    figures,
  };
}
