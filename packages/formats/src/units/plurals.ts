import { baseLanguage } from "./languages.js";

/** How a language chooses a form. `numbers[i]` holds the numbers up to 1,000 that take form i, if they are known. */
interface PluralForms {
  numbers: number[][];
}

/** Zero comes last, because 1 and 2 are the better examples of their forms. */
const counts = () => Array.from({ length: 1001 }, (_, index) => (index + 1) % 1001);

export const CATEGORIES = ["zero", "one", "two", "few", "many", "other"];

function rulesOf(language: string): Intl.PluralRules | undefined {
  const base = baseLanguage(language);
  if (!/^[a-z]{2,3}$/.test(base) || Intl.PluralRules.supportedLocalesOf(base).length === 0) return undefined;
  return new Intl.PluralRules(/^pt[-_]pt$/i.test(language) ? "pt-PT" : base);
}

/** A language's CLDR categories in order, each with a whole number that takes it, if one up to 1,000 does. */
export function pluralCategories(language = ""): { name: string; sample?: number }[] | undefined {
  const rules = rulesOf(language);
  if (!rules) return undefined;
  const used: string[] = rules.resolvedOptions().pluralCategories;
  return CATEGORIES.filter((name) => used.includes(name)).map((name) => ({
    name,
    sample: counts().find((count) => rules.select(count) === name),
  }));
}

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
function parseFormula(expression: string): Formula | undefined {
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

/** Reads the value of a PO file's Plural-Forms header. */
export function parsePluralForms(header = ""): PluralForms | undefined {
  const forms = Number(/nplurals\s*=\s*(\d+)/.exec(header)?.[1]);
  if (!(forms >= 1 && forms <= 20)) return undefined;
  const formula = parseFormula(/\bplural\s*=([^;]*)/.exec(header)?.[1] ?? "");
  const numbers = Array.from({ length: forms }, (): number[] => []);
  if (formula) for (const count of counts()) numbers[formula(count)]?.push(count);
  return { numbers };
}

const FEW = "n%10>=2 && n%10<=4 && (n%100<12 || n%100>14)";
const ONE = "n%10==1 && n%100!=11";

/** Formulas with the order of forms that gettext catalogs customarily use. */
const FORMULAS: [number, string][] = [
  [1, "0"],
  [2, "n != 1"],
  [2, "n > 1"],
  [2, "n%10!=1 || n%100==11"],
  [3, `${ONE} ? 0 : ${FEW} ? 1 : 2`],
  [3, `n==1 ? 0 : ${FEW} ? 1 : 2`],
  [3, "n==1 ? 0 : n>=2 && n<=4 ? 1 : 2"],
  [3, "n==1 ? 0 : n==2 ? 1 : 2"],
  [3, "n==1 ? 0 : n==0 || (n%100>0 && n%100<20) ? 1 : 2"],
  [3, `${ONE} ? 0 : n%10>=2 && (n%100<10 || n%100>=20) ? 1 : 2`],
  [4, "n%100==1 ? 0 : n%100==2 ? 1 : n%100==3 || n%100==4 ? 2 : 3"],
  [5, "n==1 ? 0 : n==2 ? 1 : n>=3 && n<=6 ? 2 : n>=7 && n<=10 ? 3 : 4"],
  [6, "n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : n%100>=11 ? 4 : 5"],
];

export const pluralHeader = (forms: number, formula: string) => `nplurals=${forms}; plural=(${formula});`;

/** The Plural-Forms value that groups whole numbers as the platform's own rules for the language do. */
export function pluralHeaderFor(language = ""): string | undefined {
  const rules = rulesOf(language);
  if (!rules) return undefined;
  const categories = (numbers: number[]) => new Set(numbers.map((count) => rules.select(count))).size;
  const total = categories(counts());
  return FORMULAS.filter(([forms]) => forms === total)
    .map(([forms, formula]) => pluralHeader(forms, formula))
    .find((header) => parsePluralForms(header)?.numbers.every((numbers) => categories(numbers) === 1));
}
