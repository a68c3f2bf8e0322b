import { describeValue, SamesenseError } from "@samesense/core";
import { type Condition, fieldValues, numberOf } from "@samesense/search";
import { digest } from "./digest.node.js";
import { sortable } from "./documents.js";

/*
 * All of a record's fields share one keyword field, so that the user's names stay out of the mapping. A term is a
 * digest of the field's name, a letter, and the value in a form that sorts: "s" as a string, and "n" as a number.
 */

/** Lucene refuses a range whose bounds come near 1,000 bytes. */
const MAX_SORTED_LENGTH = 200;

const prefixOf = (field: string, kind: "s" | "n") => digest(field).slice(0, 12) + kind;

/** A longer value is cut, which no shorter bound can tell, and its digest keeps it apart from others. */
const stringForm = (value: string) =>
  value.length > MAX_SORTED_LENGTH ? sortable(value.slice(0, MAX_SORTED_LENGTH + 1)) + digest(value) : sortable(value);

/** A double's bits sort as it does, once the sign is flipped, and all the rest too if it is negative. */
function numberForm(value: number): string {
  const bytes = Buffer.alloc(8);
  bytes.writeDoubleBE(value + 0);
  const bits = bytes.readBigUInt64BE();
  return (value < 0 ? BigInt.asUintN(64, ~bits) : bits | (1n << 63n)).toString(16).padStart(16, "0");
}

/** What filters find a record by. */
export function valueTermsOf(data: unknown): string[] {
  const fields = typeof data === "object" && data !== null ? Object.keys(data) : [];
  return fields.flatMap((field) => {
    const values = [...new Set(fieldValues(data, field))];
    const numbers = values.map(numberOf).filter((number) => !Number.isNaN(number));
    const [ofString, ofNumber] = [prefixOf(field, "s"), prefixOf(field, "n")];
    return [
      ...values.map((each) => ofString + stringForm(each)),
      ...numbers.map((each) => ofNumber + numberForm(each)),
    ];
  });
}

function boundForm(bound: string | number, field: string): string {
  if (typeof bound === "number") return numberForm(bound);
  if (bound.length <= MAX_SORTED_LENGTH) return stringForm(bound);
  const message = `A bound of the filter on ${describeValue(field)} has ${bound.length} characters, and OpenSearch's limit is ${MAX_SORTED_LENGTH}.`;
  throw new SamesenseError("INVALID_OPTION", message);
}

/** Above the first character of any form. */
const LAST_CHARACTER = "\u{10ffff}";

export function clauseOf(condition: Condition): object {
  const { field } = condition;
  if ("oneOf" in condition) {
    const prefix = prefixOf(field, "s");
    return { terms: { values: condition.oneOf.map((value) => prefix + stringForm(value)) } };
  }
  const { min, max, isNumeric } = condition;
  const prefix = prefixOf(field, isNumeric ? "n" : "s");
  const gte = prefix + (min === undefined ? "" : boundForm(min, field));
  const lte = prefix + (max === undefined ? LAST_CHARACTER : boundForm(max, field));
  return { range: { values: { gte, lte } } };
}
