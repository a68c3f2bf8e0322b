import { lazy, memoize } from "@samesense/core";

type Formula = (n: number) => number;
type Operation = (a: number, b: number) => number | boolean;

/** C's binary operators, the loosest first. */
const OPERATORS: Record<string, Operation>[] = [
  { "||": (a, b) => a !== 0 || b !== 0 },
  { "&&": (a, b) => a !== 0 && b !== 0 },
  { "==": (a, b) => a === b, "!=": (a, b) => a !== b },
  { "<": (a, b) => a < b, ">": (a, b) => a > b, "<=": (a, b) => a <= b, ">=": (a, b) => a >= b },
  { "+": (a, b) => a + b, "-": (a, b) => a - b },
  { "*": (a, b) => a * b, "/": (a, b) => Math.trunc(a / b), "%": (a, b) => a % b },
];

/** Parses gettext's subset of C. The expression comes from a file, so it is never handed to `eval`. */
function parse(expression: string): Formula | undefined {
  const tokens = expression.match(/\d+|[|&=]{2}|[!<>]=|\S/g) ?? [];
  let next = 0;
  let isValid = true;
  const take = (token: string) => tokens[next] === token && ++next > 0;
  function operand(): Formula {
    if (take("n")) return (n) => n;
    if (take("!")) {
      const negated = operand();
      return (n) => Number(negated(n) === 0);
    }
    if (take("(")) {
      const inner = conditional();
      isValid &&= take(")");
      return inner;
    }
    const value = Number(tokens[next++]);
    isValid &&= Number.isInteger(value);
    return () => value;
  }
  function binary(level: number): Formula {
    if (level === OPERATORS.length) return operand();
    let formula = binary(level + 1);
    while (Object.hasOwn(OPERATORS[level], tokens[next])) {
      const [left, operate, right] = [formula, OPERATORS[level][tokens[next++]], binary(level + 1)];
      formula = (n) => Number(operate(left(n), right(n)));
    }
    return formula;
  }
  function conditional(): Formula {
    const test = binary(0);
    if (!take("?")) return test;
    const whenTrue = conditional();
    isValid &&= take(":");
    const whenFalse = conditional();
    return (n) => (test(n) ? whenTrue(n) : whenFalse(n));
  }
  if (tokens.length > 500) return undefined;
  const formula = conditional();
  return isValid && next === tokens.length ? formula : undefined;
}

const formulas = lazy(() => memoize(64, parse));

export const parseFormula = (expression: string): Formula | undefined => formulas()(expression);
