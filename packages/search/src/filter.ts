import { describeValue, rule, SamesenseError } from "@samesense/core";
import type { Filter, FilterValue } from "./types.js";

/** One field's test. Values are equal if they are spelt alike, since a table's cells are all strings. */
export type Condition =
  | { field: string; oneOf: string[] }
  | { field: string; min?: number; max?: number; isNumeric: true }
  | { field: string; min?: string; max?: string; isNumeric: false };

const isValue = (value: unknown): value is FilterValue =>
  typeof value === "string" || typeof value === "boolean" || Number.isFinite(value) || value === null;

function conditionOf(field: string, wanted: unknown): Condition {
  const values = Array.isArray(wanted) ? wanted : [wanted];
  if (values.every(isValue)) return { field, oneOf: values.map(String) };
  if (rule.object.accepts(wanted)) {
    const { min, max, ...rest } = wanted as { min?: never; max?: never };
    const bounds = [min, max].filter((bound) => bound !== undefined);
    const isRange = bounds.length > 0 && Object.keys(rest).length === 0;
    if (isRange && bounds.every(Number.isFinite)) return { field, min, max, isNumeric: true };
    if (isRange && bounds.every((bound) => typeof bound === "string")) return { field, min, max, isNumeric: false };
  }
  const expected = "a value, an array of values, or { min, max } with one or both, as numbers or as strings";
  throw new SamesenseError(
    "INVALID_OPTION",
    `The filter on ${describeValue(field)} must be ${expected}, but is ${describeValue(wanted)}.`,
  );
}

export const conditionsOf = (filter: Filter = {}): Condition[] =>
  Object.entries(filter).map(([field, wanted]) => conditionOf(field, wanted));

/** What a filter sees of one field of a record's data: its value, or each value of an array, as strings. */
export function fieldValues(data: unknown, field: string): string[] {
  if (!rule.object.accepts(data) || !Object.hasOwn(data as object, field)) return [];
  return [(data as Record<string, unknown>)[field]].flat().filter(isValue).map(String);
}

/** The number that a value spells, or NaN. */
export const numberOf = (value: string) =>
  /^\s*[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?\s*$/i.test(value) ? Number(value) : Number.NaN;

export function meets(condition: Condition, value: string): boolean {
  if ("oneOf" in condition) return condition.oneOf.includes(value);
  const { min, max, isNumeric } = condition;
  const own = isNumeric ? numberOf(value) : value;
  return (min === undefined || own >= min) && (max === undefined || own <= max);
}
