import { assertText, describeValue, rule, SamesenseError } from "@samesense/core";
import type { SearchRecord } from "./types.js";

/** The longest text of one record, in UTF-16 units. */
export const MAX_RECORD_CHARACTERS = 10_000_000;

export const RECORD_FORMATS = ["text", "markdown", "html"] as const;

const invalid = (message: string, cause?: unknown) => new SamesenseError("INVALID_INPUT", message, { cause });

/** Throws `INVALID_INPUT` or `INPUT_TOO_LARGE`, calling the record `name`, unless it can be stored without loss. */
export function assertRecord(record: unknown, name = "record"): asserts record is SearchRecord {
  if (!rule.object.accepts(record)) {
    throw invalid(`${name} must be an object with an id and a text, but is ${describeValue(record)}.`);
  }
  const { id, text, data, format } = record as SearchRecord;
  assertText(id, `${name}.id`);
  if (id === "") throw invalid(`${name}.id is empty. Give each record an id of its own.`);
  assertText(text, `${name}.text`, MAX_RECORD_CHARACTERS);
  if (format !== undefined && !RECORD_FORMATS.includes(format)) {
    throw invalid(`${name}.format must be ${rule.oneOf(RECORD_FORMATS).expected}, but is ${describeValue(format)}.`);
  }
  if (data === undefined) return;
  try {
    JSON.stringify(data, refuseLossyValue);
  } catch (error) {
    throw invalid(`${name}.data must be plain JSON. ${(error as Error).message.split("\n")[0]}`, error);
  }
}

/** `JSON.stringify` alone would turn a Map into `{}`, a Date into a string and NaN into null. */
function refuseLossyValue(this: Record<string, unknown>, key: string, converted: unknown): unknown {
  const value = this[key];
  const type = Object.prototype.toString.call(value).slice("[object ".length, -1);
  const isLeftOut = value === undefined && !Array.isArray(this);
  const isKept = type === "Number" ? Number.isFinite(value) : JSON_TYPES.includes(type) && converted === value;
  if (isLeftOut || isKept) return value;
  const found =
    typeof value === "object" || typeof value === "bigint" ? `a value of type ${type}` : describeValue(value);
  throw new TypeError(`It holds ${found}${key && ` at ${describeValue(key)}`}; convert that first.`);
}

const JSON_TYPES = ["Null", "Boolean", "String", "Array", "Object"];

/** The fields that are kept, and no others. */
export function recordOf<Data>({ id, text, data, format }: SearchRecord<Data>): SearchRecord<Data> {
  const record: SearchRecord<Data> = data === undefined ? { id, text } : { id, text, data };
  if (format !== undefined) record.format = format;
  return record;
}

/** Checks every record before any is used, so that a bad one changes nothing. */
export function checkedRecords<Data>(records: Iterable<SearchRecord<Data>>): SearchRecord<Data>[] {
  if (typeof records !== "object" || typeof records?.[Symbol.iterator] !== "function") {
    throw invalid(`records must be an array or other iterable of records, but is ${describeValue(records)}.`);
  }
  return Array.from(records, (record, index) => {
    assertRecord(record, `records[${index}]`);
    return record;
  });
}

/** By UTF-16 unit, so that the order is the same in every locale. */
export const compareIds = (a: string, b: string) => (a < b ? -1 : Number(a > b));
