import { memoize, type PartOfSpeech } from "@samesense/core";
import { isValueCue, normalizeAt } from "@samesense/normalizer";
import type { Token } from "@samesense/tokenizer";
import { hasWord } from "@samesense/wordnet";
import { FRAME_CUES } from "../frame/phrases.js";
import { categoryOf } from "./categories.js";
import { Category, interned, type Term, termOf } from "./term.js";

/** All that follows from a spelling alone, so that a word met before costs one look-up. */
export interface Form {
  lower: string;
  isValueCue: boolean;
  isFrameCue: boolean;
  /** The term under each of `tags`. */
  tags: PartOfSpeech[];
  terms: Term[];
}

const CACHED_FORMS = 80_000;

export const formOf = memoize(CACHED_FORMS, (spelling): Form => {
  const lower = interned(spelling.toLowerCase());
  return { lower, isValueCue: isValueCue(spelling), isFrameCue: FRAME_CUES.has(lower), tags: [], terms: [] };
});

export function termAt(form: Form, tokens: readonly Token[], index: number): Term {
  const { pos } = tokens[index];
  const { tags, terms } = form;
  for (let at = 0; at < tags.length; at++) if (tags[at] === pos) return terms[at];
  const reading = normalizeAt(tokens, index);
  const key = wordKey(reading.key);
  const term = termOf(key, /\d/.test(key) ? Category.Number : categoryOf(key, pos));
  if (reading.isFixed) {
    tags.push(pos);
    terms.push(term);
  }
  return term;
}

/** "U.S." is "US" and "e-mail" is "email". "Her" has two lemmas, and taggers confuse them. */
function wordKey(key: string): string {
  if (key === "her") return "she";
  if (!/[.'-]/.test(key) || key.startsWith("'")) return key;
  const joined = key.replace(/[.'-]/g, "");
  return /\.$|'/.test(key) || hasWord(joined) || joined.length <= 3 ? joined || key : key;
}
