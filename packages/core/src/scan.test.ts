import fc from "fast-check";
import { expect, test } from "vitest";
import { scan } from "./index.js";

const pieces = (text) => scan(text).map(({ start, end }) => text.slice(start, end));

const WHOLE = {
  word: "3rd O'Rourke don’t Łódź Nguye\u0302\u0303n हिन्दी क्\u200dष snake_case v2.10.4 1.5kg 𝒜𝒷 co\u00adop _Open",
  number: "7 1,25,000 2.10.4 10:30 .5 १२३ 1½",
  email: "help.desk@example.org a+b-c@mail.example.co.uk john.co@example.com",
  url: "https://example.org/a_(b)?c=1#d www.example.in my-site.example.com example.co.uk/a.html bit.ly/x mailto:a@b.org",
  placeholder: `%s %d %1$s %-10s %05.2f %.*f %lld %zu %@ %% %(name)s %(n).2f %1 %L1 %1% %NAME %PRODUCT_NAME% %Y %{n} %'d
    {name} {0} {} {0:N2} {a.b!r} {{name}} $(ARG1) \${name} $name$ $HOME`,
  tag: "<b> </a> <br/> <0> </ns:x>",
  emoji: "🎉 👩🏽‍🚀 🇮🇳 1️⃣ #️⃣ ❤️ ©️ 👨‍👩‍👧",
  punctuation: ". - — “ । ¿",
  symbol: "$ % + © ₹ ___ \ud83d",
};

test.each(Object.entries(WHOLE))("a %s is one lexeme", (kind, examples) => {
  for (const text of examples.split(/\s+/)) expect(scan(text), text).toEqual([{ kind, start: 0, end: text.length }]);
});

test.each([
  ["50% of 20%off 100%d", "50|%|of|20|%|off|100|%d"],
  ["%dx%d %s%s %1%2 %s's %s.", "%d|x|%d|%s|%s|%1|%2|%s|'|s|%s|."],
  ["e-mail the girls' 'choir'", "e|-|mail|the|girls|'|'|choir|'"],
  ["(see https://example.org/a).", "(|see|https://example.org/a|)|."],
  ["Write to...a@example.org.Then", "Write|to|.|.|.|a@example.org|.|Then"],
  ['$1 or $5.50 for "$1"', '$|1|or|$|5.50|for|"|$1|"'],
  ['<a href="x y">go</a><g id="1"><br />', '<a href="x y">|go|</a>|<g id="1">|<br />'],
  ["a <b and c> d", "a|<|b|and|c|>|d"],
  ["{{ user.name }} in 1987, Node.js", "{{ user.name }}|in|1987|,|Node|.|js"],
])("%s", (text, expected) => {
  expect(pieces(text).join("|")).toBe(expected);
});

test("lexemes cover all but white space, in order", () => {
  const unit = fc.constantFrom(..."a1 .,:@$%{}<>/()'-_\n😀\u200d\u0301", "com", "www", "http://", "\ud83d", "\u20e3");
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit, maxLength: 40 }), fc.string({ unit: "binary" })), (text) => {
      expect(pieces(text)).not.toContain("");
      expect(pieces(text).join("").replace(/\s/g, "")).toBe(text.replace(/\s/g, ""));
    }),
    { numRuns: 2000 },
  );
});

test.each(["a", "a.", "a@", "a.com", "<a b=", '<a b="', "{{", "%(", "http://(", "www.a)", "1\u0301", "😀\u200d", "_"])(
  "a long run of %j finishes",
  (shape) => {
    const text = shape.repeat(200_000 / shape.length);
    expect(scan(text).at(-1).end).toBe(text.length);
  },
);
