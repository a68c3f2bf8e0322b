import { tokenize } from "@samesense/tokenizer";
import fc from "fast-check";
import { expect, it } from "vitest";
import { findValues, valuesMatch } from "../index.js";

const valuesOf = (text) => findValues(text, tokenize(text, { phrases: false }));

it.each([
  ["I have twenty-one cats and two hundred and six bones", "21|206"],
  ["three thousand five hundred files", "3500"],
  ["between two hundred and three hundred people", "200|300"],
  ["It costs ₹5 lakh, or $6.2m, or 15 dollars, or 40 cents", "500000 rupee|6200000 dollar|15 dollar|0.4 dollar"],
  ["Mix 2 kg, 250ml, 25cl and half a litre", "2000 gram|250 milliliter|250 milliliter|500 milliliter"],
  ["A 100 Mb line and a 100 MB file", "100000000 bit|100000000 byte"],
  ["Wait half an hour, then 1.5 hours, in a 30-day trial", "1800 second|5400 second|2592000 second"],
  ["It is done in an hour, at $5 an hour", "3600 second|5 dollar"],
  ["Take it twice a day, or two times, or once a week", "2 time|2 time|1 time"],
  ["Once he left, she came at once.", ""],
  ["It rose 12% to 40 per cent", "12 percent|40 percent"],
  ["Heat to 100°C or 212 degrees Fahrenheit", "100 celsius|100 celsius"],
  ["Store at -18 degrees", "-18 degree"],
  ["Open at 8 am, 8:00 AM, 9pm, 21:00, noon or half past six in the evening", "8:00|8:00|21:00|21:00|12:00|18:30"],
  [
    "Due March 4, 2026, 4th of March 2026, 2026-03-04 or 25/12/2026",
    "4 march 2026|4 march 2026|4 march 2026|25 december 2026",
  ],
  ["In May 1990 these 2 may fail", "may 1990|2"],
  ["Sent on 03/04/2025", "03/04/2025"],
  ["Version 2.10 of Python 3.10 follows v2.1 and 2.10.4", "2.10|3.10|2.1|2.10.4"],
  ["The mean is 2.50", "2.5"],
  ["Agent 007 won 3-1 in 10-15 minutes", "007|3-1|600 second|900 second"],
  ["Toner for the KX-200 and the KX200", "kx200|kx200"],
  ["Henry VIII read Part II on World War I and type I diabetes", "8|2|1|1"],
  ["The part I ordered is what I need, said Malcolm X", ""],
  ["The period is ninety (90) days", "7776000 second"],
  ["A third party took a third of it", "3|0.3333333333333333"],
  [
    "It took 2 hours 30 minutes, 2h30m, 1h 15m or an hour and a half",
    "9000 second|9000 second|4500 second|5400 second",
  ],
  [`He is 5 ft 10 in, or 5'10", and paid 3 dollars and 50 cents`, "1.778 meter|1.778 meter|3.5 dollar"],
  ["It comes in 2 kg and 500 g bags", "2000 gram|500 gram"],
  ["Expect 5-10 kg, €10–15 and $2 to 3 million", "5000 gram|10000 gram|10 euro|15 euro|2000000 dollar|3000000 dollar"],
  ["It rose in 2019 to 5000 kg, from 500 to 2 million", "2019|5000000 gram|500|2000000"],
  ["It was two thousand dollars for 5 thousand to 6 thousand km", "2000 dollar|5000000 meter|6000000 meter"],
  ["He gave $5 to 10 people", "5 dollar|10"],
  ["Open 9-11 am, 9 to 5 pm and 8:30-10 pm", "9:00|11:00|9:00|17:00|20:30|22:00"],
  ["Come at nine forty-five, at 7 tonight, twenty past four or 0900 hrs", "9:45|19:00|4:20|9:00"],
  ["I need 2 tonight, and five to ten tomorrow", "2|5|10"],
  ["Pay US$40, A$15, CHF 20 or -€4.50", "40 dollar|15 aud|20 franc|-4.5 euro"],
  ["It runs 10 m/s or 5 km an hour, 3 km a day", "36 kph|5 kph|3000 meter"],
  ["Rent 50 m² or 3 hectares for 1.2B people", "50 sqm|30000 sqm|1200000000"],
  ["Logged 04-Mar-2026 at 2026-03-04T10:30:00Z", "4 march 2026|2026-03-04t10:30:00z"],
  ["The other half left at half-time a week ago", "604800 second"],
  ["No one wants this one, so wait a second", ""],
])("reads %s", (text, keys) => {
  const values = valuesOf(text);
  expect(values.map(({ key }) => key).join("|")).toBe(keys);
  for (const span of values.flatMap((value) => [value, value.figure ?? value])) {
    expect(text.slice(span.start, span.end)).toBe(span.text);
  }
});

it.each([
  ["5 miles", "8 km", true],
  ["5 miles", "9 km", false],
  ["2 kg", "2040 g", false],
  ["60 miles per hour", "97 km/h", true],
  ["100 Mbit/s", "12.5 MB/s", true],
  ["5 ft 10 in", "178 cm", true],
  ["A$15", "US$15", false],
  ["1 foot", "12 inches", true],
  ["half", "50%", true],
  ["10 pounds", "10 lbs", true],
  ["£10", "10 lbs", false],
  ["100°C", "100°F", false],
  ["30 days", "1 month", false],
])("matches %s with %s: %s", (a, b, isMatch) => expect(valuesMatch(valuesOf(a)[0], valuesOf(b)[0])).toBe(isMatch));

it("reads any run of figures, units and links into ordered spans", () => {
  const pieces = `5|10|2026|03|1.5|one|half|a|twenty|million|M|$|€|A|-|/|'|"|(|)|,|.|:|T1|kg|ft|in|h|m|pm|to|past|and|at|May|X| | | `;
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...pieces.split("|")), maxLength: 16 }), (text) => {
      let previousEnd = 0;
      for (const value of valuesOf(text)) {
        expect(value.start).toBeGreaterThanOrEqual(previousEnd);
        expect(text.slice(value.start, value.end)).toBe(value.text);
        expect(value.key).not.toMatch(/NaN|undefined|^$/);
        previousEnd = value.end;
      }
    }),
    { numRuns: 3000 },
  );
});

it("refuses what is no list of tokens", () => {
  for (const tokens of ["5 kg", [null], [{}]]) {
    expect(() => findValues("5 kg", tokens)).toThrow(expect.objectContaining({ code: "INVALID_INPUT" }));
  }
});
