import type { TranslationUnit } from "@samesense/core";
import { pluralCategories } from "@samesense/messages";
import { isFilled } from "../tables/cells.js";
import { isDoubtful, isMadeUpId, madeUpId, packExtras } from "./extras.js";
import { EXTRAS_KEY, PLURAL_KEY } from "./i18next.js";
import { renderMembers, type Tree } from "./json-messages.js";
import { formsAs } from "./plural-forms.js";
import type { Languages } from "./types.js";

/**
 * The source file and the target file. Keys are flat, which i18next resolves as it does nested ones. JSON has no mark
 * for review, so a doubtful translation is only among the extras, where no program shows it.
 */
export function writeI18next(units: TranslationUnit[], { targetLanguage }: Languages) {
  const categories = pluralCategories(targetLanguage) ?? ["one", "other"];
  const [source, target, extras]: Tree[] = [new Map(), new Map(), new Map()];
  const used = new Set<string>();
  for (const [position, unit] of units.entries()) {
    const own = unit.id ?? "";
    const id =
      own && !used.has(own) && !isMadeUpId(own) && !PLURAL_KEY.test(own) && !/^@|_ordinal$/.test(own) ? own : undefined;
    used.add(own);
    const key = id ?? madeUpId(position);
    const plural = unit.plural && isFilled(unit.plural.source) ? unit.plural : undefined;
    const { targets, isSure } = formsAs({ ...unit, plural }, { categories, forms: categories.length }, targetLanguage);
    const isMarked = isDoubtful(unit) || !isSure;
    const held: TranslationUnit = { source: unit.source, target: isMarked ? "" : targets[0], id };
    if (plural) source.set(`${key}_one`, unit.source).set(`${key}_other`, plural.source);
    else source.set(key, unit.source);
    if (plural && !isMarked) held.plural = { source: plural.source, targets, categories };
    for (const [form, text] of isMarked ? [] : targets.entries())
      target.set(plural ? `${key}_${categories[form]}` : key, text);
    const json = packExtras(unit, held, isMarked);
    if (json) extras.set(key, json);
  }
  if (extras.size > 0) target.set(EXTRAS_KEY, extras);
  const render = (tree: Tree) => `{${renderMembers(tree, "\n  ", "  ")}\n}\n`;
  return { source: render(source), target: render(target) };
}
