import { mkdirSync, writeFileSync } from "node:fs";
import { hashText, packStrings, writeContainer } from "@samesense/core";
import { baseForms, isProperName, tagCount, WORD_CLASSES, wordAt, wordCount, wordId } from "@samesense/wordnet";
import { LEXICON_FORMAT, type LexiconSections } from "../src/layout.js";
import { readWinkLexicon } from "./wink-lexicon.js";

// The tagger's weights are tied to these descriptions: after changing one, train it again.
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

const listed = Array.from({ length: wordCount() }, (_, id) => wordAt(id)).filter(
  (word, id) => /^[a-z]+$/.test(word) && (isProperName(id) || WORD_CLASSES.some((each) => tagCount(id, each) > 0)),
);
const spellings = [...wink.keys()].map((word) => word.toLowerCase()).filter((word) => /^[!-/:-~]+$/.test(word));
const words = [...new Set([...spellings, ...listed])].sort();
const sections: LexiconSections = {
  ...packStrings("word", words),
  tagSets: Uint16Array.from(words, (word) => hashText(tagSetOf(word))),
  rankings: Uint16Array.from(words, (word) => hashText(rankingOf(word))),
};

const folder = new URL("../compiled/", import.meta.url);
mkdirSync(folder, { recursive: true });
writeFileSync(new URL("lexicon.bin", folder), writeContainer(LEXICON_FORMAT, null, sections));
