import type { Token } from "@samesense/tokenizer";

const OPERATORS = new Map(
  Object.entries({
    ...Object.fromEntries("+ = == === != !== < > <= >= ± ^ ++ && || √ ≈ ∞ ->".split(" ").map((sign) => [sign, sign])),
    ...{ "≤": "<=", "≥": ">=", "≠": "!=", "×": "*", "÷": "/", "−": "-", "→": "->", "=>": "->", "⇒": "->" },
  }),
);
const ARITHMETIC = /^[-+*/^×÷−]$/;
const MAX_BRACKETED_TOKENS = 40;

const touch = (left: Token | undefined, right: Token | undefined) => left !== undefined && left.end === right?.start;
const isOperand = (token: Token | undefined) =>
  token !== undefined && (token.kind === "number" || /^(?:\d*[a-zB-HJ-Z]|[()])$/.test(token.text));

/** "18 - 6" subtracts, and "10 - 15" is a range unless the sentence is a sum. */
function subtracts(tokens: readonly Token[], index: number): boolean {
  const [before, sign, after] = [tokens[index - 1], tokens[index], tokens[index + 1]];
  if (!isOperand(before) || !isOperand(after)) return false;
  const isSum = tokens.slice(Math.max(0, index - 6), index + 6).some(({ text }) => /^[=+*×^]$/.test(text));
  if (isSum || touch(before, sign)) return isSum;
  if (before.kind !== "number" || after.kind !== "number")
    return before.text.length + after.text.length === 2 && /[a-z]/.test(before.text + after.text);
  return Number(before.text) >= Number(after.text) || (tokens[index + 2]?.text === "?" && before.text.length < 4);
}

/** Whether the bracket opens or closes part of a sum, as in "(2 + 3) * 4". */
function groupsASum(tokens: readonly Token[], index: number, step: number): boolean {
  let depth = 0;
  let hasOperator = false;
  for (let at = index; tokens[at] && Math.abs(at - index) < MAX_BRACKETED_TOKENS; at += step) {
    const { text } = tokens[at];
    if (text === "(" || text === ")") depth += text === "(" ? step : -step;
    else if (ARITHMETIC.test(text)) hasOperator = true;
    else if (!isOperand(tokens[at])) return false;
    if (depth === 0)
      return (
        hasOperator && [tokens[at + step], tokens[index - step]].some((outer) => ARITHMETIC.test(outer?.text ?? ""))
      );
  }
  return false;
}

/** The key of a sign that means something where it stands, or `undefined` for mere punctuation. */
export function symbolKey(source: string, tokens: readonly Token[], index: number): string | undefined {
  const token = tokens[index];
  const { text } = token;
  const before: Token | undefined = index > 0 ? tokens[index - 1] : undefined;
  const after: Token | undefined = index + 1 < tokens.length ? tokens[index + 1] : undefined;
  // Bullets and the marks of a quotation.
  const opensLine =
    /^(?:[-+*]|>+)$/.test(text) && /(?:^|\n)[ \t>]*$/.test(source.slice(Math.max(0, token.start - 16), token.start));
  if (opensLine && (token.start > 0 || text !== ">" || after?.kind !== "number")) return undefined;
  switch (text) {
    case "-":
    case "–": {
      const isSign =
        touch(before, token) &&
        (!touch(token, after) || after?.kind === "punctuation") &&
        /^[A-Z]{1,2}$/.test(before?.text ?? "");
      return isSign || subtracts(tokens, index) ? "-" : undefined;
    }
    case "--":
      return touch(before, token) && !touch(token, after) ? text : undefined;
    case "*":
    case "**":
      return touch(before, token) === touch(token, after) ? text : undefined;
    case "/":
      return isOperand(before) && isOperand(after) ? text : undefined;
    case "(":
    case ")":
      return groupsASum(tokens, index, text === "(" ? 1 : -1) ? text : undefined;
    default:
      return OPERATORS.get(text);
  }
}

const LETTERED = /^(?:vitamin|hepatitis)$/i;

/** The key of a letter that labels or stands for something, as in "vitamin A", "block C" and "x + 1". */
export function letterKey(tokens: readonly Token[], index: number): string | undefined {
  const { text, pos } = tokens[index];
  const before: Token | undefined = index > 0 ? tokens[index - 1] : undefined;
  const after: Token | undefined = index + 1 < tokens.length ? tokens[index + 1] : undefined;
  if (text === "x" && before?.kind === "number" && after?.kind === "number") return "*";
  if (text === "I" || text === "i" || (text === "u" && pos === "PRON")) return undefined;
  if (text !== "a" && text !== "A") return text.toUpperCase();
  const modifiesNothing = after
    ? after.pos === "AUX" ||
      after.pos === "CCONJ" ||
      after.pos === "ADP" ||
      after.pos === "SYM" ||
      (after.text.length === 1 && ".,;:?!)+=".includes(after.text))
    : before !== undefined;
  const followsNoun =
    text === "A"
      ? before?.pos === "NOUN" || before?.pos === "PROPN"
      : before !== undefined && before.text.length >= "vitamin".length && LETTERED.test(before.text);
  return modifiesNothing || followsNoun ? "A" : undefined;
}
