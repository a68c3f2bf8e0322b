import { lazy, packPhraseFilter } from "@samesense/core";
import { Thesaurus } from "@samesense/document";
import { EVERYDAY_ABBREVIATIONS } from "./everyday-abbreviations.js";
import { EVERYDAY_MEANINGS } from "./everyday-words.js";

export const everydayThesaurus = lazy(() => {
  const thesaurus = new Thesaurus();
  for (const line of EVERYDAY_MEANINGS.trim().split("\n")) {
    const [set, opposites = []] = line.split(" | ").map((side) => side.split(", "));
    thesaurus.relate(set, set, "synonym");
    thesaurus.relate(opposites, opposites, "synonym");
    thesaurus.relate(set, opposites, "antonym");
  }
  for (const line of EVERYDAY_ABBREVIATIONS.trim().split("\n")) {
    const forms = line.split(", ");
    thesaurus.relate(forms, forms, "abbreviation");
  }
  return thesaurus;
});

export const everydayPhraseFilter = lazy(() => packPhraseFilter(everydayThesaurus().keys()));
