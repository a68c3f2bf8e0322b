import { assertOptions, SamesenseError } from "@samesense/core";
import { type Decoded, decode, extensionOf, type OpenBytes, openBytes, readText, wholeText } from "../decode.js";
import { ambiguous, listed, namingEach } from "../errors.js";
import type { Input } from "../streams.js";
import { readOnly } from "./document.js";
import { readI18next } from "./i18next.js";
import { languageOfPath } from "./languages.js";
import { readPo } from "./po.js";
import { PO_ENCODING } from "./po-syntax.js";
import { readTable } from "./table.js";
import { readTmx } from "./tmx.js";
import {
  type Catalog,
  type Document,
  defined,
  type Fillable,
  type Skipped,
  UNIT_RULES,
  type UnitFile,
  type UnitFormat,
  type UnitOptions,
} from "./types.js";
import { readXliff } from "./xliff.js";
import { XML_ENCODING } from "./xml.js";

/** The translation format that a file name's extension stands for. */
export function unitFormatOf(name?: string): UnitFormat | undefined {
  const extension = extensionOf(name);
  if (/xlf$|xliff$/.test(extension)) return "xliff";
  if (extension === "pot") return "po";
  if (extension === "json") return "i18next";
  return (["tmx", "po", "csv", "tsv", "xlsx"] as const).find((format) => format === extension);
}

export function detectFormat({ head }: OpenBytes, { format, name }: UnitOptions): UnitFormat | undefined {
  if (format) return format === "xliff2" ? "xliff" : format;
  // The markers are ASCII, so dropping all else finds them in any encoding.
  const start = String.fromCharCode(...head.subarray(0, 1 << 13).filter((byte) => byte > 0 && byte < 0x80));
  const named = unitFormatOf(name);
  if (named && named !== "tmx" && named !== "xliff") return named;
  const root = /^\s*</.test(start) ? /<(?:\w+:)?(tmx|xliff)[\s>]/.exec(start)?.[1] : undefined;
  if (root || named) return (root as UnitFormat | undefined) ?? named;
  if (/^\s*<\?xml/.test(start)) throw new SamesenseError("INVALID_INPUT", "This XML file is neither TMX nor XLIFF.");
  return /^msgid\s+"/m.test(start) ? "po" : /^\s*\{\s*["}]/.test(start) ? "i18next" : undefined;
}

export const decodeAs = (format: UnitFormat, bytes: OpenBytes, { encoding }: UnitOptions): Promise<Decoded> =>
  decode(bytes, encoding, format === "po" ? PO_ENCODING : format === "i18next" ? undefined : XML_ENCODING);

export const isFillable = (format?: UnitFormat) => format === "po" || format === "xliff" || format === "i18next";

export async function readFillable(
  format: UnitFormat,
  document: Document,
  options: UnitOptions,
  isFilling: boolean,
): Promise<Fillable> {
  if (format === "po") return readPo(document, options);
  if (format === "xliff") return readXliff(document, options, isFilling);
  if (options.source === undefined) {
    throw ambiguous('An i18next file has one language. Pass the source language\'s file too, as "source" (--source).');
  }
  const { sourceLanguage = "en", targetLanguage = languageOfPath(options.name), encoding } = options;
  const source = await readText(options.source, { name: "the source file", encoding });
  return readI18next(document, source, { sourceLanguage, targetLanguage }, isFilling);
}

async function* readCatalogs(bytes: OpenBytes, options: UnitOptions): AsyncGenerator<Catalog> {
  const format = detectFormat(bytes, options);
  if (format === "tmx") yield* readTmx((await decodeAs(format, bytes, options)).chunks, options);
  else if (isFillable(format)) {
    const text = await wholeText((await decodeAs(format, bytes, options)).chunks);
    yield await readFillable(format, readOnly(text), options, false);
  } else yield* readTable(bytes, options, format === "xliff2" ? undefined : format);
}

async function* catalogs(input: Input, options: UnitOptions): AsyncGenerator<Catalog> {
  const bytes = await openBytes(input);
  try {
    yield* readCatalogs(bytes, options);
  } catch (error) {
    await bytes.abandon(error);
  }
}

function tally(counts: Map<string, number>, skipped: Skipped[]): Map<string, number> {
  for (const { reason } of skipped) counts.set(reason, (counts.get(reason) ?? 0) + 1);
  return counts;
}

const describeCounts = (counts: Map<string, number>) =>
  [...counts].map(([reason, count]) => `${count} ${reason}`).join(", ");

/** Counts by reason, for a report: "47 fuzzy, 29 untranslated". */
export const describeSkipped = (skipped: Skipped[]) => describeCounts(tally(new Map(), skipped));

/** Like `readUnits`, in parts. TMX, CSV and TSV are never held whole; `NO_UNITS` comes at the end. */
export function streamUnits(input: Input, options: UnitOptions = {}): AsyncGenerator<UnitFile> {
  assertOptions(options, UNIT_RULES);
  async function* parts() {
    const counts = new Map<string, number>();
    let hasUnits = false;
    let languages = new Set<string>();
    for await (const { units, skipped, sourceLanguage, targetLanguage, found } of catalogs(input, options)) {
      hasUnits ||= units.length > 0;
      languages = found;
      tally(counts, skipped);
      yield defined({ units, skipped, sourceLanguage, targetLanguage });
    }
    if (hasUnits) return;
    const { sourceLanguage, targetLanguage } = options;
    throw new SamesenseError(
      "NO_UNITS",
      `No usable translation${sourceLanguage ? ` from ${sourceLanguage}` : ""}${targetLanguage ? ` into ${targetLanguage}` : ""}. ` +
        `Languages found: ${listed(languages) || "none"}. Skipped: ${describeCounts(counts) || "nothing"}.`,
    );
  }
  return namingEach(options.name, parts());
}

/**
 * Reads TMX, XLIFF, PO, i18next JSON or a table of two languages. Ids are unique within the file. Throws `NO_UNITS`
 * if nothing is usable, and `AMBIGUOUS_INPUT` if the file has several target languages and none is asked for.
 */
export async function readUnits(input: Input, options?: UnitOptions): Promise<UnitFile> {
  const parts: UnitFile[] = [];
  for await (const part of streamUnits(input, options)) parts.push(part);
  return {
    ...parts.at(-1),
    units: parts.flatMap(({ units }) => units),
    skipped: parts.flatMap(({ skipped }) => skipped),
  };
}
