import { assertOptions, SamesenseError } from "@samesense/core";
import { type OpenBytes, openBytes, wholeText } from "../decode.js";
import { listed, namingEach } from "../errors.js";
import type { Input } from "../streams.js";
import { readOnly } from "./document.js";
import { decodeAs, detectFormat, FORMATS } from "./formats.js";
import { readTable } from "./table.js";
import { type Catalog, defined, type Skipped, UNIT_RULES, type UnitFile, type UnitOptions } from "./types.js";

async function* readCatalogs(bytes: OpenBytes, options: UnitOptions): AsyncGenerator<Catalog> {
  const format = detectFormat(bytes, options);
  if (!format) return yield* readTable(bytes, options, undefined);
  const { stream, open } = FORMATS[format];
  if (stream) yield* stream(bytes, options);
  if (open)
    yield await open(readOnly(await wholeText((await decodeAs(format, bytes, options)).chunks)), options, false);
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
 * Reads TMX, XLIFF, PO, i18next JSON, ARB or a table of two languages. Ids are unique within the file. Throws `NO_UNITS`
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
