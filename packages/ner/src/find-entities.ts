import { assertOptions, assertText, lazy, memoize, type OptionRule } from "@samesense/core";
import type { Entity, Match } from "./entity.js";
import { model } from "./model.js";
import { findQuantities } from "./quantities.js";
import { Tagger } from "./tagger.js";
import { adoptTokens, type GivenToken, type Token, tokensOf } from "./tokens.js";
import { findUserNames, type Names } from "./user-names.js";
import { describeWord } from "./word.js";

export interface EntityOptions {
  /**
   * Names that override everything else, matched on whole words in any case; but "Slack" does not match the ordinary
   * word "slack". Each call checks the object for changes, unless it is frozen: freeze a large one.
   */
  names?: Names;
  /**
   * The result of `tokenize(text, { phrases: false })`, or a stretch of it such as one sentence. Only that stretch is
   * searched, and it is not scanned again.
   */
  tokens?: readonly GivenToken[];
}

const OPTION_RULES: Record<string, OptionRule> = {
  names: {
    expected: 'a plain object of names and their types, such as { "Acme Cloud": "ORGANIZATION" }',
    accepts: (value) => Object.prototype.toString.call(value) === "[object Object]",
  },
  tokens: { expected: "an array of tokens from tokenize", accepts: Array.isArray },
};

/** At most about a kilobyte each. */
const CACHED_WORDS = 24_000;
/** After these, a month that is also a name ("April", "June") is the month. */
const BEFORE_MONTH =
  /^(?:in|on|of|during|since|until|till|before|after|through|throughout|around|early|late|by|from|for|to|between)$/;
/** And so it is before these. */
const AFTER_MONTH = /^(?:is|was|brings|brought|begins|began|ends|ended|starts|marks|saw|tends)$/;

const engine = lazy(() => {
  const loaded = model.get();
  const wordOf = memoize(CACHED_WORDS, (spelling) => describeWord(loaded.lexicon, spelling));
  return { tagger: new Tagger(loaded), wordOf, tokenize: (text: string) => tokensOf(text, wordOf) };
});

/** The names, dates, times, amounts and addresses in English text, in order and never overlapping. */
export function findEntities(text: string, options?: EntityOptions): Entity[] {
  return find(text, options, (tokens, names) =>
    merge(findQuantities(tokens), names, (quantity, name) => yieldsToName(tokens, quantity, name)),
  );
}

/** Only people, places, organisations and the user's `names`. Quicker, as it looks for no dates or amounts. */
export function findNames(text: string, options?: EntityOptions): Entity[] {
  return find(text, options, (_, names) => names);
}

function find(
  text: string,
  options: EntityOptions | undefined,
  complete: (tokens: Token[], names: Match[]) => Match[],
): Entity[] {
  assertText(text);
  assertOptions(options, OPTION_RULES);
  const { tagger, wordOf, tokenize } = engine();
  const tokens = options?.tokens ? adoptTokens(text, options.tokens, wordOf) : tokenize(text);
  let matches = complete(tokens, tagger.findNames(text, tokens));
  if (options?.names) matches = merge(findUserNames(text, tokens, options.names, tokenize), matches);
  return matches.map(({ type, tokenStart, tokenEnd }) => {
    const { start } = tokens[tokenStart];
    const { end } = tokens[tokenEnd - 1];
    return { text: text.slice(start, end), start, end, type };
  });
}

/** "June Carter" and "20th Century Fox" are names, and so is "April" in "April called". */
function yieldsToName(tokens: Token[], quantity: Match, name: Match): boolean {
  if (name.tokenStart > quantity.tokenStart || name.tokenEnd < quantity.tokenEnd) return false;
  const { word } = tokens[quantity.tokenStart];
  const isAlone = quantity.tokenEnd - quantity.tokenStart === 1;
  const isLonger = name.tokenEnd - name.tokenStart > quantity.tokenEnd - quantity.tokenStart;
  if (quantity.type !== "DATE") return isLonger && name.type === "ORGANIZATION";
  if (isLonger) return name.type !== "PERSON" || !/^(?:.*day|tomorrow|\d.*)$/.test(word.key);
  const before = tokens[quantity.tokenStart - 1]?.word.key ?? "";
  if (BEFORE_MONTH.test(before) || AFTER_MONTH.test(tokens[quantity.tokenEnd]?.word.key ?? "")) return false;
  return isAlone && name.type === "PERSON" && /^(?:april|may|june|august|jan)$/.test(word.key);
}

/** Joins two ordered lists. Where they overlap the first wins, unless `yields` says otherwise. */
function merge(first: Match[], second: Match[], yields?: (a: Match, b: Match) => boolean): Match[] {
  if (!first.length || !second.length) return first.length ? first : second;
  const merged: Match[] = [];
  let [i, j] = [0, 0];
  while (i < first.length && j < second.length) {
    if (first[i].tokenEnd <= second[j].tokenStart) merged.push(first[i++]);
    else if (second[j].tokenEnd <= first[i].tokenStart) merged.push(second[j++]);
    else if (yields?.(first[i], second[j])) i++;
    else j++;
  }
  return merged.concat(first.slice(i), second.slice(j));
}
