import { SamesenseError, type TranslationUnit } from "@samesense/core";
import type { OpenBytes } from "../decode.js";
import { ambiguous, listed } from "../errors.js";
import { foldName, uniqueNames } from "../names.js";
import { peek } from "../streams.js";
import { isFilled } from "../tables/cells.js";
import { columnNamed, findColumn, wordyColumns } from "../tables/columns.js";
import { openTable } from "../tables/open.js";
import type { Row, TableOptions, Wanted } from "../tables/types.js";
import { createTableWriter } from "../tables/write.js";
import { EXTRAS, packExtras, plainUnit, unpackExtras, writable } from "./extras.js";
import { agrees, inRegion, isSameCode, languageIn, pickLanguage, severalLanguages } from "./languages.js";
import { type Catalog, defined, type Languages, type UnitOptions } from "./types.js";

const SOURCE_NAMES = ["source", "sourcetext", "msgid", "original", "src"];
const TARGET_NAMES = ["target", "targettext", "msgstr", "translation", "tgt"];

/** The columns that are headed by a language. "id" is Indonesian only if that is asked for. */
const languageColumns = (names: string[], { targetLanguage = "en" }: Languages) =>
  names.flatMap((name, column) => {
    const code = /^(?:id|key|no)$/i.test(name.trim()) && !agrees(name, targetLanguage) ? undefined : languageIn(name);
    return code ? { code, column } : [];
  });

function wantUnits(options: UnitOptions): Wanted {
  const givenNames = (options.columns ?? []).flatMap((column) => (typeof column === "string" ? foldName(column) : []));
  const countOf = (cells: string[], names: string[]) => cells.filter((cell) => names.includes(foldName(cell))).length;
  return {
    // One such word alone may be a text to translate, so a header has to name both sides.
    countNames(cells) {
      if (countOf(cells, givenNames) > 0) return countOf(cells, givenNames);
      const codes = cells.length > 1 ? languageColumns(cells, options).map(({ code }) => code) : [];
      const isSource = (code: string) => agrees(code, options.sourceLanguage ?? "en");
      const sources = countOf(cells, SOURCE_NAMES) + codes.filter(isSource).length;
      const targets = countOf(cells, TARGET_NAMES) + codes.filter((code) => !isSource(code)).length;
      const isRegional = new Set(codes.map(foldName)).size > 1 && codes.every((code) => /[-_]/.test(code));
      return (sources > 0 && targets > 0) || isRegional ? 2 : 0;
    },
    givenNames,
    needsColumns: true,
    hasShortTexts: true,
  };
}

/** The source and target columns; -1 for a language that the header lacks. */
function chooseColumns(
  columns: string[],
  languages: { code: string; column: number }[],
  sample: Row[],
  options: UnitOptions,
) {
  if (options.columns?.length === 2) return options.columns.map((column) => findColumn(columns, column));
  if (options.columns?.length)
    throw new SamesenseError("INVALID_OPTION", 'Give two "columns" (--column): the source and the target.');
  const inLanguage = (from: typeof languages, code: string) =>
    pickLanguage(from, code, (each) => each.code)?.column ?? -1;
  const [namedSource, namedTarget] = [SOURCE_NAMES, TARGET_NAMES].map((names) => columnNamed(columns, names));
  const source = namedSource >= 0 ? namedSource : inLanguage(languages, options.sourceLanguage ?? "en");
  const others = languages.filter(({ column }) => column !== source);
  if (source >= 0 && namedTarget >= 0) return [source, namedTarget];
  if (source >= 0 && others.length > 0) {
    if (options.targetLanguage) return [source, inLanguage(others, options.targetLanguage)];
    if (others.length === 1) return [source, others[0].column];
    throw severalLanguages(languages.map(({ code }) => code));
  }
  const wordy = wordyColumns(columns, sample, 2, []);
  if (wordy) return wordy;
  throw ambiguous(
    `It is unclear which columns hold the source and the target: ${listed(columns)}. Pass "columns" (--column, twice) with their names or numbers.`,
    columns.length < 2 ? undefined : { option: "columns", candidates: columns, count: 2 },
  );
}

export async function* readTable(
  bytes: OpenBytes,
  options: UnitOptions,
  format: TableOptions["format"],
): AsyncGenerator<Catalog> {
  const { columns, hasHeader, batches } = await openTable(bytes, { ...options, format }, wantUnits(options));
  const { head, all } = await peek(batches, 200);
  if (head.length === 0) return;
  const languages = hasHeader ? languageColumns(columns, options) : [];
  const [from, to] = chooseColumns(columns, languages, head.flat(), options);
  const [idColumn, contextColumn, extrasColumn] = [["id", "key"], ["context", "msgctxt"], [EXTRAS]]
    .map((names) => columnNamed(columns, names))
    .map((column) => (column === from || column === to ? -1 : column));
  const codeOf = (index: number) => languages.find(({ column }) => column === index)?.code;
  const sourceLanguage = options.sourceLanguage ?? codeOf(from);
  const targetLanguage = options.targetLanguage ?? codeOf(to);
  const found = new Set(languages.map(({ code }) => code));
  const uniqueId = uniqueNames();
  for await (const rows of all) {
    const catalog: Catalog = { units: [], skipped: [], sourceLanguage, targetLanguage, found };
    for (const { line, cells, warning } of rows) {
      const [source, target = ""] = [cells[from], cells[to]];
      // With a delimiter too many, nothing tells where the source ends and the target starts.
      if (warning || !isFilled(source) || !isFilled(target)) {
        const reason = warning
          ? "extra-cells"
          : !isFilled(source)
            ? "no-source"
            : to < 0
              ? "other-language"
              : "untranslated";
        catalog.skipped.push(defined({ line, reason, source: source || undefined }));
        continue;
      }
      const id = cells[idColumn] ? uniqueId(cells[idColumn]) : undefined;
      const unit = unpackExtras(
        { source, target, id, context: cells[contextColumn] || undefined },
        cells[extrasColumn],
      );
      catalog.units.push(inRegion(unit, codeOf(to), targetLanguage));
    }
    yield catalog;
  }
}

/** A header and a row for each unit. Columns beyond the first two appear only if some unit needs them. */
export function toGrid(
  units: TranslationUnit[],
  { sourceLanguage = "en", targetLanguage = "" }: Languages,
): string[][] {
  const uniqueId = uniqueNames();
  const rows = units.map((unit) => {
    const held = {
      ...plainUnit(unit),
      id: unit.id ? uniqueId(writable(unit.id)) : undefined,
      context: writable(unit.context ?? "") || undefined,
    };
    return [held.source, held.target, held.id ?? "", held.context ?? "", packExtras(unit, held) ?? ""];
  });
  const areCodesClear =
    isSameCode(sourceLanguage.slice(0, 2), "en") &&
    !agrees(sourceLanguage, targetLanguage) &&
    !/^(?:id|no)$/i.test(targetLanguage) &&
    languageIn(targetLanguage);
  const header = [
    ...(areCodesClear ? [sourceLanguage, targetLanguage] : ["source", "target"]),
    "id",
    "context",
    EXTRAS,
  ];
  const isUsed = header.map((_, column) => column < 2 || rows.some((row) => row[column]));
  return [header, ...rows].map((row) => row.filter((_, column) => isUsed[column]));
}

export function* writeDelimited(units: TranslationUnit[], languages: Languages, format: "csv" | "tsv") {
  const [header, ...rows] = toGrid(units, languages);
  const writer = createTableWriter(header, { format });
  yield writer.header;
  for (const row of rows) yield writer.row(row);
}
