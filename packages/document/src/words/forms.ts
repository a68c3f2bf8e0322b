import { type PartOfSpeech, shortHash } from "@samesense/core";
import { isValueCue, normalizeAt } from "@samesense/normalizer";
import type { Spelling, Token } from "@samesense/tokenizer";
import { hasWord } from "@samesense/wordnet/words";
import { CLOSING_CUES, FRAME_CUES } from "../frame/phrases.js";
import { categoryOf } from "./categories.js";
import { Category, type Term, termOf } from "./term.js";

/** All that follows from a spelling alone, so that a word met before costs no look-up. */
export interface Form {
  /** Its term under one tag. Most words are met under no other, so the rest hang from it in a chain. */
  pos: PartOfSpeech | undefined;
  /** Where neighbours can change the lemma, the key of the lemma that the term is for. */
  lemmaKey: string | undefined;
  term: Term | undefined;
  next: Form | undefined;
  lower: string;
  lowerId: number;
  isValueCue: boolean;
  /** Whether it is a letter or "no", whose term its place may overrule. */
  isDoubtful: boolean;
  /** How many sentences a text needs for this word to be a sign of a frame. */
  frameCueFrom: number;
}

const formWith = (
  lower: string,
  lowerId: number,
  isValueCue: boolean,
  isDoubtful: boolean,
  frameCueFrom: number,
): Form => ({
  pos: undefined,
  lemmaKey: undefined,
  term: undefined,
  next: undefined,
  lower,
  lowerId,
  isValueCue,
  isDoubtful,
  frameCueFrom,
});

function newForm(text: string): Form {
  const lower = text.toLowerCase();
  const frameCueFrom = FRAME_CUES.has(lower) ? 1 : CLOSING_CUES.has(lower) ? 2 : 2 ** 29;
  const isDoubtful = text.length === 1 ? lower !== "i" : lower === "no" || lower === "no.";
  return formWith(lower, shortHash(lower), isValueCue(text), isDoubtful, frameCueFrom);
}

export function formOf({ text }: Token, spelling: Spelling): Form {
  if (spelling.text !== text) return newForm(text);
  spelling.memo ??= newForm(text);
  return spelling.memo as Form;
}

/** The term, if the spelling has been met under this tag and no neighbour can change it. */
export function knownTerm(form: Form, pos: PartOfSpeech): Term | undefined {
  for (let use: Form | undefined = form; use !== undefined; use = use.next) {
    if (use.pos === pos && use.lemmaKey === undefined) return use.term;
  }
  return undefined;
}

export function termAt(form: Form, tokens: readonly Token[], index: number): Term {
  const { pos } = tokens[index];
  const known = knownTerm(form, pos);
  if (known) return known;
  const { key, isFixed } = normalizeAt(tokens, index);
  for (let use: Form | undefined = form; use; use = use.next) {
    if (use.pos === pos && use.lemmaKey === key) return use.term as Term;
  }
  const term = termFor(key, pos);
  let use = form;
  if (form.term) {
    use = formWith(form.lower, form.lowerId, form.isValueCue, form.isDoubtful, form.frameCueFrom);
    use.next = form.next;
    form.next = use;
  }
  use.pos = pos;
  use.lemmaKey = isFixed ? undefined : key;
  use.term = term;
  return term;
}

function termFor(lemmaKey: string, pos: PartOfSpeech): Term {
  if (lemmaKey !== "her" && !/[\d.'-]/.test(lemmaKey)) return termOf(lemmaKey, categoryOf(lemmaKey, pos));
  const key = wordKey(lemmaKey);
  return termOf(key, /\d/.test(key) ? Category.Number : categoryOf(key, pos));
}

/** "U.S." is "US" and "e-mail" is "email". "Her" has two lemmas, and taggers confuse them. */
function wordKey(key: string): string {
  if (key === "her") return "she";
  if (!/[.'-]/.test(key) || key.startsWith("'")) return key;
  const joined = key.replace(/[.'-]/g, "");
  return /\.$|'/.test(key) || hasWord(joined) || joined.length <= 3 ? joined || key : key;
}
