import { assertText, lazy } from "@samesense/core";

/**
 * What a full stop after the word means:
 * - `leading`: the sentence always goes on ("Mr.", "e.g.")
 * - `inner`: it ends only before a word that usually opens a sentence ("St.", "U.S.")
 * - `trailing`: it ends before most capitals ("etc.", "Ltd.")
 * - `numbering`: an ordinary word, except before a number ("no.", "fig.")
 */
export type AbbreviationKind = "leading" | "inner" | "trailing" | "numbering";

// An entry in lower case matches in any case. One with a capital is otherwise a word: "Ill." and "ill."
const LISTS: Record<AbbreviationKind, string> = {
  leading: "mr mrs Ms mx messrs mme mlle mmes prof smt shri e.g eg i.e ie vs v cf viz a.k.a w.r.t p.s p.p.s n.b attn",
  inner: `dr drs st ste sts mt mts Ft sr jr fr Br Rev revd Hon Pres gov govs Sen sens Rep Reps Gen Col lt lieut sgt capt
    cpt cmdr cdr Adm maj brig cpl pvt pfc spc supt insp Det atty asst assoc amb msgr mgr Sri Sh Kum Pt Adv Er Engr Md
    Mohd Geo Wm Chas Thos Jas Jos ave blvd rd hwy ln Pl Sq Apt bldg dept univ inst assn govt natl intl dist Div Ed eds
    Mon tue tues Wed thu thur thurs fri Sat Sun jan feb Mar apr jun jul aug sep sept oct nov dec
    Ala ariz Ark calif colo Conn Del fla Ga Ill Ind Kan Ky La Mass Mich minn Miss Mo Mont Neb nev okla Ore Pa tenn Tex Va
    vt Wash Wis wyo approx appx esp incl excl est Estd avg misc resp Trans transl orig abbr Anon ibid al op cit ca
    pp vol vols ch chap eq eqn eqs nos rs tel ext Ph acct amt qty mfg mgmt ph.d b.sc m.sc b.tech m.tech b.com
    m.com m.phil d.phil b.ed m.ed ll.b ll.m ed.d sp spp subsp`,
  trailing: `etc ect inc ltd corp co llc llp plc pty bros esq a.m p.m ft yd yds mi oz lb lbs qt tsp tbsp doz sq cu
    hr hrs min mins secs yr yrs wk wks mos pct deg mg kg km cm mm ml ms mph`,
  numbering: "no n° nº fig figs art sec sect para pt pg ref ex tab ver rev max ed app apt rm fl mar sat sun wed Re ph",
};

/** In letters, between full stops. */
export const LONGEST_ABBREVIATION = 6;

const kinds = lazy(() => {
  const entries = Object.entries(LISTS) as [AbbreviationKind, string][];
  return new Map(entries.flatMap(([kind, list]) => list.split(/\s+/).map((word) => [word, kind] as const)));
});

export const listedAbbreviations = () => kinds().keys();

const DOTTED = /^(?:\p{L}\p{M}?\.)+\p{L}\p{M}?$/u;

/** `word` comes without its last full stop. */
export function abbreviationKind(word: string): AbbreviationKind | undefined {
  const kind = kinds().get(word) ?? kinds().get(word.toLowerCase());
  // In capitals, "MS", "CA" and "EST" are acronyms, which may well end a sentence.
  if (kind && /^[A-Z]+$/.test(word) && !/^(?:MRS?|DR|ST|MT|JR|PROF|VS|NO|FIG|VOL|RS|INC|LTD|CORP|CO|ETC)$/.test(word)) {
    return undefined;
  }
  return kind ?? (word.includes(".") && DOTTED.test(word) ? "inner" : undefined);
}

/** Whether a word, given without its last full stop, can be an abbreviation: "Dr", "etc", "U.S", "fig". */
export function isAbbreviation(word: string): boolean {
  assertText(word, "word");
  return abbreviationKind(word) !== undefined;
}
