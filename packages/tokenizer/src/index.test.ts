import fc from "fast-check";
import { expect, test } from "vitest";
import * as tokenizer from "./index.js";

const { contentWords, load, STOP_WORDS, tokenize } = tokenizer;
const cut = (text, options?) =>
  tokenize(text, options)
    .map((token) => token.text)
    .join("|");

test("exports", async () => {
  expect(Object.keys(tokenizer).sort()).toEqual([
    "STOP_WORDS",
    "contentWords",
    "load",
    "loadTagger",
    "modelChecksum",
    "tagSentences",
    "tokenize",
    "tokenizeSentences",
  ]);
  await expect(load()).resolves.toBeUndefined();
});

test.each([
  ["I can't, won’t and shouldn't've", "I|ca|n't|,|wo|n’t|and|should|n't|'ve"],
  ["i cant, didnt and cannot; im gonna", "i|ca|nt|,|did|nt|and|can|not|;|i|m|gon|na"],
  ["As is his wont, we were well", "As|is|his|wont|,|we|were|well"],
  ["Its a pity its tail hurts", "It|s|a|pity|its|tail|hurts"],
  ["Earth's girls' U.S.'s %s's İzmir's", "Earth|'s|girls|'|U.S.|'s|%s|'s|İzmir|'s"],
  ["Dr. J. Rao, Ph.D., e.g. in the U.S.", "Dr.|J.|Rao|,|Ph.D.|,|e.g.|in|the|U.S."],
  ["I ate a fig. See fig. 2.", "I|ate|a|fig|.|See|fig.|2|."],
  ["Edit my-notes.tar.gz, .gitignore and Node.js.", "Edit|my-notes.tar.gz|,|.gitignore|and|Node.js|."],
  ["It rained.We left...why?!", "It|rained|.|We|left|...|why|?!"],
  ["5kg at 10:30am on 1/2/2020, -5 or 3-4", "5|kg|at|10:30|am|on|1/2/2020|,|-5|or|3|-|4"],
  ["a well-known e-mail from AT&T in C++ :)", "a|well|-|known|e-mail|from|AT&T|in|C++|:)"],
  ["Nguye\u0302\u0303n\u00a0flew\u3000to Łódź 👩🏽‍🚀", "Nguye\u0302\u0303n|flew|to|Łódź|👩🏽‍🚀"],
  [
    "<b>%(name)s</b> {{n}} $(ARG1) a@b.org https://b.org/a.",
    "<b>|%(name)s|</b>|{{n}}|$(ARG1)|a@b.org|https://b.org/a|.",
  ],
  ["constructor __proto__ toString", "constructor|__proto__|toString"],
])("single words: %s", (text, expected) => {
  expect(cut(text, { phrases: false })).toBe(expected);
});

test.each([
  ["She toured the United States of America.", "She|toured|the|United States of America|."],
  ["we ate ice\ncreams in new york", "we|ate|ice\ncreams|in|new york"],
  ["Ice\n\nCream", "Ice|Cream"],
  ["The attorneys general share points of view", "The|attorneys general|share|points of view"],
  ["We close on June 14 for 24 hours", "We|close|on|June|14|for|24|hours"],
  ["He has Parkinson's disease", "He|has|Parkinson's disease"],
  ["A man came in time to go to a white house", "A|man|came|in|time|to|go|to|a|white|house"],
  ["A young man fed a black cat hot dogs", "A|young|man|fed|a|black|cat|hot dogs"],
  ["Log in and turn on the light", "Log in|and|turn on|the|light"],
  ["He sat in the car, walked down the road and gave up", "He|sat|in|the|car|,|walked|down|the|road|and|gave up"],
  ["My mother-in-law is well-known - see 31-33", "My|mother-in-law|is|well-known|-|see|31|-|33"],
  [
    "twenty-five, two thousand and six, 4 crore, $1.5 million",
    "twenty-five|,|two thousand and six|,|4 crore|,|$|1.5 million",
  ],
  ["between two hundred and three hundred, one two", "between|two hundred|and|three hundred|,|one|two"],
  ["one million two hundred and five thousand", "one million two hundred and five thousand"],
])("phrases: %s", (text, expected) => {
  expect(cut(text)).toBe(expected);
});

test.each([
  ["Save file", "VERB NOUN"],
  ["Open Recent Files", "VERB ADJ NOUN"],
  ["Delete %d <b>files</b>?", "VERB X X NOUN X PUNCT"],
  ["ALL TICKETS MUST BE SHOWN", "DET NOUN AUX AUX VERB"],
  ["what causes rain", "PRON VERB NOUN"],
  ["We saw a saw in दिल्ली", "PRON VERB DET NOUN ADP X"],
  ["Wet rocks lined the path", "ADJ NOUN VERB DET NOUN"],
  ["Priya paid two thousand rupees", "PROPN VERB NUM NOUN"],
])("tags: %s", (text, expected) => {
  expect(tokenize(text).map(({ pos }) => pos)).toEqual(expected.split(" "));
});

test("the user's phrases win, in any case and inflected, and a changed list is read again", () => {
  const phrases = ["cream cloud", "Acme Cloud Sync"];
  expect(cut("Buy ice cream clouds in acme cloud sync", { phrases })).toBe("Buy|ice|cream clouds|in|acme cloud sync");
  phrases[0] = "buy ice";
  expect(cut("Buy ice cream clouds", { phrases })).toBe("Buy ice|cream|clouds");
});

test("stop words", () => {
  const content = (text, options?) => contentWords(tokenize(text, options)).map((token) => token.text);
  expect(content("The US cant recycle a <b>can</b>, 5%!")).toEqual(["US", "recycle", "can", "5", "%"]);
  expect(content("The dog don't bite", { stopWords: ["DOG", "don’t"] })).toEqual(["The", "bite"]);
  expect(content("The dog bites", { stopWords: [...STOP_WORDS, "dog"] })).toEqual(["bites"]);
});

const unit = fc.constantFrom(
  ..."aA1 .,-'’:@%<>\n😀İ\u0301\ufeff",
  ...["n't", "'s", "ice ", "cream", "two ", "hundred ", "turn ", "on ", "U.S", ".txt", "<b>", "%s", "\ud83d", "kg"],
);
const anyText = fc.oneof(fc.string({ unit, maxLength: 40, size: "max" }), fc.string({ unit: "binary" }));

test.each([[true], [false], [["a a", "cream two", ""]]])(
  "tokens slice and cover the text, with phrases %j",
  (phrases) => {
    fc.assert(
      fc.property(anyText, (text) => {
        let covered = 0;
        for (const { start, end, text: token } of tokenize(text, { phrases })) {
          expect([text.slice(covered, start).trim(), start >= covered && end > start]).toEqual(["", true]);
          expect(token).toBe(text.slice(start, end));
          covered = end;
        }
        expect(text.slice(covered).trim()).toBe("");
      }),
      { numRuns: 1000 },
    );
  },
);

test("results do not depend on earlier calls, even when every cached word is replaced", () => {
  const text = "Earth's orbit amazed Acme L.P.. Next came ice creams.";
  const first = tokenize(text);
  tokenize(
    Array.from(
      { length: 150_000 },
      (_, i) => `zq${i.toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[digit])}${i % 4 ? "" : 1}`,
    ).join(" "),
    { phrases: false },
  );
  tokenize("Acme L.P");
  expect(tokenize(text)).toEqual(first);
}, 30_000);

test("a very long word is one token", () => {
  expect(tokenize("a".repeat(300_000))).toHaveLength(1);
});

test("bad input", () => {
  expect(tokenize("")).toEqual([]);
  expect(() => tokenize(5)).toThrow(expect.objectContaining({ code: "INVALID_INPUT" }));
  expect(() => contentWords("a")).toThrow(expect.objectContaining({ code: "INVALID_INPUT" }));
  expect(() => tokenize("a", { phrase: true })).toThrow(expect.objectContaining({ code: "INVALID_OPTION" }));
});
