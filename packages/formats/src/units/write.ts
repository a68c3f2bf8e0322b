import { assertOptions, describeValue, rule, SamesenseError, type TranslationUnit } from "@samesense/core";
import { listed } from "../errors.js";
import { joinBytes } from "../streams.js";
import { assertUnit } from "./extras.js";
import { FORMATS, unitFormatOf } from "./formats.js";
import { type Languages, UNIT_FORMATS, UNIT_RULES, type UnitFormat } from "./types.js";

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
  const write = format && FORMATS[format].write;
  if (!write) {
    throw new SamesenseError(
      "INVALID_OPTION",
      `Pass "format" (--format) as one of ${listed(UNIT_FORMATS.filter((each) => FORMATS[each].write))}, or a name with such an extension.`,
    );
  }
  if (typeof units?.[Symbol.iterator] !== "function") {
    throw new SamesenseError("INVALID_INPUT", `units must be an array, but is ${describeValue(units)}.`);
  }
  const all = [...units];
  all.forEach(assertUnit);
  const { sourceLanguage = "en", targetLanguage, side = "target" } = options;
  const written = await write(all, { sourceLanguage, targetLanguage, side });
  return written instanceof Uint8Array ? written : encode(written);
}
