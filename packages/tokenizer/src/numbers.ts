import { type NumberWordKind, numberWords } from "@samesense/core";
import type { Sentence } from "./sentences.js";

type Role = NumberWordKind | "ordinal" | "digits" | "and";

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

/** Only a small ordinal ends a longer number: "twenty third". */
function roleOf(word: string): Role | undefined {
  const number = numberWords().get(word);
  if (number?.isOrdinal) return number.kind === "unit" ? "ordinal" : undefined;
  return word === "and" ? word : number?.value ? number.kind : undefined;
}

/** The index after a number of several words that starts at `first`: "two thousand and five", "1.5 million". */
export function numberEnd({ tokens, words }: Sentence, first: number, limit: number): number {
  if (tokens[first].isStopWord) return first;
  let role = tokens[first].kind === "number" ? "digits" : roleOf(words[first].folded);
  if (role === undefined || role === "and" || (words[first].text.length < 3 && role === "scale")) return first;
  let end = first;
  let beforeAnd = 0;
  const multipliers: string[] = [];
  for (let i = first + 1; i < Math.min(limit, first + MAX_TOKENS); i++) {
    const isHyphenated = words[i].folded === "-" && i + 1 < limit && tokens[i + 1].start === tokens[i - 1].end + 1;
    if (isHyphenated) i++;
    const { folded } = words[i];
    const next = roleOf(folded);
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
