import { lazy } from "@samesense/core";

export interface Unit {
  base: string;
  factor: number;
  /** Added before `factor` is applied. */
  offset: number;
  isConverted: boolean;
}

// A line is a base unit, then `factor names`. A "~" marks another system of units. Plurals in "s" are implied,
// and "_" joins two words.
const UNITS = `
gram: 1 g gram gramme gm, 1e3 kg kilogram kilo, 1e-3 mg milligram, 1e-6 mcg µg μg microgram, 1e6 tonne metric_ton, ~453.59237 lb, ~28.349523125 oz ounce
meter: 1 m meter metre, 1e3 km kilometer kilometre, 1e-2 cm centimeter centimetre, 1e-3 mm millimeter millimetre, 1e-9 nm nanometer nanometre, ~1609.344 mi mile, ~0.9144 yd yard, ~0.3048 ft foot feet, ~0.0254 inch inches
sqm: 1 m² m2 sqm sq_m square_meter square_metre, 1e6 km² km2 sq_km square_kilometer square_kilometre, 1e4 hectare ha, ~0.09290304 ft² sqft sq_ft sq_feet square_foot square_feet, ~4046.8564224 acre, ~2589988.110336 sq_mi sq_mile square_mile
milliliter: 1 ml mL milliliter millilitre cc, 10 cl centiliter centilitre, 100 dl, 1e3 l L liter litre ltr
gallon: 1 gallon gal, 0.25 quart qt, 0.125 pint
floz: 1 fl_oz fluid_ounce
second: 1 sec second, 1e-3 ms millisecond, 60 min minute, 3600 h hr hour, 86400 day, 604800 wk week, 1209600 fortnight
month: 1 month mos, 12 yr year, 120 decade
byte: 1 byte, 1e3 KB kB kb kilobyte, 1e6 MB mb megabyte, 1e9 GB gb gigabyte, 1e12 TB tb terabyte, 1024 KiB, 1048576 MiB, 1073741824 GiB
bit: 1 bit, 1e3 Kb kbit kilobit, 1e6 Mb Mbit megabit, 1e9 Gb Gbit gigabit
bps: 1 bps, 1e3 kbps Kbps, 1e6 Mbps mbps, 1e9 Gbps gbps, 8e6 MBps
watt: 1 W w watt, 1e-3 mW milliwatt, 1e3 kW kw kilowatt, 1e6 MW megawatt, 1e9 GW gigawatt
kwh: 1 kWh kwh, 1e-3 Wh, 1e3 MWh
volt: 1 V v volt, 1e-3 mV millivolt, 1e3 kV kilovolt
ampere: 1 amp ampere, 1e-3 mA milliamp
mah: 1 mAh mah, 1e3 Ah
kcal: 1 kcal calorie kilocalorie
hertz: 1 Hz hz hertz, 1e3 kHz khz kilohertz, 1e6 MHz mhz megahertz, 1e9 GHz ghz gigahertz
kph: 1 kph kmph, ~1.609344 mph
celsius: 1 °C ℃ celsius centigrade
degree: 1 ° degree deg
teaspoon: 1 tsp teaspoon, 3 tbsp tablespoon
time: 1 time
percent: 1 % percent pct per_cent
point: 1 percentage_point, 0.01 basis_point
dollar: 1 $ US$ usd dollar buck us_dollar, 0.01 ¢ cent
euro: 1 € eur euro
pound: 1 £ gbp pound quid pounds_sterling, 0.01 pence
rupee: 1 ₹ rs inr rupee, 0.01 paise paisa
yen: 1 ¥ jpy yen
yuan: 1 cny rmb yuan
franc: 1 chf franc swiss_franc
aud: 1 aud A$ AU$ australian_dollar
cad: 1 cad C$ CA$ canadian_dollar
nzd: 1 nzd NZ$
sgd: 1 sgd S$ singapore_dollar
hkd: 1 hkd HK$`;

export const isCurrencyUnit = (base = "") =>
  /^(?:dollar|euro|pound|rupee|yen|yuan|franc|aud|cad|nzd|sgd|hkd)$/.test(base);

const units = lazy(() => {
  const table = new Map<string, Unit>();
  for (const line of UNITS.trim().split("\n")) {
    const [base, entries] = line.split(": ");
    for (const [factor, ...names] of entries.split(", ").map((entry) => entry.split(" "))) {
      const unit = { base, factor: Number(factor.replace("~", "")), offset: 0, isConverted: factor[0] === "~" };
      for (const name of names) table.set(name, unit);
    }
  }
  const fahrenheit = { base: "celsius", factor: 5 / 9, offset: -32, isConverted: true };
  for (const name of ["°F", "℉", "fahrenheit"]) table.set(name, fahrenheit);
  return table;
});

/** Case tells "Mb" from "MB" and "5g" from "5G". It is passed over where it tells nothing: "KG", "Miles". */
export function unitOf(name: string): Unit | undefined {
  const exact = units().get(name);
  if (exact || name.length < 2) return exact;
  const folded = withoutEnding(name.toLowerCase(), ".");
  const isPlural = folded.length > 2 && folded.endsWith("s");
  return (
    (folded === name ? undefined : units().get(folded)) ?? (isPlural ? units().get(folded.slice(0, -1)) : undefined)
  );
}

const withoutEnding = (word: string, ending: string) => (word.endsWith(ending) ? word.slice(0, -1) : word);
const pairOpeners = lazy(() => new Set(UNITS.match(/[a-z]+(?=_)/g)));

/** A unit of two words: "sq. ft", "metric tons". */
export function pairedUnitOf(first: string, second: string): Unit | undefined {
  const opener = withoutEnding(first, ".").toLowerCase();
  return pairOpeners().has(opener) ? unitOf(`${opener}_${second}`) : undefined;
}

/** So much of `unit` in so many seconds, where that is a speed that has a name. */
export function speedUnit(unit: Unit, seconds: number): Unit | undefined {
  if (seconds === 0) return undefined;
  if (unit.base === "meter") return { ...unit, base: "kph", factor: (3.6 * unit.factor) / seconds };
  const isRate = seconds === 1 && (unit.base === "bit" || unit.base === "byte");
  return isRate ? { ...unit, base: "bps", factor: unit.factor * (unit.base === "byte" ? 8 : 1) } : undefined;
}
