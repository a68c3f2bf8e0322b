import { lazy } from "@samesense/core";
import type { Sentence } from "./sentences.js";

type Role = "unit" | "teen" | "tens" | "hundred" | "scale" | "ordinal" | "digits" | "and";

const WORDS: Partial<Record<Role, string>> = {
  unit: "one two three four five six seven eight nine",
  teen: "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen",
  tens: "twenty thirty forty fifty sixty seventy eighty ninety",
  hundred: "hundred dozen",
  scale: "thousand lakh lakhs lac lacs million crore crores billion trillion mn bn cr k",
  ordinal: "first second third fourth fifth sixth seventh eighth ninth",
  and: "and",
};

const FOLLOWERS: Record<Role, Role[]> = {
  digits: ["hundred", "scale"],
  unit: ["hundred", "scale"],
  teen: ["hundred", "scale"],
  tens: ["unit", "ordinal", "hundred", "scale"],
  hundred: ["unit", "teen", "tens", "scale", "and"],
  scale: ["unit", "teen", "tens", "scale", "and"],
  and: ["unit", "teen", "tens"],
  ordinal: [],
};
const MAX_TOKENS = 40;

const roles = lazy(() => {
  const entries = Object.entries(WORDS) as [Role, string][];
  return new Map(entries.flatMap(([role, list]) => list.split(" ").map((word) => [word, role] as const)));
});

/** The index after a number of several words that starts at `first`: "two thousand and five", "1.5 million". */
export function numberEnd({ tokens, words }: Sentence, first: number, limit: number): number {
  if (tokens[first].isStopWord) return first;
  let role = tokens[first].kind === "number" ? "digits" : roles().get(words[first].folded);
  if (role === undefined || role === "and" || (words[first].text.length < 3 && role === "scale")) return first;
  let end = first;
  let beforeAnd = 0;
  const multipliers: string[] = [];
  for (let i = first + 1; i < Math.min(limit, first + MAX_TOKENS); i++) {
    const isHyphenated = words[i].folded === "-" && i + 1 < limit && tokens[i + 1].start === tokens[i - 1].end + 1;
    if (isHyphenated) i++;
    const { folded } = words[i];
    const next = roles().get(folded);
    if (next === undefined || !FOLLOWERS[role].includes(next)) break;
    // "A thirty second delay" holds no ordinal.
    if (next === "ordinal" && folded === "second" && !isHyphenated) break;
    if (next === "scale" || next === "hundred") {
      // "Between two hundred and three hundred" is two numbers.
      if (beforeAnd && multipliers.includes(folded)) return beforeAnd;
      if (next === "scale" && multipliers.at(-1) === "hundred") multipliers.pop();
      multipliers.push(folded);
      beforeAnd = 0;
    }
    if (next === "and") beforeAnd = Math.max(end, first + 1);
    else end = i + 1;
    role = next;
  }
  return end;
}
