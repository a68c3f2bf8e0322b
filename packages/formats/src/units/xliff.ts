import { fitOfLocales, parseLocale } from "@samesense/messages";
import { uniqueNames } from "../names.js";
import { EXTRAS, isMadeUpId, unpackExtras } from "./extras.js";
import { readSegment } from "./inline-codes.js";
import { agrees, areSeveral, inRegion, severalLanguages } from "./languages.js";
import {
  type Document,
  defined,
  type Edit,
  emptyFillable,
  type Fillable,
  type Languages,
  type SkipReason,
} from "./types.js";
import { isSuggestion, retag, type XliffPlace, xliffSlot } from "./xliff-fill.js";
import { childNamed, childrenNamed, inherited, labelledText, type XmlElement, xmlParser } from "./xml.js";

/** Languages are declared on each `<file>` in version 1.2, and once on `<xliff>` in version 2. */
const declared = ({ attributes }: XmlElement) => ({
  source: attributes["source-language"] || attributes.srcLang || undefined,
  target: attributes["target-language"] || attributes.trgLang || undefined,
});

const UNFINISHED = /^(?:initial$|needs-)/;

const ancestor = (element: XmlElement, name: string): XmlElement =>
  element.name === name || !element.parent ? element : ancestor(element.parent, name);

const scopeOf = (unit: XmlElement) => ancestor(unit, unit.name === "unit" ? "xliff" : "file");

function chooseLanguages(scopes: XmlElement[], wanted: Languages, mayReverse: boolean) {
  const pairs = scopes.map(declared);
  const isReversed =
    mayReverse &&
    !pairs.some(({ source }) => agrees(source, wanted.sourceLanguage)) &&
    pairs.some(({ target }) => target && agrees(target, wanted.sourceLanguage));
  const pairOf = (scope: XmlElement) => {
    const { source, target } = declared(scope);
    return isReversed ? { source: target, target: source } : { source, target };
  };
  const sourceLanguage = wanted.sourceLanguage ?? pairs.find(({ source }) => source)?.source;
  const targets = scopes
    .map(pairOf)
    .flatMap(({ source, target }) => (target && agrees(source, sourceLanguage) ? target : []));
  if (!wanted.targetLanguage && areSeveral(targets)) {
    throw severalLanguages(new Set(targets));
  }
  const targetLanguage = wanted.targetLanguage ?? targets.at(0);
  const isSame = (code: string) => fitOfLocales(code, wanted.targetLanguage ?? "") === "same";
  const hasSame = targets.some(isSame);
  function includes(scope: XmlElement): boolean {
    const { source, target } = pairOf(scope);
    return agrees(source, sourceLanguage) && (hasSame && target ? isSame(target) : agrees(target, targetLanguage));
  }
  return { sourceLanguage, targetLanguage, isReversed, includes, pairOf };
}

/** Reads XLIFF 1.x and 2.x. A file for the other direction is read reversed, unless it is to be filled. */
export async function openXliff(document: Document, wanted: Languages, isFilling: boolean): Promise<Fillable> {
  const items: XmlElement[] = [];
  const parser = await xmlParser(
    ["trans-unit", "unit"],
    () => {},
    (item) => items.push(item),
  );
  parser.write(document.text).close();
  const scopes = [...new Set(items.map(scopeOf))];
  const { sourceLanguage, targetLanguage, isReversed, includes, pairOf } = chooseLanguages(scopes, wanted, !isFilling);
  const file = emptyFillable({ sourceLanguage, targetLanguage });
  for (const { source, target } of scopes.map(declared))
    for (const code of [source, target]) if (code) file.found.add(code);
  const uniqueId = uniqueNames();

  /** `holder` has the `<source>` and `<target>`: the unit itself in version 1.2, a segment in version 2. */
  function read(unit: XmlElement, holder: XmlElement, ownId: string | undefined) {
    const place: XliffPlace = { holder, source: childNamed(holder, "source"), target: childNamed(holder, "target") };
    const { source, target, hasSource, hasTarget } = isReversed
      ? readSegment(place.target, place.source)
      : readSegment(place.source, place.target);
    const { line } = holder;
    const skip = (reason: SkipReason) => file.skipped.push(defined({ line, reason, source: source || undefined }));
    if (!includes(scopeOf(unit))) return skip("other-language");
    if (inherited(unit, "translate") === "no") return skip("not-translatable");
    if (!hasSource) return skip("no-text");

    const id = ownId && !isMadeUpId(ownId) ? uniqueId(ownId) : undefined;
    const context = unit.attributes.resname ?? unit.attributes.name;
    const state = place.target?.attributes.state ?? holder.attributes.state;
    const isNew = state === "new" || state === "needs-translation";
    // Many tools seed a new target with a copy of its source. Any other text is somebody's work, and stays.
    const isCopy = (isNew || state === "initial") && source === target && !isSuggestion(place);
    if (isFilling && (!hasTarget || isCopy)) {
      // Both specs call this an identifier. It tells two units apart, but does not make a text mean something else.
      const isContextName = context === undefined ? undefined : true;
      const slot = xliffSlot(document, place, defined({ line, source, id, context, isContextName }));
      if (typeof slot === "string") file.unfillable.push({ line, source, reason: slot });
      else file.slots.push(slot);
      return skip("untranslated");
    }
    if (!hasTarget || isNew) return skip("untranslated");
    if (isSuggestion(place)) return skip("fuzzy");
    const isUnfinished = UNFINISHED.test(state ?? "");
    const extras =
      labelledText(unit, "note", "from", EXTRAS) ?? labelledText(childNamed(unit, "notes"), "note", "category", EXTRAS);
    const read = unpackExtras({ source, target, id, context }, isReversed ? undefined : extras, isUnfinished);
    return file.units.push(inRegion(read, pairOf(scopeOf(unit)).target, targetLanguage));
  }

  for (const unit of items) {
    const { id } = unit.attributes;
    if (unit.name === "trans-unit") read(unit, unit, id);
    const segments = childrenNamed(unit, "segment");
    for (const [index, segment] of segments.entries()) {
      read(unit, segment, segments.length > 1 ? `${id}/${segment.attributes.id ?? index + 1}` : id);
    }
  }

  // Version 2 demands the target language of a file that has targets.
  file.finish = (edits: Edit[]) => {
    const undeclared = scopes.filter((scope) => targetLanguage && includes(scope) && !declared(scope).target);
    const declare = (scope: XmlElement) =>
      retag(document, scope, {
        [scope.name === "file" ? "target-language" : "trgLang"]:
          parseLocale(targetLanguage ?? "")?.tag ?? targetLanguage,
      });
    return [...edits, ...undeclared.map(declare)];
  };
  return file;
}
