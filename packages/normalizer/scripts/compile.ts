import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { packStrings, writeContainer } from "@samesense/core";
import {
  baseForms,
  hasClass,
  hasWord,
  isProperName,
  sensesOf,
  WORD_CLASSES,
  wordAt,
  wordCount,
  wordId,
} from "@samesense/wordnet";
import { SPELLINGS_FORMAT, type SpellingSections } from "../src/spellings.js";
import { compileInflections, regularForms } from "./compile-inflections.js";

// A rule only proposes. WordNet must list both spellings under one sense, which keeps "four" from becoming "for".
const RULES: [british: RegExp, american: string][] = [
  [/(?<=..)our/, "or"],
  [/(?<=..[iy])s(?=e|ing|ation|able|ance|ant)/, "z"],
  [/(?<=[btghcv])re(?=$|[^aeiouds])/, "er"],
  [/(?<=[btghcv])r(?=ed$|ing$)/, "er"],
  [/(?<=en)c(?=e|ing)/, "s"],
  [/(?<=og)ue$/, ""],
  [/[ao]e(?=[a-z]{2}|a$)/, "e"],
  [/(?<=[aeiou].*[aeiou]l)l(?=ed|ing|er|or|ous|ist|en|ation|y$)/, ""],
  [/(?<=(?:enro|fulfi|insta|insti|disti|ski|wi|appa|enthra)l)(?=$|ment|ful)/, "l"],
  [/(?<=dg)e(?=ment)/, ""],
  [/(?<=gram)me/, ""],
  [/(?<=m)ou(?=l[dt]|stach)/, "o"],
  [/grey/, "gray"],
  [/sulph/, "sulf"],
  [/^scep/, "skep"],
  [/plough/, "plow"],
  [/cheque/, "check"],
  [/^aero(?=plane|foil|drome)/, "air"],
  [/e(?=able$|ing$)/, ""],
];

/** Pairs that follow no rule, or that WordNet does not join. */
const LISTED = `aluminium:aluminum tyre:tire kerb:curb pyjamas:pajamas pyjama:pajama jewellery:jewelry storey:story
  draught:draft draughty:drafty gaol:jail cosy:cozy moustache:mustache artefact:artifact practise:practice
  speciality:specialty maths:math whilst:while amongst:among axe:ax yoghurt:yogurt doughnut:donut
  omelette:omelet chilli:chili programme:program enquire:inquire enquiry:inquiry disc:disk metre:meter
  licence:license manoeuvre:maneuver towards:toward afterwards:afterward`;

/** WordNet joins these to a different word, or to a variant that Americans do not use either. */
const NOT_BRITISH =
  /^(?:timbre|prise|eagre|maigre|(?:advert|surpr|exerc|comprom|superv|merchand|enterpr|franch|compr|appr)is)/;

/** Whether the first sense of `british` in some class is also a sense of `american`. */
function isSameWord(british: string, american: string): boolean {
  const senses = sensesOf(wordId(american));
  return WORD_CLASSES.some((wordClass) => senses.includes(sensesOf(wordId(british), wordClass)[0]));
}

function proposalsFor(word: string): string[] {
  const proposals = new Set([word]);
  for (const proposal of proposals)
    for (const [pattern, replacement] of RULES) proposals.add(proposal.replace(pattern, replacement));
  return [...proposals].slice(1);
}

const words = Array.from({ length: wordCount() }, (_, id) => wordAt(id)).filter((word) => /^[a-z]{4,}$/.test(word));
const pairs = new Map<string, string>();
for (const word of words) {
  const american = proposalsFor(word).findLast((proposal) => isSameWord(word, proposal));
  if (american && !isProperName(wordId(word)) && !NOT_BRITISH.test(word)) pairs.set(word, american);
}
for (const [british, american] of LISTED.split(/\s+/).map((pair) => pair.split(":"))) pairs.set(british, american);

for (const [british, american] of [...pairs]) {
  const isVerb = hasWord(british, "verb");
  const americanForms = regularForms(american, isVerb);
  regularForms(british, isVerb).forEach((form, i) => {
    // "Analyses" and "axes" are also the plurals of other words.
    const isOwnForm = baseForms(form).every((base) => [british, american, form].includes(base));
    if (isOwnForm && baseForms(form).length > 0 && !pairs.has(form)) pairs.set(form, americanForms[i]);
  });
}

// British English doubles a final l after an unstressed vowel: "cancelled", "signalling".
const STRESSED_ENDING = /(?:[^s]pel|dispel|excel|rebel|corral|marcel|til|fil|pal|thral|stal|cabal)$/;
for (const verb of words.filter(
  (word) => /(?:[aeiou][^aeiou]+[aei]|ia|[uq]a|ue)l$/.test(word) && hasClass(wordId(word), "verb"),
)) {
  if (STRESSED_ENDING.test(verb) || hasWord(`${verb}l`, "verb")) continue;
  for (const suffix of ["ed", "ing"]) pairs.set(`${verb}l${suffix}`, verb + suffix);
}

const finalSpelling = (word: string): string => (pairs.has(word) ? finalSpelling(pairs.get(word) as string) : word);
for (const [british, american] of pairs) if (british === american) pairs.delete(british);
const targets = [...pairs.keys()].map(finalSpelling);
const americanWords = [...new Set(targets)];
const names = readFileSync(new URL("../data/names-in-s.txt", import.meta.url), "utf8").match(/\S+/g) ?? [];
const sections: SpellingSections = {
  ...packStrings("british", [...pairs.keys()], { isTagged: true }),
  ...packStrings("american", americanWords),
  ...packStrings("name", names, { isTagged: true }),
  americanIds: Uint16Array.from(targets, (word) => americanWords.indexOf(word)),
  inflections: new Int32Array(0),
};

const folder = new URL("../compiled/", import.meta.url);
mkdirSync(folder, { recursive: true });
const file = new URL("spellings.bin", folder);
writeFileSync(file, writeContainer(SPELLINGS_FORMAT, [], sections));
const { inflections, edits } = compileInflections(pairs.keys());
writeFileSync(file, writeContainer(SPELLINGS_FORMAT, edits, { ...sections, inflections }));
