import { wordAt, wordCount } from "@samesense/wordnet/words";
import { expect, it } from "vitest";
import { listedForms } from "./closed-class.js";
import { CONTEXT_WORDS } from "./context.js";
import { TAGS } from "./lemmatize.js";
import { readByRules, readingOf } from "./readings.js";

const ODD =
  "half twelfth dozen colours recolour tokenised children went news starbucks zxqvt zxqvts 0 007 1990 2.10 1,200.50 0,123 1,2";

it("reads a word from the compiled table as the rules do", () => {
  const sample = Array.from({ length: wordCount() / 300 }, (_, n) => wordAt(300 * n)).filter((word) =>
    /^\w+$/.test(word),
  );
  const forms = sample.flatMap((word) => [word, `${word}s`, `${word}ed`, `${word}ing`, `${word}er`]);
  const wrong = [...forms, ...listedForms(), ...CONTEXT_WORDS, ...ODD.split(" ")]
    .flatMap((word) => [
      word,
      word[0].toUpperCase() + word.slice(1),
      word.toUpperCase(),
      word.toUpperCase().replace(/S$/, "s"),
    ])
    .flatMap((word) => TAGS.map((tag) => [readingOf(word, tag), readByRules(word, tag)]))
    .filter(([quick, slow]) => JSON.stringify(quick) !== JSON.stringify(slow));
  expect(wrong).toEqual([]);
}, 30_000);
