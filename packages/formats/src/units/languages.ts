import { lazy, type TranslationUnit } from "@samesense/core";
import { fitOfLocales, parseLocale, pluralCategories } from "@samesense/messages";
import { ambiguous, listed } from "../errors.js";
import { foldName } from "../names.js";

const tagOf = (code: string) => parseLocale(code)?.tag ?? code.trim().toLowerCase();
export const isSameCode = (a: string, b: string) => tagOf(a) === tagOf(b);

/** True for the same language in the same script, whatever the region, or if either is unknown. */
export const agrees = (a?: string, b?: string) => !a || !b || fitOfLocales(a, b) !== "none";

/** Whether the codes are of more than one language or script. */
export const areSeveral = (codes: readonly string[]) => codes.some((code) => !agrees(code, codes[0]));

/** The item in the wanted language: the exact code first, then the same locale, then no region, then another one. */
export function pickLanguage<Item>(items: Item[], wanted: string, codeOf: (item: Item) => string): Item | undefined {
  const fitting = items.filter((item) => fitOfLocales(codeOf(item), wanted) !== "none");
  return (
    fitting.find((item) => isSameCode(codeOf(item), wanted)) ??
    fitting.find((item) => fitOfLocales(codeOf(item), wanted) === "same") ??
    fitting.find((item) => !parseLocale(codeOf(item))?.region) ??
    fitting[0]
  );
}

/** Notes on a unit that its target, written in `own`, is for another region than the one wanted. */
export function inRegion(unit: TranslationUnit, own?: string, wanted?: string): TranslationUnit {
  if (own && wanted && fitOfLocales(own, wanted) === "region") unit.language ??= tagOf(own);
  return unit;
}

/** Units whose targets are in `from` unless they say otherwise, as a file or memory in `into` must hold them. */
export function unitsForLocale(units: Iterable<TranslationUnit>, from: string | undefined, into: string | undefined) {
  return Array.from(units, (unit) => {
    if (from === into || !from || !into) return unit;
    const { language = from, ...rest } = unit;
    return inRegion(rest, language, into);
  });
}

export const severalLanguages = (codes: Iterable<string>) =>
  ambiguous(
    `The file has several languages: ${listed(codes)}. Pass "targetLanguage" (--target-language) to choose one.`,
    { option: "targetLanguage", candidates: [...codes] },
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

const SHORT_CODE = /^[a-z]{2,3}(?:[-_@](?:r?[a-z]{2}|[a-z]{4,9}|\d{3})){0,2}$/i;

/** The code that a text is or names: "pt_BR", "German", "Deutsch", "Hindi (hi)". */
export function languageIn(text: string): string | undefined {
  const trimmed = text.trim();
  const locale = SHORT_CODE.test(trimmed) ? parseLocale(trimmed) : undefined;
  if (locale && englishNames().of(locale.language)) return trimmed;
  if (trimmed.length > 40) return undefined;
  const [, name, detail] = /^([^(]*)(?:\((.*)\))?$/.exec(trimmed) ?? [];
  const code = name ? codesByName().get(foldName(name)) : undefined;
  return code && detail && parseLocale(detail)?.language === code ? detail : code;
}

/** A field that is meant for a language may name one that the platform does not know. "LL" is a template's blank. */
export const declaredLanguage = (text = "") =>
  languageIn(text) ?? (parseLocale(text) && !/^ll\b/i.test(text) ? text.trim() : undefined);

const PATH_CODE = /^[a-z]{2,3}(?:[-_][A-Za-z]{4})?(?:[-_](?:r?[A-Za-z]{2}|\d{3}))?(?:@[a-z]+)?$/;

/** Many three-letter words are codes too ("src", "bin"), so those count only if software is translated into them. */
function isPathCode(part: string): boolean {
  const locale = PATH_CODE.test(part) ? parseLocale(part) : undefined;
  if (!locale || !languageIn(part)) return false;
  // "no-data" is no language, but "zh-hant" is.
  if (/[-_][a-z]{4}\b/.test(part) && !/[-_](?:han[st]|latn|cyrl|arab|deva)\b/.test(part)) return false;
  return !/^[a-z]{3}/.test(part) || (locale.language === part.slice(0, 3) && pluralCategories(part) !== undefined);
}

/**
 * The language in a path such as "de.json", "app_de.arb" or "locales/pt-BR/common.json". The folder comes first, since
 * "de/hr.json" is German, but not a part that the source's path has too.
 */
export function languageOfPath(path = "", sourcePath = ""): string | undefined {
  const partsOf = (each: string) => {
    const [name = "", folder = ""] = each.split(/[\\/]/).reverse();
    return [
      folder,
      ...name
        .replace(/^\w+?_(?=\w+\.arb$)/, "")
        .split(".")
        .slice(0, -1),
    ];
  };
  const shared = partsOf(sourcePath);
  const codes = partsOf(path).filter((part, index) => part !== shared[index] && isPathCode(part));
  return codes.find((code) => !/^[a-z]{3}$/.test(code)) ?? codes.at(-1);
}
