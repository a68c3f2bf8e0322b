import { assertText, describeValue, rule, SamesenseError, type TranslationUnit } from "@samesense/core";
import { isPluralScheme, parseLocale } from "@samesense/messages";
import { assertRecord } from "@samesense/search";
import { MAX_CHARACTERS } from "@samesense/similarity";
import { digest } from "./digest.js";
import { isSound } from "./forms.js";
import { bigramKeys, contextKey, idKey, looseKey, pairKey, sourceKey } from "./keys.js";
import { habitKeysOf } from "./repair/habits.js";
import { isRepairable, type Pair } from "./text/pair.js";

/** The longest source, target or query, in UTF-16 units. */
export const MAX_TEXT_LENGTH = MAX_CHARACTERS;

/** Raise this with any change to the keys of some unit, so that a store that keeps them knows that they are stale. */
export const KEYS_VERSION = 4;

/** All that a store keeps for one unit. It is plain JSON. */
export interface UnitEntry {
  /** 24 hexadecimal digits. An entry replaces any that has the same. */
  identity: string;
  unit: TranslationUnit;
  /** For a store that answers a `search` with the search stage: what to index. */
  searchText: string;
  /** Sorts the examples of a key, as ASCII text: short units first. */
  order: string;
  /** Distinct keys under which the unit is an example. */
  keys: string[];
  /** Distinct keys under which it is only counted. None is also in any unit's `keys`. */
  countedKeys: string[];
}

export const invalidInput = (message: string) => new SamesenseError("INVALID_INPUT", message);

function assertFilled(text: unknown, name: string): void {
  assertText(text, name, MAX_TEXT_LENGTH);
  if (text.trim() === "") throw invalidInput(`${name} is blank. Leave out units that are not translated.`);
}

export function assertObject(value: unknown, name: string, fields: string): asserts value is Record<string, unknown> {
  if (!rule.object.accepts(value))
    throw invalidInput(`${name} must be an object with ${fields}, but is ${describeValue(value)}.`);
}

export function assertLanguage(code: unknown, name: string): asserts code is string {
  if (typeof code === "string" && parseLocale(code)) return;
  throw invalidInput(`${name} must be a language code such as "pt-BR", but is ${describeValue(code)}.`);
}

export const PLURAL_SCHEME = 'needs a rule such as "n != 1", or a category such as "one" for each form, or neither.';
const OTHER_FIELDS = [
  ["status", rule.oneOf(["unfinished", "corrected", "older"])],
  ["flags", rule.listOf(rule.string)],
] as const;

export function listOf<Item>(items: Iterable<Item>, name: string): Item[] {
  if (typeof items === "object" && typeof items?.[Symbol.iterator] === "function") return [...items];
  throw invalidInput(`${name} must be an array or other iterable, but is ${describeValue(items)}.`);
}

/** A checked copy with the fields of a unit and no others, so that later changes to the original do no harm. */
export function checkedUnit(unit: TranslationUnit, name = "unit"): TranslationUnit {
  assertObject(unit, name, "a source and a target");
  const { source, target, id, context, plural, language, data } = unit;
  assertFilled(source, `${name}.source`);
  assertFilled(target, `${name}.target`);
  const copy: TranslationUnit = { source, target };
  for (const [field, text] of [
    ["id", id],
    ["context", context],
  ] as const) {
    if (text === undefined) continue;
    assertText(text, `${name}.${field}`, MAX_TEXT_LENGTH);
    copy[field] = text;
  }
  if (plural !== undefined) {
    assertObject(plural, `${name}.plural`, "a source and targets");
    assertFilled(plural.source, `${name}.plural.source`);
    const targets = listOf(plural.targets, `${name}.plural.targets`);
    for (const [form, text] of targets.entries()) assertFilled(text, `${name}.plural.targets[${form}]`);
    if (targets.length === 0)
      throw invalidInput(`${name}.plural.targets is empty. Give every form, the first one included.`);
    if (!isPluralScheme(plural, targets.length)) throw invalidInput(`${name}.plural ${PLURAL_SCHEME}`);
    copy.plural = { source: plural.source, targets };
    if (plural.rule !== undefined) copy.plural.rule = plural.rule;
    if (plural.categories) copy.plural.categories = [...plural.categories];
  }
  if (language !== undefined) {
    assertLanguage(language, `${name}.language`);
    copy.language = language;
  }
  for (const [field, { accepts, expected }] of OTHER_FIELDS) {
    const value = unit[field];
    if (value === undefined) continue;
    if (!accepts(value)) throw invalidInput(`${name}.${field} must be ${expected}, but is ${describeValue(value)}.`);
    Object.assign(copy, { [field]: Array.isArray(value) ? [...value] : value });
  }
  if (data !== undefined) {
    assertRecord({ id: name, text: source, data }, name);
    copy.data = JSON.parse(JSON.stringify(data));
  }
  return copy;
}

/**
 * Files number their units from 1, so an id alone does not tell one unit from another. A plural's rule and a unit's
 * status are left out, so that importing a file again brings them up to date. A cluster's documents are named by this,
 * so it never changes.
 */
export function identityOf({ source, target, id, context, plural, language, data }: TranslationUnit): string {
  const forms = plural && { source: plural.source, targets: plural.targets };
  const fields = id ? [source, context, id] : [source, context, null, plural?.targets[0] ?? target, forms, data];
  return digest(JSON.stringify(language === undefined ? fields : [...fields, language]));
}

/** Refuses to take an id for one unit, if all of `units` have it. */
export function assertOneUnit(units: readonly TranslationUnit[]): void {
  if (units.length < 2) return;
  const [{ id, source }, other] = units;
  const sources = `${describeValue(source)} and ${describeValue(other.source)}`;
  throw new SamesenseError(
    "AMBIGUOUS_INPUT",
    `${units.length} units have the id ${describeValue(id)}, such as ${sources}. Name one as a whole unit, with its id, source, target and context.`,
  );
}

const addOnce = (keys: string[], key: string) => keys.includes(key) || keys.push(key);

function addLearningKeys(pair: Pair, keys: string[], countedKeys: string[]): void {
  const { source, target } = pair;
  for (const { storeKey } of source.tokens) if (storeKey !== "") addOnce(keys, storeKey);
  for (const key of bigramKeys(source.tokens)) addOnce(keys, key);
  for (const { isContent, storeKey } of target.tokens) if (isContent) addOnce(countedKeys, storeKey);
  for (const key of habitKeysOf(pair)) addOnce(countedKeys, key);
}

/** `faces` are the unit itself, or the singular and the plural of one that has both. */
export function entryOf(
  unit: TranslationUnit,
  faces: readonly TranslationUnit[],
  pairOf: (unit: TranslationUnit) => Pair,
): UnitEntry {
  const identity = identityOf(unit);
  const keys: string[] = unit.id ? [idKey(unit.id)] : [];
  const countedKeys: string[] = [];
  let first: Pair | undefined;
  for (const face of faces) {
    const pair = isRepairable(face) ? pairOf(face) : undefined;
    first ??= pair;
    if (pair) addLearningKeys(pair, keys, countedKeys);
    if (pair) addOnce(keys, looseKey(pair.source));
    if (face !== faces[0] && face.source === faces[0].source) continue;
    keys.push(sourceKey(face.source), contextKey(face.source, unit.context));
    countedKeys.push(pairKey(face.source, unit));
  }
  const length = String(first?.source.tokens.length ?? 9999).padStart(4, "0");
  return {
    identity,
    unit,
    searchText: first?.source.plain ?? "",
    order: `${length}${isSound(unit) && !unit.language ? 0 : 1}${identity}`,
    keys,
    countedKeys,
  };
}
