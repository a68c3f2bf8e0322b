import { describeValue, SamesenseError } from "@samesense/core";
import { ENTITY_TYPES, type EntityType, type Match } from "./entity.js";
import { fold } from "./lexicon.js";
import type { Token } from "./tokens.js";
import { CASE } from "./word.js";

/** A user's own names and their types, such as `{ "Acme Cloud": "ORGANIZATION" }`. A type may be in any case. */
export type Names = Readonly<Record<string, EntityType | Lowercase<EntityType> | Capitalize<Lowercase<EntityType>>>>;

interface Branch {
  next?: Map<string, Branch>;
  type?: EntityType;
  /** Set for a name of one capitalised word, which in lower case may be an ordinary word. */
  needsCapital?: boolean;
}

/** Bounds the work at each token of a text. */
const MAX_NAME_TOKENS = 32;

interface Compiled {
  root: Branch;
  /** What it was compiled from. A frozen object needs no record, as it cannot change. */
  entries: [string, string][] | undefined;
}

const compiled = new WeakMap<Names, Compiled>();

function isCurrent({ entries }: Compiled, names: Names): boolean {
  if (!entries) return true;
  const keys = Object.keys(names);
  return keys.length === entries.length && entries.every(([name, type], i) => keys[i] === name && names[name] === type);
}

// Addresses, placeholders and very long words all share one Word.
const keyOf = (text: string, { word, start, end }: Token) =>
  word.key === "<>" ? fold(text.slice(start, end)) : word.key;

function treeOf(names: Names, tokenize: (text: string) => Token[]): Branch {
  const known = compiled.get(names);
  if (known && isCurrent(known, names)) return known.root;
  const entries = Object.entries(names);
  const root = compile(entries, tokenize);
  compiled.set(names, { root, entries: Object.isFrozen(names) ? undefined : entries });
  return root;
}

function compile(entries: [string, string][], tokenize: (text: string) => Token[]): Branch {
  const root: Branch = {};
  for (const [name, given] of entries) {
    const refusal = (problem: string) =>
      new SamesenseError("INVALID_OPTION", `The name ${describeValue(name)} in the option "names" ${problem}.`);
    const type = ENTITY_TYPES.find((each) => typeof given === "string" && each === given.toUpperCase());
    if (!type) throw refusal(`has the type ${describeValue(given)}. Use one of: ${ENTITY_TYPES.join(", ")}`);
    const tokens = tokenize(name);
    if (!tokens.length || tokens.length > MAX_NAME_TOKENS) throw refusal(`must have 1 to ${MAX_NAME_TOKENS} words`);
    let branch = root;
    for (const token of tokens) {
      const key = keyOf(name, token);
      branch.next ??= new Map();
      if (!branch.next.has(key)) branch.next.set(key, {});
      branch = branch.next.get(key) as Branch;
    }
    branch.type = type;
    branch.needsCapital = branch.needsCapital !== false && tokens.length === 1 && isCapitalisedWord(tokens[0]);
  }
  return root;
}

const isCapitalisedWord = ({ word }: Token) => word.letterCase > CASE.lower && word.isOrdinary;

/** The longest of the user's names at each place, from left to right. */
export function findUserNames(
  text: string,
  tokens: Token[],
  names: Names,
  tokenize: (text: string) => Token[],
): Match[] {
  const root = treeOf(names, tokenize);
  const matches: Match[] = [];
  for (let tokenStart = 0; tokenStart < tokens.length; ) {
    let longest: Match | undefined;
    let branch: Branch | undefined = root;
    for (let i = tokenStart; branch && i < tokens.length; i++) {
      branch = branch.next?.get(keyOf(text, tokens[i]));
      if (branch?.type && !(branch.needsCapital && tokens[i].word.letterCase === CASE.lower)) {
        longest = { type: branch.type, tokenStart, tokenEnd: i + 1 };
      }
    }
    if (longest) matches.push(longest);
    tokenStart = longest?.tokenEnd ?? tokenStart + 1;
  }
  return matches;
}
