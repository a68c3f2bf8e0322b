import { lazy } from "@samesense/core";

// Lemmas that no suffix rule gives, following Universal Dependencies English. An entry is `lemma:form,form`.

/** Forms that have one lemma whatever their tag. */
const ALWAYS = `I:i,me he:him they:them,'em this:these that:those a:an not:n't be:is,are,was,were,been,'m,'re
  have:has,had,'ve will:'ll would:would,'d could:could should:should your:yours our:ours their:theirs her:hers
  other:others etc.:etc p.m.:p.m a.m.:a.m e.g.:eg,e.g,eg. i.e.:i.e,ie. versus:vs,vs. through:thru without:w/o with:w/
  ":“,” ':‘,’ -:—,– its:its his:his
  February:feb,feb. August:aug,aug. September:sep,sep.,sept,sept. October:oct,oct. November:nov,nov. December:dec,dec.
  January:jan. March:mar. April:apr,apr. Monday:mon. Tuesday:tue,tue.,tues,tues. Wednesday:wed.
  Thursday:thu.,thur,thur.,thurs,thurs. Friday:fri,fri. Saturday:sat. Sunday:sun.`;

const VERB_PIECES = "be:am,'s,s,m,r,re,ai have:ve will:wo,ll would:d can:ca shall:sha go:gon want:wan";

const BY_TAG: Record<string, string> = {
  AUX: `${VERB_PIECES} have:of might:might`,
  VERB: "be:am,'s go:gon want:wan",
  PART: "not:nt to:na,ta 's:'s,s,',’",
  PRON: "we:us,'s,s she:her my:mine you:u,ya your:ur they:em",
  ADP: "with:w of:o",
  CCONJ: "and:n,'n'",
  NOUN: "p.m.:pm minute:mins year:yr,yrs hour:hrs people:ppl",
  ADV: "late:later early:earlier,earliest bad:worse,worst further:further",
  ADJ: "further:further",
  /** No tag given. */
  "": "be:am we:us not:nt",
};

function parse(entries: string): Map<string, string> {
  const lists = entries.split(/\s+/).map((entry) => entry.split(":"));
  return new Map(lists.flatMap(([lemma, forms]) => forms.split(",").map((form) => [form, lemma])));
}

const tables = lazy(() => ({
  always: parse(ALWAYS),
  byTag: new Map(Object.entries(BY_TAG).map(([tag, entries]) => [tag, parse(entries)])),
}));

/** Every form that has a listed lemma under some tag. */
export const listedForms = () => [tables().always, ...tables().byTag.values()].flatMap((lemmas) => [...lemmas.keys()]);

/** The listed lemma of a lower-case word, if it has one. */
export function listedLemma(word: string, tag: string): string | undefined {
  const form = word.length > 1 && /[’`´ʼ]/.test(word) ? word.replace(/[’`´ʼ]/, "'") : word;
  const { always, byTag } = tables();
  return byTag.get(tag)?.get(form) ?? always.get(form);
}

/** Function words that look like inflections of WordNet words, or of unknown ones. */
const UNINFLECTED = `this always perhaps towards afterwards whereas unless besides sometimes nowadays ourselves themselves
  yourselves during something nothing anything everything notwithstanding lest oops whoops`;

export const uninflectedWords = lazy(() => new Set(UNINFLECTED.split(/\s+/)));
