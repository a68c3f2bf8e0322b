import { lazy } from "./cache.js";

/** How a word joins others in a number: a "unit" may follow "tens", and a "teen" (0, or 10 to 19) may not. */
export type NumberWordKind = "unit" | "teen" | "tens" | "hundred" | "scale";

export interface NumberWord {
  kind: NumberWordKind;
  value: number;
  isOrdinal: boolean;
  /** Whether it is a number only after another: "k", "bn", "crores". */
  needsCount: boolean;
}

const SMALL = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen`;
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety";
const SCALES = { thousand: 1e3, lakh: 1e5, million: 1e6, crore: 1e7, billion: 1e9, trillion: 1e12, quadrillion: 1e15 };
const COUNTED_SCALES = { k: 3, lac: 5, lacs: 5, lakhs: 5, mn: 6, mln: 6, cr: 7, crores: 7, bn: 9, bln: 9, tn: 12 };
const IRREGULAR_ORDINALS: Record<string, string> = {
  one: "first",
  two: "second",
  three: "third",
  five: "fifth",
  eight: "eighth",
  nine: "ninth",
  twelve: "twelfth",
};

/** English number words in lower case, cardinal and ordinal. */
export const numberWords: () => ReadonlyMap<string, NumberWord> = lazy(() => {
  const words = new Map<string, NumberWord>();
  const add = (word: string, kind: NumberWordKind, value: number) => {
    const ordinal = IRREGULAR_ORDINALS[word] ?? `${word.replace(/y$/, "ie")}th`;
    words.set(word, { kind, value, isOrdinal: false, needsCount: false });
    words.set(ordinal, { kind, value, isOrdinal: true, needsCount: false });
  };
  for (const [value, word] of SMALL.split(/\s+/).entries()) add(word, value > 0 && value < 10 ? "unit" : "teen", value);
  for (const [index, word] of TENS.split(" ").entries()) add(word, "tens", 20 + 10 * index);
  for (const [word, value] of Object.entries(SCALES)) add(word, "scale", value);
  add("hundred", "hundred", 100);
  words.set("dozen", { kind: "hundred", value: 12, isOrdinal: false, needsCount: false });
  for (const [word, power] of Object.entries(COUNTED_SCALES)) {
    words.set(word, { kind: "scale", value: 10 ** power, isOrdinal: false, needsCount: true });
  }
  return words;
});
