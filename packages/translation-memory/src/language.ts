import { describeValue, SamesenseError } from "@samesense/core";
import { type Locale, parseLocale } from "@samesense/messages";

/** What repair needs to know of the target language. */
export interface Language {
  /** A well-formed BCP 47 tag. */
  tag: string;
  base: string;
  /** ISO 15924: "Latn", "Deva". */
  script: string;
  /** Set where words are written without spaces. */
  wordBreaker: Intl.Segmenter | undefined;
  /** Writes "page style" as one word. */
  hasCompounds: boolean;
  /** Puts the verb last, and "in" or "of" after its noun. */
  isHeadFinal: boolean;
  /** Undefined where the platform does not know the language. */
  plurals: Intl.PluralRules | undefined;
  numbers: Intl.NumberFormat | undefined;
}

const UNSPACED_SCRIPTS = /^(?:Hans|Hant|Jpan|Thai|Laoo|Khmr|Mymr)$/;
const COMPOUNDING = /^(?:de|nl|af|sv|da|no|nb|nn|is|fi|et|hu|lb)$/;
const HEAD_FINAL = /^(?:hi|ur|mr|ne|bn|as|or|gu|pa|mai|ta|te|kn|ml|si|ja|ko|tr|az|kk|uz|mn|my)$/;

export function localeOf(code: unknown, option: string): Locale {
  const locale = typeof code === "string" ? parseLocale(code) : undefined;
  if (locale) return locale;
  const message = `The option "${option}" must be a language code such as "hi" or "pt-BR", but is ${describeValue(code)}.`;
  throw new SamesenseError("INVALID_OPTION", message);
}

export function languageOf(code: string): Language {
  const { tag, language: base, script } = localeOf(code, "targetLanguage");
  const isKnown = Intl.PluralRules.supportedLocalesOf(tag).length > 0;
  return {
    tag,
    base,
    script,
    wordBreaker: UNSPACED_SCRIPTS.test(script) ? new Intl.Segmenter(tag, { granularity: "word" }) : undefined,
    hasCompounds: COMPOUNDING.test(base),
    isHeadFinal: HEAD_FINAL.test(base),
    plurals: isKnown ? new Intl.PluralRules(tag) : undefined,
    numbers: isKnown ? new Intl.NumberFormat(tag, { numberingSystem: "latn" }) : undefined,
  };
}
