import { isValue, type Sentence, type Token } from "../text/sentence.js";

/** One step from the stored source to the query: the index of a token on either side, or on both. */
export interface Step {
  query: number;
  source: number;
}

/** Past the end of any list of tokens. Reading there gives undefined, and far more quickly than at -1. */
export const NONE = 2 ** 24;

/** The tokens that some steps have on one side. */
export function tokensAt(steps: readonly Step[], side: keyof Step, { tokens }: Sentence): Token[] {
  const found: Token[] = [];
  for (const step of steps) {
    const index = side === "query" ? step.query : step.source;
    if (index !== NONE) found.push(tokens[index]);
  }
  return found;
}

/** Against 10 for adding or dropping a word. Values of one kind swap cheaply, so they pair by place, not by value. */
function swapCost(query: readonly Token[], i: number, source: readonly Token[], j: number): number {
  const a = query[i];
  const b = source[j];
  // The "%s" that gives a reason after a colon is not the one that names a file.
  if (a.kind === "placeholder" && b.kind === a.kind && (query[i - 1]?.text === ":") !== (source[j - 1]?.text === ":"))
    return 21;
  // Of two equal tokens, the one that goes on from a match is kept: "key %s in group %s" loses "in group %s".
  if (a.form === b.form) return Number(!a.quotes !== !b.quotes) + Number(query[i - 1]?.key !== source[j - 1]?.key) / 4;
  if (a.key === b.key) return 2;
  if (a.kind === b.kind && isValue(a)) return 3;
  if ((a.kind === "punctuation") !== (b.kind === "punctuation") || (a.kind === "tag") !== (b.kind === "tag")) return 30;
  if (a.kind === "punctuation") return 8;
  if (a.kind === b.kind) return a.isContent === b.isContent ? 12 : 19;
  return a.isContent || b.isContent || (isValue(a) && isValue(b)) ? 14 : 19;
}

const gapCost = ({ kind }: Token) => (kind === "punctuation" ? 5 : 10);

/** The cheapest edit script, in the order of both texts. Of equal ones it pairs the last words, a phrase's head. */
export function diffTokens(query: readonly Token[], source: readonly Token[]): Step[] {
  const width = source.length + 1;
  const costs: number[] = [0];
  for (let j = 1; j < width; j++) costs.push(costs[j - 1] + gapCost(source[j - 1]));
  for (let i = 1; i <= query.length; i++) {
    const added = gapCost(query[i - 1]);
    costs.push(costs[(i - 1) * width] + added);
    for (let j = 1, at = i * width + 1; j < width; j++, at++) {
      const swapped = costs[at - width - 1] + swapCost(query, i - 1, source, j - 1);
      costs.push(Math.min(swapped, costs[at - width] + added, costs[at - 1] + gapCost(source[j - 1])));
    }
  }
  const steps: Step[] = [];
  for (let i = query.length, j = source.length; i > 0 || j > 0; ) {
    const at = i * width + j;
    if (i > 0 && j > 0 && costs[at] === costs[at - width - 1] + swapCost(query, i - 1, source, j - 1)) {
      steps.push({ query: --i, source: --j });
    } else if (i > 0 && costs[at] === costs[at - width] + gapCost(query[i - 1])) {
      steps.push({ query: --i, source: NONE });
    } else steps.push({ query: NONE, source: --j });
  }
  return steps.reverse();
}
