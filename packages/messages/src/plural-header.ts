import { parseFormula } from "./formula.js";
import { categoryOf, countsByForm, PLURAL_CATEGORIES, wholeCounts } from "./plurals.js";

/** The two parts of a PO file's Plural-Forms. `rule` is left out if it cannot be read. */
export interface PluralHeader {
  forms: number;
  rule?: string;
}

const MAX_FORMS = 20;

export function parsePluralForms(header = ""): PluralHeader | undefined {
  const forms = Number(/nplurals\s*=\s*(\d+)/.exec(header)?.[1]);
  if (!(forms >= 1 && forms <= MAX_FORMS)) return undefined;
  const written = /\bplural\s*=([^;]*)/.exec(header)?.[1].trim() ?? "";
  const rule = [/^\((.*)\)$/.exec(written)?.[1] ?? "", written].find(parseFormula);
  return rule ? { forms, rule } : { forms };
}

const FEW = "n%10>=2 && n%10<=4 && (n%100<12 || n%100>14)";
const ONE = "n%10==1 && n%100!=11";

/** The rules that catalogs customarily have, each with its forms in the order of CLDR's categories. */
const RULES: [number, string][] = [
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
  [3, "n%10==0 || (n%100>=11 && n%100<=19) ? 0 : n%10==1 ? 1 : 2"],
  [4, "n%100==1 ? 0 : n%100==2 ? 1 : n%100==3 || n%100==4 ? 2 : 3"],
  [4, "n==1 || n==11 ? 0 : n==2 || n==12 ? 1 : n>2 && n<20 ? 2 : 3"],
  [5, "n==1 ? 0 : n==2 ? 1 : n>=3 && n<=6 ? 2 : n>=7 && n<=10 ? 3 : 4"],
  [5, "n==1 ? 0 : n==2 ? 1 : n==0 || (n%100>=3 && n%100<=10) ? 2 : n%100>=11 && n%100<=19 ? 3 : 4"],
  [6, "n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : n%100>=11 ? 4 : 5"],
  [6, "n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n==3 ? 3 : n==6 ? 4 : 5"],
];

/** For a language that has none of those: every count that is not of the last category, by its last two digits. */
function spellOut(categories: readonly string[], language: string): string {
  const testFor = (name: string) =>
    wholeCounts().flatMap((count) => {
      const [isNow, isLater] = [count, count + 100].map((each) => categoryOf(each, language) === name);
      if (count >= 100 || !(isNow || isLater)) return [];
      return isNow && isLater ? `n%100==${count}` : isNow ? `n==${count}` : `(n>99 && n%100==${count})`;
    });
  const tests = categories.slice(0, -1).map((name, form) => `${testFor(name).join(" || ")} ? ${form} : `);
  return `${tests.join("")}${categories.length - 1}`;
}

/** The Plural-Forms that groups whole numbers as CLDR does. Undefined where the platform does not know the language. */
export function customaryPluralForms(language = ""): Required<PluralHeader> | undefined {
  const used = new Set(wholeCounts().map((count) => categoryOf(count, language)));
  const categories = PLURAL_CATEGORIES.filter((name) => used.has(name));
  const forms = categories.length;
  if (forms === 0) return undefined;
  const fits = (rule: string) =>
    countsByForm({ rule }, forms).every(
      (counts, form) => counts.length > 0 && counts.every((count) => categoryOf(count, language) === categories[form]),
    );
  const rules = RULES.flatMap(([count, rule]) => (count === forms ? rule : []));
  const rule = rules.find(fits) ?? [spellOut(categories, language)].find(fits);
  return rule === undefined ? undefined : { forms, rule };
}
