import fc from "fast-check";
import { expect, it } from "vitest";
import { numberValue } from "./index.js";

it.each(
  Object.entries({
    "-5": -5,
    "−0.5": -0.5,
    ".25": 0.25,
    "1e5": 1e5,
    "1/2": 0.5,
    "1 1/2": 1.5,
    "5/16": 0.3125,
    "3/2": 1.5,
    "1½": 1.5,
    "３０": 30,
    "१२": 12,
    "3rd": 3,
    "1,000th": 1000,
    "5k": 5000,
    "4 crore": 4e7,
    "2.5 lakhs": 250_000,
    "1.1 million": 1_100_000,
    Third: 3,
    "Twenty-Five": 25,
    "twenty-third": 23,
    "one hundred and first": 101,
    "a hundred": 100,
    "two dozen": 24,
    "twelve hundred": 1200,
    "two lakh fifty thousand": 250_000,
    "one thousand, two hundred": 1200,
    "two-thirds": 2 / 3,
    "three quarters": 0.75,
    "two and a half": 2.5,
    "half a million": 500_000,
    "three point one four": 3.14,
    "minus three": -3,
    "nineteen eighty four": 1984,
  }),
)("reads %s as %d", (text, value) => {
  expect(numberValue(text)).toBe(value);
});

it.each([
  "",
  " ",
  "-",
  "a",
  "and",
  "point",
  "dog",
  "constructor",
  "two constructor",
  "NaN",
  "Infinity",
  "1e999",
  "0x10",
  "2.10.4",
  "1,5",
  "12,34",
  "5-10",
  "9/11",
  "24/7",
  "50/50",
  "2019/20",
  "03/10",
  "3 4",
  "1/0",
  "12/25/2020",
  "10²",
  "one two",
  "ten thirty",
  "one second",
  "thousand and",
  "second million",
  "two million three million",
  "12345678901234567890",
])("finds no value in %j", (text) => {
  expect(numberValue(text)).toBeUndefined();
});

const SMALL = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen`.split(/\s+/);
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const WESTERN = { billion: 1e9, million: 1e6, thousand: 1e3, hundred: 100 };
const INDIAN = { crore: 1e7, lakh: 1e5, thousand: 1e3, hundred: 100 };

function spell(n, scales) {
  if (n < 20) return SMALL[n];
  if (n < 100) return TENS[Math.floor(n / 10) - 2] + (n % 10 ? `-${SMALL[n % 10]}` : "");
  const [name, scale] = Object.entries(scales).find(([, value]) => value <= n);
  const rest = n % scale;
  return `${spell(Math.floor(n / scale), scales)} ${name}${rest ? `${rest < 100 ? " and" : ""} ${spell(rest, scales)}` : ""}`;
}

it("reads any whole number, in words or digits, in the Western or Indian style", () => {
  fc.assert(
    fc.property(fc.oneof(fc.nat(2000), fc.integer({ min: 0, max: 999_999_999_999 })), (n) => {
      const texts = [spell(n, WESTERN), spell(n, INDIAN), n.toLocaleString("en-US"), n.toLocaleString("en-IN")];
      expect(texts.map(numberValue)).toEqual([n, n, n, n]);
    }),
    { numRuns: 2000 },
  );
});

it("gives a finite number or nothing for any run of number words", () => {
  const word = fc.constantFrom(
    ...`a and of point half quarter one twenty third thirds hundred million k 2 1/2 - ,`.split(" "),
  );
  fc.assert(
    fc.property(fc.array(word, { maxLength: 6 }), (words) => Number.isFinite(numberValue(words.join(" ")) ?? 0)),
    { numRuns: 5000 },
  );
});
