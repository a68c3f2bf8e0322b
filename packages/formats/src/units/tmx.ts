import type { TranslationUnit } from "@samesense/core";

import { uniqueNames } from "../names.js";
import { EXTRAS, packExtras, plainUnit, unpackExtras, writable } from "./extras.js";
import { type CodeWriter, readSegment, renderUnit } from "./inline-codes.js";
import { agrees, areSeveral, inRegion, isSameCode, pickLanguage, severalLanguages } from "./languages.js";
import { type Catalog, defined, type Languages, type Skipped } from "./types.js";
import { attribute, childNamed, childrenNamed, escapeText, labelledText, type XmlElement, xmlParser } from "./xml.js";

/** TMX 1.1 and 1.2 have `lang`, later versions `xml:lang`. */
const languageOf = ({ attributes }: XmlElement) => attributes["xml:lang"] ?? attributes.lang ?? "";

export async function* readTmx(chunks: AsyncIterable<string>, wanted: Languages): AsyncGenerator<Catalog> {
  let sourceLanguage = wanted.sourceLanguage ?? "en";
  let { targetLanguage } = wanted;
  const found = new Set<string>();
  const uniqueId = uniqueNames();
  const units: TranslationUnit[] = [];
  const skipped: Skipped[] = [];

  function readHeader({ name, attributes: { srclang } }: XmlElement) {
    if (name !== "header" || wanted.sourceLanguage || !srclang || srclang.includes("*")) return;
    if (!targetLanguage || !isSameCode(srclang, targetLanguage)) sourceLanguage = srclang;
  }

  function readUnit(tu: XmlElement) {
    const variants = childrenNamed(tu, "tuv");
    for (const variant of variants) found.add(languageOf(variant));
    // From en to en-GB, the variant that is exactly the target must not be taken for the source.
    const isTarget = (variant: XmlElement) =>
      targetLanguage && !isSameCode(sourceLanguage, targetLanguage) && isSameCode(languageOf(variant), targetLanguage);
    const from = pickLanguage(
      variants.filter((variant) => !isTarget(variant)),
      sourceLanguage,
      languageOf,
    );
    const others = variants.filter((variant) => variant !== from);
    targetLanguage ??= others.map(languageOf).find((code) => !agrees(code, sourceLanguage));
    const to = targetLanguage ? pickLanguage(others, targetLanguage, languageOf) : undefined;
    const { source, target, hasSource, hasTarget } = readSegment(childNamed(from, "seg"), childNamed(to, "seg"));
    if (!hasSource || !hasTarget) {
      const reason = !from
        ? "no-source"
        : !hasSource
          ? "no-text"
          : !to && others.length > 0
            ? "other-language"
            : "untranslated";
      skipped.push(defined({ line: tu.line, reason, source: source || undefined }));
      return;
    }
    const { tuid } = tu.attributes;
    const context = labelledText(tu, "prop", "type", "x-context");
    const extras = labelledText(tu, "prop", "type", `x-${EXTRAS}`);
    const unit = unpackExtras({ source, target, id: tuid ? uniqueId(tuid) : undefined, context }, extras);
    units.push(inRegion(unit, to && languageOf(to), targetLanguage));
  }

  const parser = await xmlParser(["tu"], readHeader, readUnit);
  const take = () => ({ units: units.splice(0), skipped: skipped.splice(0), sourceLanguage, targetLanguage, found });
  const isUnclear = () =>
    !wanted.targetLanguage && areSeveral([...found].filter((code) => !agrees(code, sourceLanguage)));
  for await (const chunk of chunks) {
    parser.write(chunk);
    if (isUnclear()) {
      throw severalLanguages(found);
    }
    yield take();
  }
  parser.close();
  yield take();
}

const CODES: CodeWriter = {
  text: escapeText,
  open: (number) => `<bpt i="${number}" x="${number}"/>`,
  close: (number) => `<ept i="${number}"/>`,
  alone: (number) => `<ph x="${number}"/>`,
};

export function* writeTmx(units: TranslationUnit[], { sourceLanguage, targetLanguage }: Required<Languages>) {
  yield `<?xml version="1.0" encoding="UTF-8"?>
<tmx version="1.4">
  <header creationtool="samesense" creationtoolversion="1" segtype="sentence" o-tmf="samesense" adminlang="en" srclang="${sourceLanguage}" datatype="plaintext"/>
  <body>
`;
  const uniqueId = uniqueNames();
  const prop = (type: string, text?: string) =>
    text === undefined ? "" : `      <prop type="x-${type}">${escapeText(text)}</prop>\n`;
  for (const unit of units) {
    const held = {
      ...plainUnit(unit),
      id: unit.id ? uniqueId(writable(unit.id)) : undefined,
      context: unit.context && writable(unit.context),
    };
    const [source, target] = renderUnit(held.source, held.target, CODES);
    yield `    <tu${attribute("tuid", held.id)}>
${prop("context", held.context)}${prop(EXTRAS, packExtras(unit, held))}      <tuv xml:lang="${sourceLanguage}"><seg>${source}</seg></tuv>
      <tuv xml:lang="${targetLanguage}"><seg>${target}</seg></tuv>
    </tu>
`;
  }
  yield "  </body>\n</tmx>\n";
}
