import { readFileSync } from "node:fs";
import { tokenize, tokenizeSentences } from "@samesense/tokenizer";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as ner from "./index.js";
import { openModel } from "./model.js";

const { findEntities, isKnownName, nameGender } = ner;
const list = (entities) => entities.map(({ type, text }) => `${type} ${text}`).join("|");
const found = (text, options) => list(findEntities(text, options));
const fixture = (name) => readFileSync(new URL(name, import.meta.url));
const failure = (code) => expect.objectContaining({ code });

test("exports", () => {
  expect(Object.keys(ner).sort()).toEqual([
    "ENTITY_TYPES",
    "findEntities",
    "findNames",
    "isKnownName",
    "load",
    "modelChecksum",
    "nameGender",
  ]);
});

const cases = String(fixture("./fixtures/entities.jsonl"))
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
test.each(cases)("$kind: $text", ({ text, entities }) => expect(found(text)).toBe(list(entities)));

test.each([
  ["Raj goes to school", "PERSON Raj"],
  ["i met sarah and tom in berlin", "PERSON sarah|PERSON tom|LOCATION berlin"],
  ["Nguyễn Văn An studied in Łódź.", "PERSON Nguyễn Văn An|LOCATION Łódź"],
  ["Harrowgate Marine Services Inc. won the bid.", "ORGANIZATION Harrowgate Marine Services Inc."],
  ["April called me in June.", "PERSON April|DATE June"],
  ["Rent is due 3rd, so pay by 2nd.", "DATE 3rd|DATE 2nd"],
  ["need it by 14th pls", "DATE 14th"],
  ["It must ship by 31st or we cancel", "DATE 31st"],
  ["Siemens CFO Dana Reyes resigned.", "ORGANIZATION Siemens|PERSON Dana Reyes"],
  ["im priya from mumbai", "PERSON priya|LOCATION mumbai"],
  ["The refund went through Klarna.", "ORGANIZATION Klarna"],
  ["Kafka is dropping messages under load.", ""],
  ["We read Kafka and Camus in the first term.", "PERSON Kafka|PERSON Camus"],
  ["The nightly Jenkins run deletes the workspace.", ""],
  ["Jenkins from the front desk was very rude to us.", "PERSON Jenkins"],
  ["The shirt has a blue stripe down the side.", ""],
  ["The Reverend Okafor spoke.", "PERSON Okafor"],
  ["Critics of bin Salman spoke.", "PERSON bin Salman"],
  ["Empty the bin Maria left outside.", "PERSON Maria"],
  ["Cyclone Marcia flooded the coast.", ""],
  ["Plz call back", ""],
  ["Grant permissions to a role.", ""],
  ["April was cold.", "DATE April"],
  ["The fee is due by April.", "DATE April"],
  ["Will said he was tired.", "PERSON Will"],
  ["June Carter sang on Friday.", "PERSON June Carter|DATE Friday"],
  ["Kind regards,\r\nHelen Marsh\r\nTom Baxter", "PERSON Helen Marsh|PERSON Tom Baxter"],
  ["Sita gave the keys to Raj.", "PERSON Sita|PERSON Raj"],
  ["He told the story to Leela.", "PERSON Leela"],
  ["I bought flowers for Asha.", "PERSON Asha"],
  ["tell john im late", "PERSON john"],
  ["Ravi played chess with Hari.", "PERSON Ravi|PERSON Hari"],
  ["Ram rode his bicycle to Agra.", "PERSON Ram|LOCATION Agra"],
  ["I'm sure that Parisians like Argentinian food.", ""],
  ["Export Selected Rows To Spreadsheet", ""],
  ["KEEP OUT OF REACH OF CHILDREN", ""],
  ["constructor __proto__ toString", ""],
])("names: %j", (text, expected) => {
  expect(found(text)).toBe(expected);
});

describe.each(
  Object.entries({
    DATE:
      "March 3rd, 2024|Dec. 5|3/4/2025|Monday to Friday|next week|two weeks ago|4-7 June|mid-1990s|Q3 2025|44 BC|" +
      "ten days before 6 April|more than a week after Easter|March 2021 to date|Thursday the ninth|week after next|9/4-9/18|3 coming weeks",
    TIME: "5 p.m.|9am-5pm|17:30 UTC|half past six|noon|seven o'clock|6 in the evening|10 minutes ago|4pm for 45 minutes|an hour before noon",
    MONEY: "Rs. 2.5 lakh|USD 3,000|US$40|€5k|20€|$2-3 million|twenty-five dollars and ten cents|50 paise|Rs.500/-",
    PERCENT: "12 per cent|5-10%|-2.5%|thirty percent|0.5 percentage points",
  }),
)("%s", (type, forms) => {
  test.each(forms.split("|"))("%s", (form) => {
    expect(found(`She wrote ${form} there`)).toBe(`${type} ${form}`);
  });
});

test.each([
  "She weighs 120 pounds.",
  "They march 5 miles, and this may fail.",
  "We sat in the sun.",
  "He ran 2000 tests on port 2020.",
  "Call 555-1999 now.",
  "Add 1/2 cup, in the ratio 3:10.",
  "Wait one second.",
  "Track order 20240312.",
  "It dates from the 5th or 6th dynasty.",
  "He sat 3rd in class.",
  "Get version 1.2.2020",
  "Copied %1$s of %d files",
])("no quantity in %j", (text) => {
  expect(found(text)).toBe("");
});

describe("a user's names", () => {
  const names = { Acme: "PERSON", "Acme Cloud": "ORGANIZATION", Slack: "ORGANIZATION", "May 5": "LOCATION" };

  test.each([
    ["Try ACME  cloud's tools", "ORGANIZATION ACME  cloud"],
    ["Ask Acme about the acmes", "PERSON Acme"],
    ["Use Slack, and cut me some slack", "ORGANIZATION Slack"],
    ["It is on May 5", "LOCATION May 5"],
  ])("%j", (text, expected) => {
    expect(found(text, { names })).toBe(expected);
  });

  test("a change to the object is seen", () => {
    const own = { kettle: "PERSON" };
    const current = () => found("a kettle or a ladle", { names: own });
    expect(current()).toBe("PERSON kettle");
    own.kettle = "LOCATION";
    expect(current()).toBe("LOCATION kettle");
    own.ladle = "PERSON";
    expect(current()).toBe("LOCATION kettle|PERSON ladle");
    delete own.kettle;
    Object.freeze(own);
    expect([current(), current()]).toEqual(["PERSON ladle", "PERSON ladle"]);
  });

  test("addresses and __proto__ are matched as written", () => {
    const own = JSON.parse('{ "shop.com": "ORGANIZATION", "__proto__": "PERSON" }');
    expect(found("shop.com other.com __proto__", { names: own })).toBe(
      "ORGANIZATION shop.com|URL other.com|PERSON __proto__",
    );
  });

  test("a type may be in any case, and a bad entry is named", () => {
    expect(found("a kettle", { names: { kettle: "Organization" } })).toBe("ORGANIZATION kettle");
    expect(() => findEntities("", { names: { kettle: "person", ladle: 7 } })).toThrow(/"ladle".*7/);
  });

  test.each([[["Acme"]], [new Map()], [{ Acme: "COMPANY" }], [{ " ": "PERSON" }]])("%j is refused", (bad) => {
    expect(() => findEntities("", { names: bad })).toThrow(failure("INVALID_OPTION"));
  });
});

test("listed names", () => {
  expect(["Maria", "JOHN SMITH", "table", ""].map(nameGender)).toEqual(["female", "male", undefined, undefined]);
  expect(["Pallavi", "Girish", "Gurpreet"].map(nameGender)).toEqual(["female", "male", undefined]);
  expect(["london", "Priya", "MICROSOFT", "klarna"].filter(isKnownName)).toHaveLength(4);
  expect(["Will", "bill", "French", "January", "the", "zxqv", ""].filter(isKnownName)).toEqual([]);
});

test("bad input and damaged data are refused", () => {
  for (const call of [findEntities, isKnownName, nameGender]) expect(() => call(1)).toThrow(failure("INVALID_INPUT"));
  expect(() => findEntities("", { name: {} })).toThrow(failure("INVALID_OPTION"));
  expect(() => openModel(fixture("../data/names.bin").subarray(0, 4096))).toThrow(failure("CORRUPT_DATA"));
});

const pieces = "Anna|May|Paris|Ltd|of|in|to|5|2020|pm|$|%|.|-|'s|a@b.org|😀|\u0301|\ud83d|\n| | | | ".split("|");
const texts = fc.oneof(fc.string({ unit: fc.constantFrom(...pieces), maxLength: 30 }), fc.string({ unit: "binary" }));

test("spans slice the input, in order and apart", () => {
  fc.assert(
    fc.property(texts, fc.constantFrom(undefined, { "of Paris": "PERSON" }), (text, names) => {
      let previousEnd = 0;
      for (const entity of findEntities(text, { names })) {
        expect(entity.start).toBeGreaterThanOrEqual(previousEnd);
        expect(entity.end).toBeGreaterThan(entity.start);
        expect(text.slice(entity.start, entity.end)).toBe(entity.text);
        previousEnd = entity.end;
      }
    }),
    { numRuns: 2000 },
  );
});

describe("the tokenizer's tokens", () => {
  const options = { phrases: false };

  test("give the same entities", () => {
    const odd =
      "U.S.|AT&T|Dr.|didn't|im|5kg|9pm|re-|Anna|Oslo|’s|3/4/2025|:)|...|%s|<b>|a.pdf|-|.5|#|May|\n|, | | ".split("|");
    const mixed = fc.oneof(texts, fc.string({ unit: fc.constantFrom(...odd), maxLength: 12 }));
    fc.assert(
      fc.property(mixed, (text) => {
        expect(findEntities(text, { tokens: tokenize(text, options) })).toEqual(findEntities(text));
      }),
      { numRuns: 2000 },
    );
  });

  test("may be those of one sentence", () => {
    const text = "Anna lives in Oslo. Pedro Alves didn't fly to the U.S. on Friday.";
    expect(ner.findNames(text, { tokens: tokenizeSentences(text, options)[1] })).toEqual([
      { text: "Pedro Alves", start: 20, end: 31, type: "PERSON" },
      { text: "U.S.", start: 50, end: 54, type: "LOCATION" },
    ]);
  });

  test.each([["Oslo"], [[null]], [tokenize("Another text")], [tokenize("In Oslo").toReversed()]])(
    "%j is refused",
    (tokens) => expect(() => findEntities("In Oslo", { tokens })).toThrow(failure("INVALID_OPTION")),
  );
});

test("results do not depend on earlier calls", () => {
  const sample = fc.sample(texts, 300);
  const before = sample.map((text) => found(text));
  findEntities(Array.from({ length: 30_000 }, (_, i) => `${i}.5`).join(" "));
  expect(sample.toReversed().map((text) => found(text))).toEqual(before.toReversed());
});

test.each(["a", "A. ", "12,3", "one ", "Anna ", "Abc. ", "\n"])(
  "a long run of %j leaves what follows intact",
  (shape) => {
    expect(findEntities(`${shape.repeat(30_000 / shape.length)}; it cost $5`).at(-1).text).toBe("$5");
  },
);
