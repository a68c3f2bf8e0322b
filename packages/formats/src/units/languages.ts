import { lazy } from "@samesense/core";
import { ambiguous, listed } from "../errors.js";
import { foldName } from "../names.js";

const normal = (code: string) => code.trim().toLowerCase().replaceAll("_", "-");
export const baseLanguage = (code: string) => normal(code).split(/[-@.]/)[0];
export const isSameCode = (a: string, b: string) => normal(a) === normal(b);

/** True for the same base language, or if either is unknown. */
export const agrees = (a?: string, b?: string) => !a || !b || baseLanguage(a) === baseLanguage(b);

/** The item in the wanted language: the exact code first, then the bare base language, then any of its regions. */
export function pickLanguage<Item>(items: Item[], wanted: string, codeOf: (item: Item) => string): Item | undefined {
  return (
    items.find((item) => isSameCode(codeOf(item), wanted)) ??
    items.find((item) => isSameCode(codeOf(item), baseLanguage(wanted))) ??
    items.find((item) => baseLanguage(codeOf(item)) === baseLanguage(wanted))
  );
}

export const severalLanguages = (codes: Iterable<string>) =>
  ambiguous(
    `The file has several languages: ${listed(codes)}. Pass "targetLanguage" (--target-language) to choose one.`,
  );

const englishNames = lazy(() => new Intl.DisplayNames("en", { type: "language", fallback: "none" }));

/** Two-letter languages by their English and their own name. */
const codesByName = lazy(() => {
  const codes = new Map<string, string>();
  const letters = [..."abcdefghijklmnopqrstuvwxyz"];
  for (const code of letters.flatMap((first) => letters.map((second) => first + second))) {
    const name = englishNames().of(code);
    if (!name || Intl.getCanonicalLocales(code)[0] !== code) continue;
    codes.set(foldName(name), code);
    codes.set(foldName(new Intl.DisplayNames([code, "en"], { type: "language" }).of(code) ?? name), code);
  }
  return codes;
});

/** The code that a text is or names: "pt_BR", "German", "Deutsch", "Hindi (hi)". */
export function languageIn(text: string): string | undefined {
  const trimmed = text.trim();
  if (
    /^[a-z]{2,3}(?:[-_@](?:[a-z]{2}|[a-z]{4,8}|\d{3})){0,2}$/i.test(trimmed) &&
    englishNames().of(baseLanguage(trimmed))
  )
    return trimmed;
  if (trimmed.length > 40) return undefined;
  const [, name, detail] = /^([^(]*)(?:\((.*)\))?$/.exec(trimmed) ?? [];
  const code = name ? codesByName().get(foldName(name)) : undefined;
  return code && detail && baseLanguage(detail) === code ? detail : code;
}

/** The language in a path such as "de.json" or "locales/pt-BR/common.json". */
export function languageOfPath(path = ""): string | undefined {
  const parts = path
    .split(/[\\/]/)
    .slice(-2)
    .reverse()
    .flatMap((part) => part.split("."));
  return parts
    .filter((part) => /^[a-z]{2}(?:[-_][A-Z][A-Za-z]{1,3})*$/.test(part) && part !== "po")
    .map(languageIn)
    .find(Boolean);
}
