import { numberWords } from "@samesense/core";
import { hasClass, isProperName, tagCount, wordAt, wordCount } from "@samesense/wordnet";
import { listedForms } from "../src/closed-class.js";
import { CONTEXT_WORDS } from "../src/context.js";
import { BY_RULES, checkOf, EDIT_BITS, INFLECTED_TAGS, placeOf } from "../src/inflections.js";
import { readByRules } from "../src/readings.js";
import type { Edit } from "../src/spellings.js";

const MAX_LOAD = 0.75;

export function regularForms(word: string, isVerb: boolean): string[] {
  const stem = /[^aeiou]y$/.test(word) ? `${word.slice(0, -1)}ie` : word;
  const plural = /(?:[sxz]|[cs]h)$/.test(stem) ? `${stem}es` : `${stem}s`;
  const doubled = word.replace(/gram$/, "gramm");
  return isVerb
    ? [plural, `${(stem === word ? doubled : stem).replace(/e$/, "")}ed`, `${doubled.replace(/e$/, "")}ing`]
    : [plural];
}

/** WordNet's words that look inflected, and the regular forms of its words. One that is left out is only read slowly. */
function* likelyForms(): Generator<string> {
  for (let id = 0; id < wordCount(); id++) {
    const word = wordAt(id);
    if (!/^[a-z]{3,}$/.test(word)) continue;
    if (/(?:s|ed|ing|er|est|men)$|is[eai]|our/.test(word)) yield word;
    const isVerb = hasClass(id, "verb");
    const isCounted = hasClass(id, "noun") && (!isProperName(id) || hasClass(id, "adjective"));
    if (isVerb || isCounted) yield* regularForms(word, isVerb);
    if (isVerb && /[^aeiou][aeiou][bdgmnprt]$/.test(word)) yield* regularForms(word + word.at(-1), true).slice(1);
    if (tagCount(id, "adjective") > 5)
      yield* ["er", "est"].map((ending) => word.replace(/e$/, "").replace(/y$/, "i") + ending);
  }
}

/** What the rules do to the word under each tag, as JSON, or `undefined` if they give more than a lemma. */
function editsOf(word: string): string[] | undefined {
  const readings = INFLECTED_TAGS.map((tag) => readByRules(word, tag));
  if (readings.some(({ lemma, key, value }) => lemma !== key || value !== undefined)) return undefined;
  return readings.map(({ lemma }) => {
    let shared = 0;
    while (shared < word.length && word[shared] === lemma[shared]) shared++;
    return JSON.stringify([word.length - shared, lemma.slice(shared)]);
  });
}

/** The table of src/inflections.ts. The rules read the other spelling tables, which must be on disk by now. */
export function compileInflections(britishWords: Iterable<string>): { inflections: Int32Array; edits: Edit[] } {
  const found = new Map([...new Set(likelyForms())].map((word) => [word, editsOf(word)]));
  for (const word of [...britishWords, ...listedForms(), ...CONTEXT_WORDS, ...numberWords().keys(), "half"]) {
    found.set(word, undefined);
  }
  // The first edit must be the one that changes nothing.
  const counts = new Map([[JSON.stringify([0, ""]), Infinity]]);
  for (const edits of found.values()) for (const edit of edits ?? []) counts.set(edit, (counts.get(edit) ?? 0) + 1);
  const commonest = [...counts]
    .sort((a, b) => b[1] - a[1])
    .slice(0, 2 ** EDIT_BITS)
    .map(([edit]) => edit);

  const inflections = new Int32Array(2 * 2 ** Math.ceil(Math.log2(found.size / MAX_LOAD)));
  for (const [word, edits] of found) {
    const codes = edits?.map((edit) => commonest.indexOf(edit)) ?? [-1];
    const place = placeOf(inflections, word);
    if (inflections[place] !== 0) throw new Error(`"${word}" has the hashes of another word.`);
    inflections[place] = checkOf(word);
    inflections[place + 1] = codes.includes(-1)
      ? BY_RULES
      : codes.reduceRight((bits, code) => (bits << EDIT_BITS) | code);
  }
  return { inflections, edits: commonest.map((edit) => JSON.parse(edit)) };
}
