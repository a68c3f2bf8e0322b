import { tokenize } from "@samesense/tokenizer";
import { expect, it } from "vitest";
import { findValues, valuesMatch } from "../index.js";

const valuesOf = (text) => findValues(text, tokenize(text, { phrases: false }));

it.each([
  ["I have twenty-one cats and two hundred and six bones", "21|206"],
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
  ["Agent 007 won 3-1 in 10-15 minutes", "007|3-1|10|900 second"],
  ["Toner for the KX-200 and the KX200", "kx200|kx200"],
  ["Henry VIII read Part II on World War I and type I diabetes", "8|2|1|1"],
  ["The part I ordered is what I need, said Malcolm X", ""],
  ["The period is ninety (90) days", "7776000 second"],
  ["A third party took a third of it", "3|0.3333333333333333"],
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
  ["1 foot", "12 inches", true],
  ["half", "50%", true],
  ["10 pounds", "10 lbs", true],
  ["£10", "10 lbs", false],
  ["100°C", "100°F", false],
  ["30 days", "1 month", false],
])("matches %s with %s: %s", (a, b, isMatch) => expect(valuesMatch(valuesOf(a)[0], valuesOf(b)[0])).toBe(isMatch));
