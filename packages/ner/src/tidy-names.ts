import type { Match } from "./entity.js";
import { FLAG, LISTED } from "./lexicon.js";
import type { Token } from "./tokens.js";
import { CASE, type Word } from "./word.js";

/** Titles that are nobody's given name, and too rare in the corpora for the model to learn. */
const TITLE =
  /^(?:reverend|pastor|rabbi|imam|sheikh|swami|pandit|bishop|archbishop|speaker|chancellor|councillor|commissioner|ambassador|constable|sergeant|detective)$/;
/** After these, "bin" is a noun. */
const DETERMINER = /^(?:an?|the|this|that|my|your|his|her|our|their|which)$/;
const STORM = /^(?:hurricane|cyclone|typhoon)$/;

/** Some corpora label "Methodists" and "Argentinian" as names. We do not. */
const isDemonym = ({ flags }: Word) => (flags & (FLAG.demonym | LISTED)) === FLAG.demonym;

/** "pls", "Thx": without a vowel, only an acronym is a name. */
const isShorthand = ({ key, letterCase, flags }: Word) =>
  letterCase <= CASE.capital && !(flags & (LISTED | FLAG.acronym)) && /^[b-df-hj-np-tv-xz]{3,}$/.test(key);

/** A person's name opens after a title, and with "bin" or "ibn". The model knows the other particles. */
function startOfPerson(tokens: Token[], { tokenStart, tokenEnd }: Match, previousEnd: number): number {
  if (tokenEnd - tokenStart > 1) {
    const hasTitle = TITLE.test(tokens[tokenStart].word.key) && tokens[tokenStart + 1].kind === "word";
    return hasTitle ? tokenStart + 1 : tokenStart;
  }
  const start = tokenStart - 1;
  const isParticle = start >= previousEnd && /^(?:bin|ibn)$/.test(tokens[start].word.key);
  return isParticle && !DETERMINER.test(tokens[start - 1]?.word.key ?? "") ? start : tokenStart;
}

/** Holds the model's names to the package's conventions, on which the corpora disagree. */
export function tidyNames(tokens: Token[], names: Match[]): Match[] {
  const tidy: Match[] = [];
  for (const name of names) {
    const { word } = tokens[name.tokenStart];
    const isAlone = name.tokenEnd - name.tokenStart === 1;
    if (isAlone && (isDemonym(word) || isShorthand(word))) continue;
    const isPerson = name.type === "PERSON";
    if (isPerson && STORM.test(word.key) && !isAlone) continue;
    if (isPerson && name.tokenStart > 0 && STORM.test(tokens[name.tokenStart - 1].word.key)) continue;
    if (isPerson) name.tokenStart = startOfPerson(tokens, name, tidy.at(-1)?.tokenEnd ?? 0);
    tidy.push(name);
  }
  return tidy;
}
