import { lazy, memoize } from "@samesense/core";

export interface Locale {
  /** The code as a BCP 47 tag: "sr-Latn" for "sr@latin". */
  tag: string;
  language: string;
  /** ISO 15924, filled in where the code leaves it out. */
  script: string;
  /** Only if the code names one. */
  region: string | undefined;
  /** The region, else the language's usual one, and any variant. */
  dialect: string;
}

/** A text in another `region` may need changes. One in another language or script, `none`, is of no use. */
export type LocaleFit = "same" | "region" | "none";

/** gettext names a script after the "@". Any other word there is a variant, except for the currency. */
const SCRIPT_MODIFIERS = new Map(
  Object.entries({
    latin: "Latn",
    iqtelif: "Latn",
    cyrillic: "Cyrl",
    devanagari: "Deva",
    arabic: "Arab",
    shaw: "Shaw",
  }),
);
const CODE = /^([a-z]{2,3}(?:-[a-z\d]{1,8})*)(?:\.[\w-]+)?(?:@([a-z\d]+))?$/;
/** Bare "pt" is Portugal's to gettext and Brazil's to CLDR, so it is neither. */
const WITHOUT_USUAL_REGION = "pt";

function read(code: string): Locale | undefined {
  const [, name, modifier = ""] = CODE.exec(code.trim().toLowerCase().replaceAll("_", "-")) ?? [];
  if (!name) return undefined;
  const script = SCRIPT_MODIFIERS.get(modifier) ?? (/^(?:latn|cyrl|deva|arab)$/.test(modifier) ? modifier : undefined);
  const variant = script || modifier === "euro" ? "" : modifier;
  let locale: Intl.Locale;
  try {
    // Android writes a region as "pt-rBR".
    const subtags = name.replace(/-r([a-z]{2})$/, "-$1");
    locale = new Intl.Locale(/^\w{5,8}$/.test(variant) ? `${subtags}-${variant}` : subtags, { script });
  } catch {
    return undefined;
  }
  const { baseName: tag, region } = locale;
  const full = locale.maximize();
  const language = locale.language === "no" ? "nb" : locale.language;
  const place = region ?? (language === WITHOUT_USUAL_REGION ? "" : (full.region ?? ""));
  const variants = /(?:-(?:[a-z\d]{5,8}|\d[a-z\d]{3}))*$/.exec(tag)?.[0] || variant;
  return { tag, language, script: full.script ?? "Latn", region, dialect: place + variants };
}

const locales = lazy(() => memoize(256, read));

/** Reads a BCP 47, gettext or POSIX code in any letter case: "pt-br", "sr@latin", "de_DE.UTF-8". */
export const parseLocale = (code: string): Readonly<Locale> | undefined => locales()(code);

/** "de" is the same as "de-DE", and "zh-TW" as "zh-Hant". A code that cannot be read fits only itself. */
export function fitOfLocales(first: string, second: string): LocaleFit {
  if (first === second) return "same";
  const [a, b] = [parseLocale(first), parseLocale(second)];
  if (!a || a.language !== b?.language || a.script !== b.script) return "none";
  return a.dialect === b.dialect ? "same" : "region";
}

/** The code as a PO header has it: "pt_BR", "sr@latin", "ca@valencia". */
export function toGettextLocale(code: string): string {
  const locale = code.includes("@") ? undefined : parseLocale(code);
  if (!locale) return code.replaceAll("-", "_");
  const [, own, script, region, variant] = /^(\w+)(-[A-Z][a-z]{3})?(-[A-Z\d]{2,3}\b)?-?(.*)/.exec(locale.tag) ?? [];
  const modifier = [...SCRIPT_MODIFIERS].find(([, name]) => `-${name}` === script)?.[0];
  const name = [own, modifier ? "" : script, region].join("").replaceAll("-", "_");
  return modifier || variant ? `${name}@${modifier ?? variant}` : name;
}
