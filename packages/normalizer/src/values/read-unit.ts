import { ORDINAL } from "./figures.js";
import type { Figure, Reader } from "./reader.js";
import { isCurrencyUnit, pairedUnitOf, speedUnit, type Unit, unitOf } from "./units.js";

/** A sign or code that may stand before its figure. */
export const isCurrency = (text: string) =>
  text.length <= 3 &&
  /^(?:\p{Sc}|rs\.?|[a-z]{3})$/iu.test(text) &&
  !/^(?:¢|yen)$/i.test(text) &&
  isCurrencyUnit(unitOf(text)?.base);

/** The unit of one word at `index`, or of several: "sq ft", "degrees Celsius". Gives the index after it too. */
function simpleUnitAt(reader: Reader, index: number): [Unit, number] | undefined {
  const text = reader.text(index);
  const next = reader.text(index + 1);
  if (/^(?:°|deg(?:rees?)?)$/i.test(text)) {
    const scale = unitOf(next.length === 1 ? `°${next.toUpperCase()}` : next);
    if (scale?.base === "celsius") return [scale, index + 2];
  }
  const pair = pairedUnitOf(text, next);
  const unit = pair ?? unitOf(text);
  return unit && [unit, index + (pair ? 2 : 1)];
}

/** The same, or a speed: "km/h", "miles per hour", "MB/s". */
export function unitAt(reader: Reader, index: number): [Unit, number] | undefined {
  const found = simpleUnitAt(reader, index);
  if (!found || !/^(?:\/|per|an?)$/.test(reader.lower(found[1]))) return found;
  const per = reader.lower(found[1] + 1);
  const speed = speedUnit(found[0], /^(?:h|hr|hour)$/.test(per) ? 3600 : /^(?:s|sec|second)$/.test(per) ? 1 : 0);
  return speed ? [speed, found[1] + 2] : found;
}

const SHORT_UNITS = new Set(["m", "in", "in.", ...`"”″'’′`]);

/** What is a unit only in some company: the "in" of "5 ft 10 in", the "m" of "1h 15m", and the marks of 5'10". */
function shortUnitAt(reader: Reader, first: number, index: number): Unit | undefined {
  const name = reader.text(index);
  if (!SHORT_UNITS.has(name)) return undefined;
  const before = reader.text(first - 1);
  if (name === "m" && /^(?:\d+h|hrs?|h)$/.test(before)) return unitOf("min");
  if (/^["”″]$/.test(name) && /^['’′]$/.test(before) && /^\d$/.test(reader.text(first - 2))) return unitOf("inch");
  if (/^['’′]$/.test(name) && /^\d\d?$/.test(reader.text(index + 1)) && /^["”″]$/.test(reader.text(index + 2))) {
    return unitOf("ft");
  }
  const isInch = name === "in." || (name === "in" && /^(?:ft\.?|feet|foot)$/.test(before));
  return isInch && reader.pos(index + 1) !== "DET" ? unitOf("inch") : undefined;
}

/** "Half a cup", "30-day", "ninety (90) days". */
export function unitAfter(reader: Reader, first: number, figure: Figure): [Unit, number] | undefined {
  let index = figure.tokenEnd;
  const short = shortUnitAt(reader, first, index);
  if (short) return [short, index + 1];
  if (reader.text(index) === "-" && reader.touches(index)) index++;
  else if (figure.value < 1 && !figure.text.includes("."))
    index = reader.past(reader.past(reader.past(index, "of"), "a"), "an");
  const found = unitAt(reader, index);
  if (!found || (figure.value >= 1 && ORDINAL.test(figure.text))) return undefined;
  // "5 times 3" is a product, and in "2 $5 notes" the sign belongs to what follows.
  const leadsFigure = reader.opensWithDigit(index + 1) && (found[0].base === "time" || isCurrency(reader.text(index)));
  return leadsFigure ? undefined : found;
}
