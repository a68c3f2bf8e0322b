import type { LabelledSpan, Random } from "@samesense/datasets";
import { CASING_SHIFT, FLAG, flagsOf, type Lexicon } from "../src/lexicon.js";
import * as phrases from "./phrases.js";
import { capitalise, type WordLists } from "./word-lists.js";

export interface Example {
  text: string;
  entities: LabelledSpan[];
}

const SLOT_TYPES: Record<string, string> = { P: "PERSON", G: "PERSON", L: "LOCATION", O: "ORGANIZATION" };

/** Makes names, and sentences around them. `seen` holds the corpora's names by type. */
export function createGenerator(lists: WordLists, lexicon: Lexicon, seen: Map<string, string[]>, random: Random) {
  const { pick } = random;
  const oneOf = (...makers: (() => string)[]) => pick(makers)();
  const from = (names: string[]) => () => pick(names);
  const casingOf = (word: string) => flagsOf(lexicon, word) >> CASING_SHIFT;
  const isPlain = (word: string) => word.length > 2 && casingOf(word) > 0 && casingOf(word) < 4;
  const isFrequent = (word: string) => flagsOf(lexicon, word) & FLAG.frequent;
  const verbs = lists.verbs.filter(isPlain).map((verb) => verb.toLowerCase());
  const nouns = [...new Set(lists.nouns)].filter(isPlain);
  const commonNouns = nouns.filter(isFrequent);
  const isWord = (name: string) => flagsOf(lexicon, name) & FLAG.ordinary && casingOf(name) > 2;
  const nameParts = [...lists.people, ...(seen.get("PERSON") ?? [])].flatMap(
    (name) => name.match(/\b[A-Z][a-z]{2,}/g) ?? [],
  );
  const mostlyNames = [...new Set(nameParts)].filter(
    (name) =>
      isWord(name) && casingOf(name) > 5 && !(flagsOf(lexicon, name) & (FLAG.title | FLAG.demonym | FLAG.place)),
  );
  const wordNames = [
    mostlyNames,
    lists.wordNames,
    lists.givenNames.filter(isWord),
    lists.indianNames.filter(isWord),
    phrases.AMBIGUOUS_NAMES,
  ];
  const stems = [...lists.surnames, ...lists.givenNames, ...lists.people, ...lists.places].filter((name) =>
    /^[A-Z][a-z]{4,}$/.test(name),
  );
  const shortNames = [...new Set((seen.get("PERSON") ?? []).flatMap((name) => name.match(/\b[A-Z][a-z]\b/g) ?? []))];
  const seenOf = (type: string) => from(seen.get(type) ?? []);

  const invented = () => pick(stems).slice(0, 3 + Math.floor(random.next() * 2)) + pick(stems).slice(-4);
  const [given, indian] = [from(lists.givenNames), from(lists.indianNames)];
  const wordName = () => pick(pick(wordNames));
  const givenName = () => oneOf(given, given, given, indian, indian, indian, wordName, wordName, invented);
  const surname = () => oneOf(from(lists.surnames), indian, invented, () => seenOf("PERSON")().replace(/.* /, ""));
  const fullName = () => `${givenName()} ${surname()}`;
  const rareForm = () =>
    oneOf(
      () => `${givenName()[0]}. ${surname()}`,
      () => `${givenName()[0]}. ${givenName()[0]}. ${surname()}`,
      () => `${givenName()} ${givenName()[0]}. ${surname()}`,
      () => `${givenName()} ${fullName()}`,
      () => `${surname()} ${givenName()} ${pick(shortNames)}`,
      () => `${fullName()}-${surname()}`,
      () => `${given()}-${given()} ${surname()}`,
      () => `${givenName()} ${pick(["O'", "Mc", "van ", "van der ", "de ", "al-", "bin ", "da ", "von "])}${surname()}`,
    );
  const person = () => oneOf(givenName, givenName, givenName, givenName, fullName, fullName, fullName, rareForm);
  const wellKnown = from(lists.wellKnownPlaces);
  const alsoGiven = () => oneOf(wellKnown, wellKnown, from(lists.placeNames));
  const place = () => oneOf(wellKnown, wellKnown, alsoGiven, from(lists.indianPlaces), seenOf("LOCATION"), invented);
  const firm = () => `${oneOf(surname, invented, company)} ${pick(phrases.TRADES)}`;
  const company = from(lists.companies);
  const wordCompanies = lists.companies.filter(isWord);
  const organization = () =>
    oneOf(
      company,
      company,
      () => oneOf(company, invented, from(wordCompanies)),
      seenOf("ORGANIZATION"),
      firm,
      () => `${oneOf(firm, invented)} ${pick(phrases.LEGAL_FORMS)}`,
      () => oneOf(company, () => `${pick(phrases.INSTITUTIONS)} ${wellKnown()}`),
    );
  const noun = () => oneOf(from(commonNouns), from(commonNouns), from(nouns));
  const labelNoun = () =>
    oneOf(from(phrases.INTERFACE_NOUNS), () => capitalise(noun())).replace(/(?<![sxyh])$/, pick(["", "", "", "s"]));
  const labelVerb = () =>
    oneOf(from(phrases.INTERFACE_VERBS), from(phrases.INTERFACE_VERBS), () => capitalise(pick(verbs)));
  const label = () =>
    pick([
      [labelVerb],
      [labelNoun],
      [labelVerb, labelNoun],
      [labelVerb, labelNoun],
      [labelNoun, labelNoun],
      [labelVerb, labelNoun, labelNoun],
    ])
      .map((make) => make())
      .join(" ");
  const slots: Record<string, () => string> = {
    P: person,
    G: givenName,
    L: place,
    O: organization,
    D: from([...lists.demonyms, ...lists.properKinds].filter((word) => flagsOf(lexicon, word) & FLAG.demonym)),
    T: from(phrases.TITLES),
    R: () => pick(phrases.ROLES).replace(/\b[A-Z](?=[a-z])/g, pick([(letter: string) => letter.toLowerCase(), String])),
    n: noun,
    N: labelNoun,
    v: from(verbs),
    V: () => oneOf(labelVerb, labelVerb, from(lists.verbNames)),
    u: label,
  };

  function fill(pattern: string, ownSlots: typeof slots = {}): Example {
    const chosen = pattern.replace(/\[(.*?)\]/g, (_, choices: string) => pick(choices.split("/"))).replace(/ +/g, " ");
    const example: Example = { text: "", entities: [] };
    chosen.split(/\{(\w)\}/).forEach((piece, index) => {
      const start = example.text.length;
      example.text += index % 2 ? (ownSlots[piece] ?? slots[piece])() : piece;
      if (index % 2 && SLOT_TYPES[piece])
        example.entities.push({ type: SLOT_TYPES[piece], start, end: example.text.length });
    });
    if (random.next() < 0.25 && example.entities.at(-1)?.end !== example.text.length) {
      example.text = example.text.replace(/[.?]$/, "");
    }
    return example;
  }

  const makers: Record<string, () => string> = { PERSON: person, LOCATION: place, ORGANIZATION: organization };
  const listed: Record<string, string[]> = {
    PERSON: lists.people,
    LOCATION: lists.places,
    ORGANIZATION: [...lists.companies, ...lists.institutions.filter((name) => name.includes(" "))],
  };
  return {
    fill,
    invented,
    /** A real name, from the corpora or the lists. */
    realNameOf: (type: string) => oneOf(seenOf(type), seenOf(type), from(listed[type])),
    nameOf: (type: string) => makers[type](),
    /** What stands before a person's name in the news. */
    role: () => fill("[{O}/{O}/{O}/{L}] {R}"),
    withNames: () => fill(pick(phrases.NAME_PATTERNS)),
    withoutNames: () => fill(pick(phrases.PLAIN_PATTERNS)),
  };
}
