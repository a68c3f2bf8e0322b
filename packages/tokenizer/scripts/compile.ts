import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { checksum, hashText, isStopWord, readContainer, writeContainer } from "@samesense/core";
import {
  baseForms,
  hasClass,
  isProperName,
  tagCount,
  WORD_CLASSES,
  wordAt,
  wordCount,
  wordId,
} from "@samesense/wordnet";
import { LEXICON_FORMAT, TAGGER_FORMAT, type TaggerMeta, type TaggerSections } from "../src/layout.js";
import {
  ENTRY_BITS,
  entryIndex,
  formHash,
  IS_TERM,
  type LexiconSections,
  OPENS_TERM,
  plainForm,
  TERM_BITS,
  termPlace,
} from "../src/lexicon.js";
import { AFTER_HEAD } from "../src/terms.js";
import { readWinkLexicon } from "./wink-lexicon.js";

const wink = readWinkLexicon();

function tagSetOf(word: string): string {
  const entry = wink.get(word);
  const isName = wink.get(word[0].toUpperCase() + word.slice(1))?.usual === "PROPN";
  return `${entry?.usual} ${entry?.allowed} ${isName}`;
}

/** The word's two commonest classes, how far apart they are, and its inflection. */
function rankingOf(word: string): string {
  if (isProperName(wordId(word))) return "name";
  const [first, second] = WORD_CLASSES.flatMap((wordClass) => {
    const [base] = baseForms(word, wordClass);
    if (base === undefined) return [];
    const inflection = base === word ? "" : (/(?:s|ing|er|est)$/.exec(word)?.[0] ?? "ed");
    const weight = (tagCount(wordId(base), wordClass) + 0.5) * (inflection ? 0.4 : 1);
    return [{ name: wordClass + inflection, weight }];
  }).sort((a, b) => b.weight - a.weight);
  if (!first) return "unlisted";
  if (!second) return `${first.name} ${first.weight > 1 ? "common" : "rare"}`;
  const ratio = first.weight / second.weight;
  return `${first.name} ${second.name} ${ratio > 12 ? "far" : ratio > 3 ? "apart" : "close"}`;
}

const allListed = Array.from({ length: wordCount() }, (_, id) => wordAt(id));
const listed = allListed.filter(
  (word, id) => /^[a-z]+$/.test(word) && (isProperName(id) || WORD_CLASSES.some((each) => tagCount(id, each) > 0)),
);
const spellings = [...wink.keys()].map((word) => word.toLowerCase()).filter((word) => /^[!-/:-~]+$/.test(word));
const words = [...new Set([...spellings, ...listed])].sort();

function compileEntries(): Int32Array {
  const entries = new Int32Array(2 << ENTRY_BITS);
  for (const word of words) {
    const classes = (hashText(tagSetOf(word)) << 16) | (hashText(rankingOf(word)) & 0xffff);
    entries.set([formHash(word), classes], entryIndex(entries, formHash(word)));
  }
  return entries;
}

/** Marks every noun of several tokens and each of its openings, with its first or last word in the plural too. */
function compileTerms(): Uint8Array {
  const irregular = new Map<string, string[]>();
  for (const word of words) {
    for (const base of baseForms(word, "noun")) irregular.set(base, [...(irregular.get(base) ?? []), word]);
  }
  const formsOf = (word: string) => {
    const regular = /(?:[sxzo]|[cs]h)$/.test(word) ? `${word}es` : word.replace(/y$/, "ies").replace(/man$/, "men");
    return new Set([word, `${word}s`, regular, ...(irregular.get(word) ?? [])]);
  };
  const bits = new Uint8Array(2 ** TERM_BITS / 4);
  const mark = (parts: string[], bit: number) => {
    const place = termPlace(formHash(parts.map(plainForm).join("")));
    bits[place >> 3] |= bit << (place & 7);
  };
  for (const term of allListed.filter((word, id) => /[ '-]/.test(word) && hasClass(id, "noun"))) {
    const [first, ...rest] = term.split(/ |(?=['-])|(?<=-)/);
    // Only a function word or an adjective follows a head: "points of view", "courts martial".
    const isHead = isStopWord(rest[0] ?? "") || AFTER_HEAD.test(rest[0]);
    for (const opening of isHead ? formsOf(first) : [first]) {
      for (let count = 1; count < rest.length; count++) mark([opening, ...rest.slice(0, count)], OPENS_TERM);
      for (const last of formsOf(rest.at(-1) ?? "")) mark([opening, ...rest.slice(0, -1), last], IS_TERM);
    }
  }
  return bits;
}

const sections: LexiconSections = { entries: compileEntries(), terms: compileTerms() };
const folder = new URL("../compiled/", import.meta.url);
mkdirSync(folder, { recursive: true });
writeFileSync(new URL("lexicon.bin", folder), writeContainer(LEXICON_FORMAT, null, sections));

// Training compiles the lexicon first, when the model is still the old one.
if (!process.argv.includes("--for-training")) {
  const model = readFileSync(new URL("../data/tagger.bin", import.meta.url));
  const { meta } = readContainer<TaggerMeta, TaggerSections>(TAGGER_FORMAT, model);
  if (meta.entriesChecksum !== checksum(sections.entries)) {
    throw new Error(
      "data/tagger.bin was trained against another lexicon. Undo the change to wink's model, WordNet or this script, " +
        "or train again: npm run train -w packages/tokenizer",
    );
  }
}
