import { countsByForm, PLURAL_CATEGORIES, pluralCategories } from "@samesense/messages";
import { readText } from "../decode.js";
import { ambiguous, inFile } from "../errors.js";
import { type JsonValue, loadJson } from "../json.js";
import { isFilled } from "../tables/cells.js";
import { EXTRAS, isMadeUpId, isMarkedByExport, unpackExtras } from "./extras.js";
import { appendTo, indexValues, type Tree } from "./json-messages.js";
import { agrees, declaredLanguage, inRegion, languageOfPath } from "./languages.js";
import {
  type Answer,
  type Document,
  type Edit,
  emptyFillable,
  type Fillable,
  type PendingEntry,
  type UnitOptions,
} from "./types.js";

export const EXTRAS_KEY = `@${EXTRAS}`;
export const PLURAL_KEY = new RegExp(`^(.*)(?<!_ordinal)_(${PLURAL_CATEGORIES.join("|")})$`, "s");

type Values = ReturnType<typeof indexValues>["values"];

function textAt(values: Values, key: string): string | undefined {
  const value = values.get(key);
  return value?.type === "string" && isFilled(value.text) ? value.text : undefined;
}

/** ARB keeps "@@locale" and a description under "@key" beside its messages, and so does our own export. */
const isMetadata = (values: Values, [name]: string[]) =>
  name.startsWith("@@") || (name.startsWith("@") && values.get(name)?.type === "object");

/**
 * The English singular and plural, if this is the stem of such a pair. i18next takes the bare key where "_one" is
 * missing, but "_other" may also be a choice of its own: "Gender" and "Other".
 */
function pluralAt(sources: Values, stem: string) {
  const [bare, one, other] = ["", "_one", "_other"].map((suffix) => textAt(sources, stem + suffix));
  if (!other || one) return other && one ? { one, other, isBare: false } : undefined;
  const isAlike =
    bare &&
    (/\bcount\b/.test(other) || other.toLowerCase().includes(bare.toLowerCase().split(" ").at(-1)?.slice(0, -2) ?? ""));
  return isAlike ? { one: bare, other, isBare: true } : undefined;
}

/** Reads i18next JSON or ARB: the target language's file, beside the source language's. */
export async function openI18next(document: Document, options: UnitOptions, isFilling: boolean): Promise<Fillable> {
  if (options.source === undefined) {
    throw ambiguous(
      'An i18next or ARB file has one language. Pass the source language\'s file too, as "source" (--source).',
    );
  }
  const json = await loadJson();
  const target = indexValues(json, document.text);
  const sourceText = await readText(options.source, { name: "the source file", encoding: options.encoding });
  let sources: Values;
  try {
    sources = indexValues(json, sourceText).values;
  } catch (error) {
    throw inFile("the source file", error);
  }
  const declared = declaredLanguage(textAt(target.values, "@@locale"));
  const ownLanguage = declared ?? languageOfPath(options.name, options.sourceName);
  const { sourceLanguage = "en", targetLanguage = ownLanguage } = options;
  const file = emptyFillable({ sourceLanguage, targetLanguage });
  for (const code of [ownLanguage ?? targetLanguage]) if (code) file.found.add(code);
  if (!agrees(declared, targetLanguage)) return { ...file, skipped: [{ line: 1, reason: "other-language" }] };
  const categories = pluralCategories(targetLanguage);
  const counts = countsByForm({ categories }, categories?.length ?? 0, targetLanguage);
  /** Few files have the forms that only millions or fractions take. */
  const isOptional = (form: number) => categories && !(Number.isInteger(counts[form][0]) && counts[form][0] < 1000);

  /** Where a missing text goes: over an empty value, or into the nearest object that exists. Undefined if neither. */
  function placeOf(path: string[], isListed: boolean) {
    const old = target.values.get(path.join("."));
    if (old) return old.type === "object" || old.type === "array" || isFilled(old.text) ? undefined : { old };
    const depth = path.findLastIndex((_, length) => length === 0 || target.values.has(path.slice(0, length).join(".")));
    const parent = depth === 0 ? target.root : target.values.get(path.slice(0, depth).join("."));
    return isListed || (parent && parent.type !== "object") ? undefined : { parent, depth, path };
  }
  const additions = new Map<Edit, { parent?: JsonValue; depth: number; path: string[] }>();
  function addSlot(entry: PendingEntry, paths: string[][], isListed: boolean) {
    // Plural forms that are there already are somebody's work, and stay.
    const places = paths.flatMap((path, form) =>
      textAt(target.values, path.join(".")) ? [] : { form, place: placeOf(path, isListed) },
    );
    if (places.some(({ place }) => !place)) {
      file.unfillable.push({
        line: entry.line,
        source: entry.source,
        reason: "the target file has no list, or another kind of value, at its key",
      });
      return;
    }
    const write = (targets: string[]) =>
      places.map(({ form, place }): Edit => {
        if (place?.old) return { start: place.old.start, end: place.old.end, text: JSON.stringify(targets[form]) };
        const edit = { start: 0, end: 0, text: targets[form] };
        if (place) additions.set(edit, place);
        return edit;
      });
    file.slots.push({
      entry,
      write: ({ targets }: Answer) =>
        targets.every(document.canHold) ? write(targets) : "the file's encoding cannot hold it",
    });
  }

  const done = new Set<string>();
  for (const [key, { type, text, line, path, isListed }] of sources) {
    if (type !== "string" || isMetadata(sources, path)) continue;
    const [, stem = key, category] = PLURAL_KEY.exec(key) ?? [];
    const english = pluralAt(sources, stem);
    // "_zero" is a text of its own in a language that has no such form, and so is a bare key beside "_one".
    const isForm = category ? category !== "zero" || categories?.[0] === "zero" : english?.isBare;
    const pair = isForm ? english : undefined;
    const id = pair ? stem : key;
    if (pair && done.has(stem)) continue;
    if (pair) done.add(stem);
    const source = pair?.one ?? text;
    if (!isFilled(source)) {
      file.skipped.push({ line, reason: "no-text" });
      continue;
    }
    const suffixOf = (name: string) =>
      name === "one" && pair?.isBare && !textAt(target.values, `${stem}_one`) ? "" : `_${name}`;
    const formAt = (name: string) => textAt(target.values, stem + suffixOf(name));
    const present = pair ? (categories ?? PLURAL_CATEGORIES.slice(1)).filter(formAt) : [];
    const targets = pair ? present.flatMap((name) => formAt(name) ?? []) : [textAt(target.values, key) ?? []].flat();
    const isWhole = !pair || !categories || categories.every((name, form) => formAt(name) || isOptional(form));
    const isTranslated = targets.length > 0 && isWhole;
    const extras = textAt(target.values, `${EXTRAS_KEY}.${id}`);
    if (isTranslated || isMarkedByExport(extras)) {
      const plural = pair && isTranslated ? { source: pair.other, targets, categories: present } : undefined;
      const held = { source, target: isTranslated ? targets[0] : "", id: isMadeUpId(id) ? undefined : id, plural };
      const unit = unpackExtras(held, extras, !isTranslated);
      if (isFilled(unit.target)) file.units.push(inRegion(unit, ownLanguage, targetLanguage));
    } else file.skipped.push({ line, reason: targets.length > 0 ? "incomplete-plural" : "untranslated", source });
    if (isTranslated || !isFilling) continue;
    if (!pair) addSlot({ line, source, id }, [path], isListed);
    else if (categories) {
      const plural = {
        source: pair.other,
        forms: categories.length,
        samples: counts.map(([first]) => first),
        categories,
      };
      const name = path[path.length - 1];
      const bare = category ? name.slice(0, -category.length - 1) : name;
      addSlot(
        { line, source, id, plural },
        categories.map((each) => path.with(-1, bare + suffixOf(each))),
        isListed,
      );
    } else throw ambiguous('Plural forms depend on the language. Pass "targetLanguage" (--target-language).');
  }
  for (const [key, { type, line, path }] of target.values) {
    const isKnown = sources.has(key) || isMetadata(target.values, path) || done.has(PLURAL_KEY.exec(key)?.[1] ?? key);
    if (type === "string" && !isKnown) file.skipped.push({ line, reason: "no-source" });
  }

  file.finish = (edits) => {
    const trees = new Map<JsonValue | undefined, { depth: number; tree: Tree }>();
    const replacements = edits.filter((edit) => {
      const addition = additions.get(edit);
      if (!addition) return true;
      additions.delete(edit);
      const { parent, depth, path } = addition;
      const group = trees.get(parent) ?? { depth, tree: new Map() };
      trees.set(parent, group);
      let { tree } = group;
      for (const key of path.slice(depth, -1)) {
        if (!(tree.get(key) instanceof Map)) tree.set(key, new Map());
        tree = tree.get(key) as Tree;
      }
      tree.set(path[path.length - 1], edit.text);
      return false;
    });
    return [
      ...replacements,
      ...[...trees].map(([parent, { depth, tree }]) => appendTo(json, document, parent, depth, tree)),
    ];
  };
  return file;
}
