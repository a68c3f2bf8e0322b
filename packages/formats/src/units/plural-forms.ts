import type { PluralScheme, TranslationUnit } from "@samesense/core";
import { matchForms } from "@samesense/messages";
import { isFilled } from "../tables/cells.js";

/** A unit's forms as another rule orders them. Forms whose own rule is lost are taken as they are, if they are as many. */
export function formsAs(
  { target, plural }: TranslationUnit,
  wanted: PluralScheme & { forms: number },
  language?: string,
) {
  if (!plural) return { targets: [target], isSure: true };
  const forms = plural.targets.length;
  const { indexes, isSure } = matchForms({ ...plural, forms }, wanted, language);
  const isAsGiven = plural.rule === undefined && plural.categories === undefined && forms === wanted.forms;
  return {
    targets: indexes.map((index) => (isFilled(plural.targets[index]) ? plural.targets[index] : target)),
    isSure: isSure || isAsGiven,
  };
}
