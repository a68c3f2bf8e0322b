import type { Filter, SearchRecord } from "@samesense/search";
import { InvalidArgumentError } from "commander";
import { usageError } from "./flags.js";

/** Bounds start as numbers and dates do, so "wait..." and "../docs" are values. */
const RANGE = /^([-+]?\d.*?)?\.\.([-+]?\d.*)?$/;
const NUMBER = /^[-+]?\d+(?:\.\d+)?$/;

function rangeOf(value: string) {
  const [, min, max] = RANGE.exec(value) ?? [];
  if (min === undefined && max === undefined) return undefined;
  const isNumeric = [min, max].every((bound) => bound === undefined || NUMBER.test(bound));
  const range = isNumeric ? { min: min ? Number(min) : undefined, max: max ? Number(max) : undefined } : { min, max };
  if (range.min !== undefined && range.max !== undefined && range.min > range.max)
    throw new InvalidArgumentError("The lower end of a range comes first.");
  return range;
}

/** Parses `--filter FIELD=VALUE` or `FIELD=MIN..MAX`. A field that is repeated may have any of its values. */
export function filterCondition(argument: string, earlier: Filter = {}): Filter {
  const [, field, value] = /^([^=]*[^=<>!])=(.*)$/s.exec(argument) ?? [];
  if (field === undefined) throw new InvalidArgumentError("Write it as team=billing, price=10..20 or price=10..");
  const range = rangeOf(value);
  const before = Object.hasOwn(earlier, field) ? earlier[field] : [];
  if (!Array.isArray(before) || (range && before.length > 0))
    throw new InvalidArgumentError("A field takes either values or one range.");
  return { ...earlier, [field]: range ?? [...before, value] };
}

/** A misspelt field would otherwise look like a search that found nothing. */
export function assertFieldsExist(filter: Filter, records: Iterable<SearchRecord>): void {
  const fields = new Set<string>();
  const firstUnknown = () => Object.keys(filter).find((field) => !fields.has(field));
  for (const { data } of records) {
    if (typeof data === "object") for (const field of Object.keys(data ?? {})) fields.add(field);
    if (firstUnknown() === undefined) return;
  }
  const known = fields.size > 0 ? `Use one of: ${[...fields].slice(0, 30).join(", ")}` : "They have only ids and texts";
  throw usageError(`No record has the field "${firstUnknown()}" to filter on. ${known}.`);
}
