import type { TranslationUnit } from "@samesense/core";
import { ambiguous, inFile, parseError } from "../errors.js";
import { type Json, type JsonValue, loadJson } from "../json.js";
import { isFilled } from "../tables/cells.js";
import { EXTRAS, isMadeUpId, madeUpId, packExtras, unpackExtras } from "./extras.js";
import { CATEGORIES, pluralCategories } from "./plurals.js";
import {
  type Document,
  defined,
  type Edit,
  emptyFillable,
  type Fillable,
  type Languages,
  type PendingEntry,
} from "./types.js";

const EXTRAS_KEY = `@${EXTRAS}`;
const PLURAL_KEY = new RegExp(`^(.*)(?<!_ordinal)_(${CATEGORIES.join("|")})$`, "s");

/** Every value of a file by its dotted path, which is how i18next looks up nested and flat keys alike. */
function index(json: Json, text: string) {
  const root = json.root(text);
  if (root && root.type !== "object")
    throw parseError(root.line, "an i18next file is one JSON object of keys and texts.");
  const values = new Map<string, JsonValue & { path: string[]; isListed: boolean }>();
  function visit(parent: JsonValue, path: string[], isListed: boolean) {
    for (const member of json.members(parent)) {
      const value = { ...member, path: [...path, member.key], isListed: isListed || parent.type === "array" };
      values.set(value.path.join("."), value);
      if (member.type === "object" || member.type === "array") visit(member, value.path, value.isListed);
    }
  }
  if (root) visit(root, [], false);
  return { root, values };
}

/** New members of an object. */
type Tree = Map<string, Tree | string>;

function renderMembers(tree: Tree, indent: string, step: string): string {
  const render = (value: Tree | string) =>
    typeof value === "string" ? JSON.stringify(value) : `{${renderMembers(value, indent + step, step)}${indent}}`;
  return [...tree].map(([key, value]) => `${indent}${JSON.stringify(key)}: ${render(value)}`).join(",");
}

/** Appends `tree` to an object of the file, in the file's own indentation. */
function appendTo(
  json: Json,
  { text, lineEnd }: Document,
  object: JsonValue | undefined,
  depth: number,
  tree: Tree,
): Edit {
  const step = /[\r\n]([ \t]+)"/.exec(text)?.[1] ?? "  ";
  const outer = lineEnd + step.repeat(depth);
  const members = renderMembers(tree, outer + step, step);
  if (!object) return { start: text.length, end: text.length, text: `{${members}${outer}}${lineEnd}` };
  const last = json.members(object).at(-1);
  const at = last?.end ?? object.start + 1;
  return { start: at, end: at, text: last ? `,${members}` : members + (object.text.includes("\n") ? "" : outer) };
}

export async function readI18next(
  document: Document,
  sourceText: string,
  languages: Languages,
  isFilling: boolean,
): Promise<Fillable> {
  const json = await loadJson();
  const target = index(json, document.text);
  let sources: typeof target.values;
  try {
    sources = index(json, sourceText).values;
  } catch (error) {
    throw inFile("the source file", error);
  }
  const file = emptyFillable(languages);
  if (languages.targetLanguage) file.found.add(languages.targetLanguage);
  const categories = pluralCategories(languages.targetLanguage);
  const textAt = (values: typeof sources, key: string) => {
    const value = values.get(key);
    return value?.type === "string" && isFilled(value.text) ? value.text : undefined;
  };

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
      write: (targets) => (targets.every(document.canHold) ? write(targets) : "the file's encoding cannot hold it"),
    });
  }

  const done = new Set<string>();
  for (const [key, { type, text, line, path, isListed }] of sources) {
    if (type !== "string" || path[0] === EXTRAS_KEY) continue;
    const [, stem, category] = PLURAL_KEY.exec(key) ?? [];
    const other = category && textAt(sources, `${stem}_other`);
    // "_zero" is a text of its own in a language that has no such form.
    const isPlural =
      other && textAt(sources, `${stem}_one`) && (category !== "zero" || categories?.[0].name === "zero");
    const id = isPlural ? stem : key;
    if (isPlural && done.has(stem)) continue;
    if (isPlural) done.add(stem);
    const source = isPlural ? (textAt(sources, `${stem}_one`) as string) : text;
    if (!isFilled(source)) {
      file.skipped.push({ line, reason: "no-text" });
      continue;
    }
    const present = CATEGORIES.filter((name) => name !== "zero" && textAt(target.values, `${stem}_${name}`));
    const forms = categories ?? (present.length > 0 ? present : ["other"]).map((name) => ({ name, sample: 0 }));
    const targets = isPlural
      ? forms.map(({ name }) => textAt(target.values, `${stem}_${name}`))
      : [textAt(target.values, key)];
    // Few files have the forms that only millions or fractions take.
    const complete = targets.map(
      (each, form) => each ?? (isPlural && forms[form].sample === undefined ? targets.findLast(Boolean) : undefined),
    );
    if (complete.every((each) => each !== undefined)) {
      const plural = isPlural ? { source: other, targets: complete } : undefined;
      const unit = { source, target: complete[0], id: isMadeUpId(id) ? undefined : id, plural };
      file.units.push(unpackExtras(unit, textAt(target.values, `${EXTRAS_KEY}.${id}`)));
      continue;
    }
    file.skipped.push({ line, reason: targets.some(Boolean) ? "incomplete-plural" : "untranslated", source });
    if (!isFilling) continue;
    if (isPlural && !categories)
      throw ambiguous('Plural forms depend on the language. Pass "targetLanguage" (--target-language).');
    const plural = isPlural
      ? { source: other, forms: forms.length, samples: forms.map(({ sample }) => sample) }
      : undefined;
    const pathFor = ({ name }: { name: string }) => path.with(-1, path[path.length - 1].replace(/[a-z]+$/, name));
    addSlot(defined({ line, source, id, plural }), isPlural ? forms.map(pathFor) : [path], isListed);
  }
  for (const [key, { type, line, path }] of target.values) {
    const isKnown = sources.has(key) || path[0] === EXTRAS_KEY || done.has(PLURAL_KEY.exec(key)?.[1] ?? key);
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

/** The source file and the target file. Keys are flat, which i18next resolves as it does nested ones. */
export function writeI18next(units: TranslationUnit[], { targetLanguage }: Languages) {
  const names = pluralCategories(targetLanguage)?.map(({ name }) => name) ?? ["one", "other"];
  const [source, target, extras]: Tree[] = [new Map(), new Map(), new Map()];
  const used = new Set<string>();
  for (const [position, unit] of units.entries()) {
    const own = unit.id ?? "";
    const id =
      own && !used.has(own) && !isMadeUpId(own) && !PLURAL_KEY.test(own) && !/^@|_ordinal$/.test(own) ? own : undefined;
    used.add(own);
    const key = id ?? madeUpId(position);
    const held: TranslationUnit = { source: unit.source, target: unit.target, id };
    if (unit.plural && isFilled(unit.plural.source)) {
      const given = [unit.target, ...unit.plural.targets.slice(1).filter(isFilled)];
      const targets = names.map((_, form) => given[Math.min(form, given.length - 1)]);
      held.plural = { source: unit.plural.source, targets };
      source.set(`${key}_one`, unit.source).set(`${key}_other`, unit.plural.source);
      for (const [form, name] of names.entries()) target.set(`${key}_${name}`, targets[form]);
    } else {
      source.set(key, unit.source);
      target.set(key, unit.target);
    }
    const json = packExtras(unit, held);
    if (json) extras.set(key, json);
  }
  if (extras.size > 0) target.set(EXTRAS_KEY, extras);
  const render = (tree: Tree) => `{${renderMembers(tree, "\n  ", "  ")}\n}\n`;
  return { source: render(source), target: render(target) };
}
