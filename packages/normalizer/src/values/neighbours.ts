import { numberValue } from "../number-value.js";
import { measure } from "./amounts.js";
import { clockKey } from "./calendar.js";
import { ORDINAL } from "./figures.js";
import type { Reader } from "./reader.js";
import { type Unit, unitOf } from "./units.js";
import { rounded, type Value } from "./value.js";

// What two values in a row say about each other.

/** The unit that an amount was written in. */
function writtenUnit({ unit: base, magnitude, figure, isConverted }: Value): Unit | undefined {
  if (!base || !figure?.value) return undefined;
  if (base === "celsius" && isConverted) return unitOf("°F");
  return { base, factor: (magnitude as number) / figure.value, offset: 0, isConverted };
}

/** "2 hours 30 minutes", "5 ft 10 in" and "3 dollars and 50 cents" are each one amount, with no one figure. */
export function sumOf(reader: Reader, a: Value, b: Value, lastPart: Value): Value | undefined {
  // "2 kg and 500 g bags" are two sizes.
  const takesAnd = a.kind === "money" || a.unit === "second" || a.unit === "month";
  if (a.unit !== b.unit || b.tokenStart !== (takesAnd ? reader.past(a.tokenEnd, "and") : a.tokenEnd)) return undefined;
  const [larger, smaller] = [writtenUnit(lastPart), writtenUnit(b)];
  if (!larger || !smaller || smaller.factor > larger.factor / 2 || a.isConverted !== b.isConverted) return undefined;
  const [whole, rest] = [a.magnitude as number, b.magnitude as number];
  if (whole < 0 || rest < 0 || rest >= larger.factor || !Number.isInteger(lastPart.figure?.value)) return undefined;
  const sum = reader.value(a.kind, a.tokenStart, b.tokenEnd, "");
  return measure(sum, whole + rest, { ...larger, factor: 1 });
}

function isRange(reader: Reader, a: Value, b: Value): boolean {
  const link = b.tokenStart === a.tokenEnd + 1 ? reader.lower(a.tokenEnd) : "";
  return /^(?:-|–|to|or)$/.test(link) || (link === "and" && reader.lower(a.tokenStart - 1) === "between");
}

/** "9-11 am" opens at nine in the morning, and so does "9 to 5 pm". */
function shareHalfOfDay(reader: Reader, a: Value, b: Value): void {
  const [, hour, minutes = 0] = /^(0?[1-9]|1[0-2])(?::(\d\d))?$/.exec(a.text) ?? [];
  if (!hour || !/m\.?$/i.test(b.text) || /^(?:on|of|the|no\.?|room)$/.test(reader.lower(a.tokenStart - 1))) return;
  const morning = 3600 * (Number(hour) % 12) + 60 * Number(minutes);
  const seconds =
    morning + 43_200 < (b.magnitude as number) || morning >= (b.magnitude as number) ? morning + 43_200 : morning;
  Object.assign(a, { kind: "time", key: clockKey(seconds), magnitude: seconds, figure: undefined });
}

/** Gives each end of a range the unit and scale that only the other states: "5-10 kg", "$2 to 3 million". */
export function shareAcrossRange(reader: Reader, a: Value, b: Value): void {
  if (!isRange(reader, a, b)) return;
  if (b.kind === "time" && (a.kind === "number" || a.kind === "time")) shareHalfOfDay(reader, a, b);
  if (!a.figure || !b.figure || ORDINAL.test(a.text) || (a.unit && a.kind !== "money")) return;
  const scaleWord = /(?<=[\d ])[a-z]+$/i.exec(b.figure.text)?.[0];
  const scale = (scaleWord && numberValue(`1 ${scaleWord}`)) || 1;
  const isScaled = scale >= 100 && a.figure.value * scale < b.figure.value && !/[\d ][a-z]+$/i.test(a.figure.text);
  const low = rounded(a.figure.value * (isScaled ? scale : 1));
  const unit = writtenUnit(a) ?? writtenUnit(b);
  // "Rose in 2019 to 5000 kg" holds no range.
  const isYear = /^(?:19|20)\d\d$/.test(a.text) && /^(?:in|of|since|by)$/.test(reader.lower(a.tokenStart - 1));
  if (low >= b.figure.value || isYear) return;
  measure(a, low, unit);
  // "Gave $5 to 10 people" holds none either.
  if (!b.unit && (isScaled || reader.pos(b.tokenEnd) !== "NOUN")) measure(b, b.figure.value, unit);
}
