import { memoize, type PartOfSpeech } from "@samesense/core";
import { isValueCue, normalizeAt } from "@samesense/normalizer";
import type { Token } from "@samesense/tokenizer";
import { hasWord } from "@samesense/wordnet/words";
import { CLOSING_CUES, FRAME_CUES } from "../frame/phrases.js";
import { categoryOf } from "./categories.js";
import { Category, interned, type Term, termOf } from "./term.js";

/** All that follows from a spelling alone, so that a word met before costs one look-up. */
export interface Form {
  lower: string;
  isValueCue: boolean;
  /** How many sentences a text needs for this word to be a sign of a frame. */
  frameCueFrom: number;
  /** Its term under one tag. Most words are met under no other, so the rest hang from it in a chain. */
  pos: PartOfSpeech | undefined;
  term: Term | undefined;
  next: Form | undefined;
}

const CACHED_FORMS = 80_000;

export const formOf = memoize(CACHED_FORMS, (spelling): Form => {
  const lower = interned(spelling.toLowerCase());
  const frameCueFrom = FRAME_CUES.has(lower) ? 1 : CLOSING_CUES.has(lower) ? 2 : 2 ** 29;
  return { lower, isValueCue: isValueCue(spelling), frameCueFrom, pos: undefined, term: undefined, next: undefined };
});

export function termAt(form: Form, tokens: readonly Token[], index: number): Term {
  const { pos } = tokens[index];
  for (let known: Form | undefined = form; known; known = known.next) if (known.pos === pos) return known.term as Term;
  const reading = normalizeAt(tokens, index);
  if (!reading.isFixed) return termInContext(`${pos} ${reading.key}`);
  const term = termFor(reading.key, pos);
  const { lower, isValueCue, frameCueFrom, next } = form;
  if (form.term) form.next = { lower, isValueCue, frameCueFrom, pos, term, next };
  else [form.pos, form.term] = [pos, term];
  return term;
}

function termFor(lemmaKey: string, pos: PartOfSpeech): Term {
  const key = wordKey(lemmaKey);
  return termOf(key, /\d/.test(key) ? Category.Number : categoryOf(key, pos));
}

const termInContext = memoize(10_000, (reading) =>
  termFor(reading.slice(reading.indexOf(" ") + 1), reading.split(" ")[0] as PartOfSpeech),
);

/** "U.S." is "US" and "e-mail" is "email". "Her" has two lemmas, and taggers confuse them. */
function wordKey(key: string): string {
  if (key === "her") return "she";
  if (!/[.'-]/.test(key) || key.startsWith("'")) return key;
  const joined = key.replace(/[.'-]/g, "");
  return /\.$|'/.test(key) || hasWord(joined) || joined.length <= 3 ? joined || key : key;
}
