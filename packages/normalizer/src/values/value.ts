import type { Span } from "@samesense/core";

/** A `code` is a version, score, id or ambiguous date: it has digits, and only its spelling says what it is. */
export type ValueKind = "number" | "percent" | "money" | "quantity" | "time" | "date" | "code";

export interface Value extends Span {
  kind: ValueKind;
  /** The same for equal values, however they are written: "2000 gram", "21:00", "4 march 2026". */
  key: string;
  /** In `unit`. A time's is seconds after midnight, and a date's is YYYYMMDD with 0 for what is not given. */
  magnitude: number | undefined;
  /** The base unit or the currency: "gram", "second", "rupee". */
  unit: string | undefined;
  /** The number as it stands before any unit is converted: the 2 of "2 kg", the "5 lakh" of "₹5 lakh". */
  figure: (Span & { value: number }) | undefined;
  /** Whether `magnitude` was converted from another system of units, so that a writer would have rounded it. */
  isConverted: boolean;
  tokenStart: number;
  tokenEnd: number;
}

/** Rounds away binary error. */
export const rounded = (value: number) => (Number.isInteger(value) ? value : Number(value.toPrecision(12)));

const MAX_ROUNDING = 0.03;

/** Half of the last digit written, as a share of the figure. */
function roundingOf({ figure }: Value): number {
  const decimals = /\.(\d+)/.exec(figure?.text ?? "")?.[1].length ?? 0;
  return figure ? Math.min(MAX_ROUNDING, 0.5 / 10 ** decimals / Math.abs(figure.value)) : 0;
}

/** Whether two values are equal. Across systems of units they need agree only as far as written: "5 miles", "8 km". */
export function valuesMatch(a: Value, b: Value): boolean {
  if (a.key === b.key) return true;
  if (a.magnitude === undefined || b.magnitude === undefined) return false;
  if (a.unit === b.unit) {
    const tolerance = Math.abs(a.magnitude) * Math.max(roundingOf(a), roundingOf(b));
    return a.isConverted !== b.isConverted && Math.abs(a.magnitude - b.magnitude) <= tolerance;
  }
  return isOtherName(a, b) || isOtherName(b, a);
}

/** "Half" is 50%, and "pounds" may be a weight. */
function isOtherName(a: Value, b: Value): boolean {
  if (a.kind === "percent") return b.kind === "number" && rounded(100 * (b.magnitude as number)) === a.magnitude;
  return a.unit === "pound" && /pounds?$/i.test(a.text) && /lbs?\.?$/i.test(b.text) && a.magnitude === b.figure?.value;
}
