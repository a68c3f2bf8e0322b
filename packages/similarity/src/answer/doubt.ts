import { Category, wordSet } from "@samesense/document";
import type { Side } from "../alignment/side.js";

const DOUBTING = wordSet(
  `whether unsure unclear uncertain doubt doubtful wonder maybe perhaps possibly allegedly supposedly rumor claim
   allege suppose assume imagine if ask`,
);
const DENYING = wordSet("false untrue wrong incorrect mistaken myth misconception deny outdated");
/** These cast doubt only when they are negated, or when someone else does them. */
const REPORTING = wordSet("say tell think believe know sure certain confirm mention write verify");

export type Stance = "asserted" | "doubted" | "denied";

/** How the words around a claim's partners hold it: "I doubt that…", "It is a myth that…", "…, which is false". */
export function stanceOf(claim: Side, evidence: Side): Stance {
  if (evidence.passage.isQuestion && !claim.passage.isQuestion) return "doubted";
  const { words, clauses } = evidence;
  const isPart = (index: number) => words[index].isContent && evidence.isMatched(index);
  const first = words.findIndex((_, index) => isPart(index));
  const last = words.findLastIndex((_, index) => isPart(index));
  let stance: Stance = "asserted";
  for (let index = 0; index < words.length && first >= 0; index++) {
    const isOutside =
      index < first
        ? words[index].sentence === words[first].sentence
        : index > last && clauses[index] !== clauses[last];
    if (!isOutside || evidence.isMatched(index)) continue;
    const { key } = words[index];
    const before = words.slice(Math.max(0, index - 3), index);
    const isNegated = before.some(({ category }) => category === Category.Negator);
    if (DENYING.has(key) ? !isNegated : isNegated && /^(?:true|case|correct|right)$/.test(key)) return "denied";
    if (index > first) continue;
    // "If you ask, X" sets the doubt apart from X.
    const isApart =
      (key === "if" || key === "ask") && words.slice(index + 1, first + 1).some(({ pause }) => pause === "comma");
    const isHearsay =
      before.some((word) => /^(?:some|people|you|they|many|someone)$/.test(word.key)) &&
      /^(?:say|think|believe|mention|write)$/.test(key);
    if ((DOUBTING.has(key) && !isApart && !isNegated) || (REPORTING.has(key) && (isNegated || isHearsay)))
      stance = "doubted";
  }
  return stance;
}
