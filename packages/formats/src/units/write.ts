import { assertOptions, describeValue, rule, SamesenseError, type TranslationUnit } from "@samesense/core";
import { listed } from "../errors.js";
import { joinBytes } from "../streams.js";
import { writeWorkbook } from "../tables/write-workbook.js";
import { assertUnit } from "./extras.js";
import { writeI18next } from "./i18next.js";
import { writePo } from "./po.js";
import { unitFormatOf } from "./read.js";
import { toGrid, writeDelimited } from "./table.js";
import { writeTmx } from "./tmx.js";
import { type Languages, UNIT_FORMATS, UNIT_RULES, type UnitFormat } from "./types.js";
import { writeXliff1, writeXliff2 } from "./xliff-write.js";

export interface WriteUnitsOptions extends Languages {
  /** A file name whose extension gives the format. */
  name?: string;
  format?: UnitFormat;
  /** Which of i18next's two files to write. Default: "target". */
  side?: "source" | "target";
}

/** Encodes in pieces, as a large memory would not fit in one string. */
function encode(parts: Iterable<string>): Uint8Array {
  const encoder = new TextEncoder();
  const chunks: Uint8Array[] = [];
  let pending = "";
  for (const part of parts) {
    pending += part;
    if (pending.length < 1 << 16) continue;
    chunks.push(encoder.encode(pending));
    pending = "";
  }
  return joinBytes([...chunks, encoder.encode(pending)]);
}

/**
 * Writes units in a form from which `readUnits` gives each back whole. The source language defaults to "en";
 * TMX and XLIFF need `targetLanguage`.
 */
export async function writeUnits(units: Iterable<TranslationUnit>, options: WriteUnitsOptions): Promise<Uint8Array> {
  const { name, format: formats, sourceLanguage: language } = UNIT_RULES;
  assertOptions(options, {
    name,
    format: formats,
    sourceLanguage: language,
    targetLanguage: language,
    side: rule.oneOf(["source", "target"]),
  });
  const format = options?.format ?? unitFormatOf(options?.name);
  if (!format) {
    throw new SamesenseError(
      "INVALID_OPTION",
      `Pass "format" (--format) as one of ${listed(UNIT_FORMATS)}, or a name with such an extension.`,
    );
  }
  if (typeof units?.[Symbol.iterator] !== "function") {
    throw new SamesenseError("INVALID_INPUT", `units must be an array, but is ${describeValue(units)}.`);
  }
  const all = [...units];
  all.forEach(assertUnit);
  const { sourceLanguage = "en", targetLanguage, side = "target" } = options;
  const languages = { sourceLanguage, targetLanguage };
  if (format === "xlsx") return writeWorkbook(toGrid(all, languages));
  if (format === "csv" || format === "tsv") return encode(writeDelimited(all, languages, format));
  if (format === "po") return encode(writePo(all, languages));
  if (format === "i18next") return encode([writeI18next(all, languages)[side]]);
  if (!targetLanguage)
    throw new SamesenseError(
      "INVALID_OPTION",
      'TMX and XLIFF name their languages. Pass "targetLanguage" (--target-language).',
    );
  const write = { tmx: writeTmx, xliff: writeXliff1, xliff2: writeXliff2 }[format];
  // XML takes BCP 47 tags, which have no underscores.
  const tag = (code: string) => code.replace(/[_@.]/g, "-");
  return encode(write(all, { sourceLanguage: tag(sourceLanguage), targetLanguage: tag(targetLanguage) }));
}
