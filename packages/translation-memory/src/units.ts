import { assertText, describeValue, rule, SamesenseError, type TranslationUnit } from "@samesense/core";
import { assertRecord } from "@samesense/search";
import { MAX_CHARACTERS } from "@samesense/similarity";
import {
  bigramKeys,
  contextKey,
  digest,
  idKey,
  isLexical,
  looseKey,
  pairKey,
  sourceKey,
  stemKey,
  wordKey,
} from "./keys.js";
import { habitKeysOf } from "./repair/habits.js";
import { isRepairable, type Pair } from "./text/pair.js";

/** The longest source, target or query, in UTF-16 units. */
export const MAX_TEXT_LENGTH = MAX_CHARACTERS;

/** Raise this with any change to the keys of some unit, so that a store that keeps them knows that they are stale. */
export const KEYS_VERSION = 1;

/** All that a store keeps for one unit. It is plain JSON. */
export interface UnitEntry {
  /** 24 hexadecimal digits. An entry replaces any that has the same. */
  identity: string;
  unit: TranslationUnit;
  /** What to index for the search stage. */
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

export function listOf<Item>(items: Iterable<Item>, name: string): Item[] {
  if (typeof items === "object" && typeof items?.[Symbol.iterator] === "function") return [...items];
  throw invalidInput(`${name} must be an array or other iterable, but is ${describeValue(items)}.`);
}

/** A checked copy with the fields of a unit and no others, so that later changes to the original do no harm. */
export function checkedUnit(unit: TranslationUnit, name = "unit"): TranslationUnit {
  assertObject(unit, name, "a source and a target");
  const { source, target, id, context, plural, data } = unit;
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
    copy.plural = { source: plural.source, targets };
  }
  if (data !== undefined) {
    assertRecord({ id: name, text: source, data }, name);
    copy.data = JSON.parse(JSON.stringify(data));
  }
  return copy;
}

/** Files number their units from 1, so an id alone does not tell one unit from another. */
export function identityOf({ source, target, id, context, plural, data }: TranslationUnit): string {
  return digest(JSON.stringify(id ? [source, context, id] : [source, context, null, target, plural, data]));
}

function learningKeys({ source, target }: Pair): Pick<UnitEntry, "keys" | "countedKeys"> {
  const words = source.tokens.filter(isLexical).map(({ key }) => wordKey(key));
  const stems = target.tokens.filter(({ isContent }) => isContent).map(({ key }) => stemKey(key));
  return {
    keys: [looseKey(source), ...words, ...bigramKeys(source.tokens)],
    countedKeys: [...stems, ...habitKeysOf({ source, target })],
  };
}

export function entryOf(unit: TranslationUnit, pairOf: (unit: TranslationUnit) => Pair): UnitEntry {
  const identity = identityOf(unit);
  const pair = isRepairable(unit) ? pairOf(unit) : undefined;
  const { keys, countedKeys } = pair ? learningKeys(pair) : { keys: [], countedKeys: [] };
  if (unit.id) keys.push(idKey(unit.id));
  for (const source of unit.plural ? [unit.source, unit.plural.source] : [unit.source]) {
    keys.push(sourceKey(source));
    if (unit.context) keys.push(contextKey(source, unit.context));
    countedKeys.push(pairKey(source, formFor(unit, source).target));
  }
  return {
    identity,
    unit,
    searchText: pair?.source.plain ?? "",
    order: String(pair?.source.tokens.length ?? 9999).padStart(4, "0") + identity,
    keys: [...new Set(keys)],
    countedKeys: [...new Set(countedKeys)],
  };
}

/** The unit as a translation of `source`, which may be its plural. Of several plural forms the last is the commonest. */
export function formFor(unit: TranslationUnit, source: string): TranslationUnit {
  const { plural } = unit;
  return source === unit.source || !plural
    ? unit
    : { ...unit, source, target: plural.targets[plural.targets.length - 1] };
}
