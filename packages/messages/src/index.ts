export { type Code, findCodes, fitsMessage, isSequential, positionOf, withPosition } from "./codes.js";
export { fitOfLocales, type Locale, type LocaleFit, parseLocale, toGettextLocale } from "./locales.js";
export { customaryPluralForms, type PluralHeader, parsePluralForms } from "./plural-header.js";
export {
  countsByForm,
  formOfCount,
  isPluralScheme,
  type MatchedForms,
  matchForms,
  PLURAL_CATEGORIES,
  pluralCategories,
  usualPluralForm,
} from "./plurals.js";
