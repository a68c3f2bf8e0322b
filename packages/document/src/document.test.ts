import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { analyze } from "./index.js";

const keysOf = (text, options?) =>
  analyze(text, options)
    .words.filter(({ isFrame }) => !isFrame)
    .map(({ key }) => key)
    .join("|");

describe("words", () => {
  it.each([
    ["She paid ₹5 lakh for two hundred chairs.", "she|pay|500000 rupee|for|200|chair"],
    ["What is (2 + 3) * 4?", "what|be|(|2|+|3|)|*|4"],
    ["What is 9 - 4, or 9 / 4?", "what|be|9|-|4|or|9|/|4"],
    ["Read pages 10 - 15 and/or 20.", "read|page|10|15|and|or|20"],
    ["Keep x ≥ 3 (if you can).", "keep|X|>=|3|if|you|can"],
    ["Vitamin A is in a carrot 👍🏽", "vitamin|A|be|in|a|carrot|👍"],
    ["His group is AB-, hers is B+.", "his|group|be|ab|-|she|be|B|+"],
    ["The No. 2 engine has no oil.", "the|number|2|engine|have|no|oil"],
    ["It doesn&rsquo;t <b>print</b> in **colour** or _grey_.", "it|do|not|print|in|color|or|gray"],
    ["Use my_file_name and 2*3*4.", "use|my_file_name|and|2|*|3|*|4"],
    ["<p>One</p><script>if (a < b) go()</script><p>List<String></p>", "1|list|<String>"],
    ["(b) The fee is due. 7.2 It is final.", "the|fee|be|due|it|be|final"],
    ["2.5 GB is enough.", "2500000000 byte|be|enough"],
  ])("reads %s", (text, keys) => expect(keysOf(text)).toBe(keys));

  it("hides what is ignored, but not a unit", () => {
    expect(keysOf("Priya Nair paid $5 on 3 May, 2 weeks late.", { ignore: ["name", "number"] })).toBe(
      "<name>|pay|<number>|on|<number>|<number>|week|late",
    );
  });

  it("segments with the user's abbreviations", () => {
    const text = "Ask the Regnl. Manager today.";
    expect(analyze(text).sentences).toHaveLength(2);
    expect(analyze(text, { vocabulary: { abbreviations: { "Regnl.": "regional" } } }).sentences).toHaveLength(1);
  });
});

it("gives compounds whole and in parts", () => {
  const { compounds } = analyze("The Wi-Fi smartwatch KX-200 threw NullPointerException at desk@example.org");
  expect(compounds.map(({ key, parts }) => `${key}: ${parts.join(" ")}`)).toEqual([
    "wifi: wi fi",
    "smartwatch: smart watch",
    "kx200: kx 200",
    "nullpointerexception: null pointer exception",
    "desk@example.org: example.org desk example org",
  ]);
});

it.each([
  ["The buyer shall pay all fees within 30 days.", "modality must, quantifier all, time within"],
  ["It was denser, unless it has cooled.", "tense past, comparison more, tense perfect, condition unless"],
  [
    "Why will they send at least 3 or 4 next week?",
    "tense future, question why, comparison at least, connective or, time next",
  ],
])("reads the small words of %s", (text, expected) => {
  const operators = analyze(text).clauses.flatMap((clause) => clause.operators);
  expect(operators.map(({ kind, meaning }) => `${kind} ${meaning}`).join(", ")).toBe(expected);
});

describe("frame", () => {
  it.each([
    "Hi, the lift is stuck. Thanks!",
    "hey the lift is stuck thanks",
    "Dear Ms Okafor,\n\nI hope you are well. The lift is stuck. Please advise.\n\nKind regards,\nTom Reed\nHead of Sales | Acme Ltd\n+44 20 7946 0001\ntom@example.org",
    "RE: FW: The lift is stuck\n\nOn Tue, 4 Feb 2025, Ann <ann@example.org> wrote:\n> Is the lift fixed?\n> Tell me.",
    "The lift is stuck.\n\n-----Original Message-----\nFrom: Ann\nIs it fixed?",
    "The lift is stuck. This e-mail may contain privileged information. If it reached you in error, tell the sender.",
    "Good morning team. The lift is stuck.\nSent from my Android phone",
  ])("is marked in %j", (text) => expect(keysOf(text)).toBe(keysOf("The lift is stuck.")));

  it.each([
    ["Thanks!", "thanks"],
    ["How to please my boss", "please"],
    ["Hello world in Rust", "hello"],
    ["It broke. Thanks, but the door is also stuck.", "door"],
    ["It broke.\nThanks,\nBen\nOrder 48213", "48213"],
    ["It broke.\nRegards,\nBen\nP.S. Send Invoices", "send"],
    ["Note this.\n> Back up first.", "back"],
    ["On Monday, Ann wrote:\n> Which size?\nLarge, please.", "large"],
    ["Please call me.", "call"],
  ])("leaves the matter of %j", (text, word) => {
    expect(analyze(text).words.find(({ lower }) => lower === word).isFrame).toBe(false);
  });
});

it("has spans that slice the caller's text", () => {
  const pieces =
    "<b> </b> <p> &amp; &#39; &nbsp; &bogus; ** * _ ` a I 5 kg $ May 3rd - ( ) + Hi, thanks Ann \n . 👍 n't".split(" ");
  const text = fc.array(fc.constantFrom(...pieces, " ", " ", " ")).map((parts) => parts.join(""));
  fc.assert(
    fc.property(text, (source) => {
      const { words, sentences, values, names, clauses, compounds, tokens, markup } = analyze(source);
      for (const span of [words, sentences, values, names, clauses, compounds, tokens, markup].flat()) {
        expect(source.slice(span.start, span.end)).toBe(span.text);
      }
    }),
    { numRuns: 2000 },
  );
});

it("cannot be changed", () => {
  const document = analyze("A dog barks.");
  expect(() => Object.assign(document.words[1], { key: "cat" })).toThrow(TypeError);
  expect(() => Object.assign(document, { text: "" })).toThrow(TypeError);
});

it("takes a name's type in any case, and names a bad entry", () => {
  expect(analyze("try acme cloud", { vocabulary: { names: { "Acme Cloud": "Organization" } } }).words).toHaveLength(2);
  expect(() => analyze("a", { vocabulary: { names: { Acme: "Firm" } } })).toThrow(
    /names\["Acme"\] must be one of .*"Firm"/,
  );
});

it.each([
  ["INVALID_INPUT", null],
  ["INPUT_TOO_LARGE", "a".repeat(100_001)],
  ["INPUT_TOO_LARGE", "go ".repeat(5001)],
])("refuses with %s (%#)", (code, text) => expect(() => analyze(text)).toThrow(expect.objectContaining({ code })));
