import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import * as api from "./index.js";

const { lemmatize, matchKey, normalize } = api;

/** Tokens from `word/TAG` items; a `+` joins two items with no space between. */
function tokensOf(tagged) {
  let end = 0;
  return [...tagged.matchAll(/([ +]?)([^/]+)\/([A-Z]+)/g)].map(([, gap, text, pos]) => {
    const start = gap === " " ? end + 1 : end;
    end = start + text.length;
    return { text, start, end, pos };
  });
}

const cases = (list) => list.split(/,\s+/).map((item) => item.split(/[/>]/));
const anyTag = fc.constantFrom("NOUN", "PROPN", "VERB", "AUX", "ADJ", "ADV", "PRON", "NUM", "PART", "X");
const anyWord = fc.oneof(fc.string({ unit: "binary" }), fc.stringMatching(/^[A-Za-zé' -]{0,9}(s|ed|ing|er|)$/));

it("exports its public API", () => {
  expect(Object.keys(api).sort()).toEqual(
    "findValues isValueCue isValueCueAt lemmatize load matchKey normalize normalizeAt numberValue valuesMatch".split(
      " ",
    ),
  );
});

describe("lemmatize", () => {
  // Model-written and model-labelled.
  const fixture = readFileSync(new URL("fixtures/lemma.jsonl", import.meta.url), "utf8");
  it.each(
    fixture
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  )("$kind: $word", ({ word, pos, lemma }) => {
    expect(lemmatize(word, pos).toLowerCase()).toBe(lemma);
  });

  it.each(
    cases(`were/AUX>be, would/AUX>would, me/PRON>I, an/DET>a, these/DET>this, n’t/PART>not, saw/VERB>see, saw/NOUN>saw,
    leaves/NOUN>leaf, leaves/VERB>leave, rated/VERB>rate, hopped/VERB>hop, dying/VERB>die, building/NOUN>building,
    movies/NOUN>movie, criteria/NOUN>criterion, specimen/NOUN>specimen, news/NOUN>news, brakes/NOUN>brake,
    goods/NOUN>goods, better/ADJ>good, heavier/ADJ>heavy, bitter/ADJ>bitter, tired/ADJ>tired, TICKETS/NOUN>ticket,
    cafés/NOUN>café, URLs/NOUN>URL, gave up/VERB>give up, ice creams/NOUN>ice cream, 200,000/NUM>200000,
    Americans/PROPN>American, Islands/PROPN>Island, James/PROPN>James, Peters/PROPN>Peters,
    Sanders/PROPN>Sanders, sanders/NOUN>sander, Starbucks/PROPN>Starbucks, starbucks/NOUN>starbucks, Myers/NOUN>myers,
    Barclays/PROPN>Barclays, Webhooks/PROPN>Webhook,
    Kurds/PROPN>Kurd, spoonsful/NOUN>spoonful, cupfuls/NOUN>cupful, Ellis/PROPN>Ellis, Manning/PROPN>Manning,
    United States/PROPN>United States, US/PROPN>US, %S/X>%S, constructor/NOUN>constructor, __proto__/X>__proto__`),
  )("%s as %s is %s", (word, pos, lemma) => {
    expect(lemmatize(word, pos)).toBe(lemma);
  });

  it.each(
    cases(`texted/VERB>text, unfollowed/VERB>unfollow, vlogging/VERB>vlog, tokenized/VERB>tokenize,
    upvoted/VERB>upvote, gamified/VERB>gamify, selfies/NOUN>selfie, counterparties/NOUN>counterparty,
    inboxes/NOUN>inbox, coronavirus/NOUN>coronavirus`),
  )("guesses that the new word %s as %s is %s", (word, pos, lemma) => {
    expect(lemmatize(word, pos)).toBe(lemma);
  });

  it.each(
    cases(`children/VERB>child, bought/NOUN>buy, Deleted/PROPN>Delete, Screenshots/PROPN>Screenshot, Higher/PROPN>High,
    cities/ADJ>city, morning/VERB>morning,
    always/NOUN>always, happier/NOUN>happy, was/NOUN>be`),
  )("overrules the tag of %s as %s", (word, pos, lemma) => {
    expect(lemmatize(word, pos)).toBe(lemma);
  });

  it("takes the likeliest reading without a tag", () => {
    expect(["saw", "days", "owner", "us", "this", "London"].map((word) => lemmatize(word))).toEqual([
      "see",
      "day",
      "owner",
      "we",
      "this",
      "London",
    ]);
  });
});

describe("matchKey", () => {
  it.each(
    cases(`Colour>color, organisations>organizations, centred>centered, cancelled>canceled, tokenise>tokenize,
    colour-blind>color-blind, Łódź>lodz, cafe\u0301>cafe, Straße>strasse, ﬁle>file, ＡＢＣ>abc, O’Brien>o'brien,
    co\u00adoperate>cooperate, ice\u00a0 cream>ice cream, İzmir>izmir`),
  )("folds %s to %s", (word, key) => {
    expect(matchKey(word)).toBe(key);
  });

  it.each([
    "four",
    "hour",
    "acre",
    "timbre",
    "promise",
    "surprise",
    "analyses",
    "filled",
    "किताब",
    "й",
    "😀",
    "a.org/colour",
    "",
  ])("leaves %j alone", (word) => {
    expect(matchKey(word)).toBe(word);
  });

  it("gives every Unicode form of a word one key", () => {
    fc.assert(
      fc.property(
        fc.string({ unit: "grapheme" }),
        (word) => matchKey(word.normalize("NFD")) === matchKey(word.normalize("NFC")),
      ),
    );
  });
});

describe("normalize", () => {
  it.each([
    ["I/PRON ca/NOUN+nt/NOUN", "I can not"],
    ["wo/AUX+n't/PART", "will not"],
    ["i/PRON+m/X gon/VERB+na/X", "I be go to"],
    ["She/PRON+'s/AUX never/ADV been/VERB", "she have never be"],
    ["It/PRON+’s/PART late/ADJ", "it be late"],
    ["Ann/PROPN+’s/PART dog/NOUN", "Ann 's dog"],
    ["Let/VERB+'s/PRON go/VERB", "let we go"],
    ["Land/VERB+'s/PRON End/NOUN", "land 's end"],
    ["He/PRON+'d/AUX gone/VERB", "he have go"],
    ["He/PRON+'d/AUX go/VERB", "he would go"],
    ["give/VERB her/PRON the/DET keys/NOUN to/ADP her/PRON car/NOUN", "give she the key to her car"],
    ["9/NUM am/NOUN", "9 a.m."],
    ["Mr./PROPN Waters/PROPN met/VERB Steve/PROPN Jobs/PROPN", "Mr. Waters meet Steve Jobs"],
    ["Print/PROPN Jobs/PROPN", "Print Job"],
    ["9/NUM PM/PROPN", "9 p.m."],
    ["in/ADP CA/AUX", "in ca"],
    ["He/PRON is/AUX reading/NOUN", "he be read"],
    ["a/DET reading/NOUN", "a reading"],
    ["It/PRON is/AUX boring/ADJ", "it be boring"],
    ["revised/ADJ by/ADP us/PRON", "revise by we"],
    ["5/NUM m/NOUN", "5 m"],
    ["to/PART found/VERB", "to found"],
  ])("reads %s", (tagged, lemmas) => {
    expect(
      normalize(tokensOf(tagged))
        .map(({ lemma }) => lemma)
        .join(" "),
    ).toBe(lemmas);
  });

  it("keeps other fields, and leaves its input alone", () => {
    const token = Object.freeze({ text: "Colours", start: 3, end: 10, pos: "NOUN", isStopWord: false, key: "old" });
    expect(normalize([token])).toStrictEqual([{ ...token, lemma: "colour", key: "color" }]);
  });

  it("gives values to numbers only", () => {
    const tokens = tokensOf("two thousand/NUM 0/NUM 3rd/ADJ second/ADJ second/NOUN one/PRON dog/NOUN");
    expect(normalize(tokens).map(({ value }) => value)).toEqual([2000, 0, 3, 2, undefined, undefined, undefined]);
  });

  it.each([
    ["a/DET second/ADJ ./PUNCT", undefined],
    ["5/NUM second/ADJ delay/NOUN", undefined],
    ["a/DET second/ADJ chance/NOUN", 2],
  ])("tells the ordinal from the unit of time in %s", (tagged, value) => {
    expect(normalize(tokensOf(tagged))[1].value).toBe(value);
  });

  it("agrees with lemmatize and matchKey, whatever came before", () => {
    fc.assert(
      fc.property(anyWord, anyTag, anyTag, (text, earlierPos, pos) => {
        fc.pre(text.length > 3);
        normalize([{ text, start: 0, end: text.length, pos: earlierPos }]);
        const [{ lemma, key }] = normalize([{ text, start: 0, end: text.length, pos }]);
        expect([lemma, key]).toEqual([lemmatize(text, pos), matchKey(lemma)]);
        expect(lemma).not.toBe("");
      }),
      { numRuns: 3000 },
    );
  });

  it.each(["a", "é", "1", "1,", "one ", "colour-", "\u0301\u0323"])("copes with a very long run of %j", (unit) => {
    const text = unit.repeat(200_000);
    expect(normalize([{ text, start: 0, end: text.length, pos: "NOUN" }])[0].lemma).toBe(text);
  });
});

it.each([
  () => normalize("some text"),
  () => normalize(["word"]),
  () => normalize([null]),
  () => normalize([{ text: "dogs", start: 0, end: 4 }]),
  () => normalize([{ text: "her", start: 0, end: 3, pos: "PRON" }, { text: 7 }]),
  () => lemmatize("dogs", "NNS"),
  () => lemmatize(undefined),
  () => matchKey(7),
  () => api.numberValue(7),
])("refuses bad input %#", (call) => {
  expect(call).toThrow(expect.objectContaining({ code: "INVALID_INPUT" }));
});
