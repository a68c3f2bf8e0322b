import { lazy } from "@samesense/core";
import { parseLocale } from "@samesense/messages";

const names = lazy(
  () => new Intl.DisplayNames("en", { type: "language", languageDisplay: "standard", fallback: "none" }),
);

/** `tag` is as HTML's `lang` wants it: gettext's "sr_RS@latin" is "sr-Latn-RS". */
export function languageOf(code: string) {
  const tag = parseLocale(code)?.tag;
  return { tag: tag ?? code, name: (tag && names().of(tag)) ?? code };
}

/** Every two-letter language that the browser can name, and the commonest variants, by name. */
export function knownLanguages(): string[] {
  const letters = [..."abcdefghijklmnopqrstuvwxyz"];
  const codes = letters.flatMap((first) => letters.map((second) => first + second));
  const known = codes.filter((code) => names().of(code) && Intl.getCanonicalLocales(code)[0] === code);
  const nameOf = (code: string) => languageOf(code).name;
  return [...known, "fil", "pt-PT", "sr-Latn", "zh-Hant"].sort((x, y) => nameOf(x).localeCompare(nameOf(y), "en"));
}
