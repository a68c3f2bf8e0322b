import { SamesenseError, type TranslationUnit } from "@samesense/core";
import { parseLocale } from "@samesense/messages";
import { type Decoded, decode, extensionOf, type OpenBytes } from "../decode.js";
import { writeWorkbook } from "../tables/write-workbook.js";
import { openI18next } from "./i18next.js";
import { writeI18next } from "./i18next-write.js";
import { openPo } from "./po.js";
import { PO_ENCODING } from "./po-syntax.js";
import { writePo } from "./po-write.js";
import { readTable, toGrid, writeDelimited } from "./table.js";
import { readTmx, writeTmx } from "./tmx.js";
import {
  type Catalog,
  type Document,
  type Fillable,
  type Languages,
  UNIT_FORMATS,
  type UnitFormat,
  type UnitOptions,
} from "./types.js";
import { openXliff } from "./xliff.js";
import { writeXliff1, writeXliff2 } from "./xliff-write.js";
import { XML_ENCODING } from "./xml.js";

interface WriteRequest extends Languages {
  sourceLanguage: string;
  side: "source" | "target";
}

/** All that differs between the translation formats. Each has `stream` or `open`. */
export interface Format {
  extension?: RegExp;
  /** Finds it in the start of a file. */
  marker?: RegExp;
  /** Finds the encoding that a file declares. */
  encoding?: RegExp;
  /** Its files have one language, so the English comes from a second file. */
  needsSource?: boolean;
  hasReviewMark?: boolean;
  stream?(bytes: OpenBytes, options: UnitOptions): AsyncGenerator<Catalog>;
  /** Reads a whole file, with the places where it can be filled. */
  open?(document: Document, options: UnitOptions, isFilling: boolean): Fillable | Promise<Fillable>;
  write?(units: TranslationUnit[], request: WriteRequest): Iterable<string> | Promise<Uint8Array>;
}

/** XML names its languages, as BCP 47 tags. */
const asXml =
  (write: (units: TranslationUnit[], languages: Required<Languages>) => Iterable<string>): Format["write"] =>
  (units, { sourceLanguage, targetLanguage }) => {
    if (!targetLanguage) {
      const message = 'TMX and XLIFF name their languages. Pass "targetLanguage" (--target-language).';
      throw new SamesenseError("INVALID_OPTION", message);
    }
    const tagOf = (code: string) => parseLocale(code)?.tag ?? code.replace(/[_@.]/g, "-");
    return write(units, { sourceLanguage: tagOf(sourceLanguage), targetLanguage: tagOf(targetLanguage) });
  };

const delimited = (format: "csv" | "tsv"): Format => ({
  extension: new RegExp(`^${format}$`),
  stream: (bytes, options) => readTable(bytes, options, format),
  write: (units, languages) => writeDelimited(units, languages, format),
});

const XLIFF = { encoding: XML_ENCODING, hasReviewMark: true, open: openXliff };

export const FORMATS: Record<UnitFormat, Format> = {
  tmx: {
    extension: /^tmx$/,
    marker: /^\s*(?:<[?!][\s\S]*?)?<(?:\w+:)?tmx[\s>]/,
    encoding: XML_ENCODING,
    async *stream(bytes, options) {
      yield* readTmx((await decodeAs("tmx", bytes, options)).chunks, options);
    },
    write: asXml(writeTmx),
  },
  xliff: {
    ...XLIFF,
    extension: /xlf$|xliff$/,
    marker: /^\s*(?:<[?!][\s\S]*?)?<(?:\w+:)?xliff[\s>]/,
    write: asXml(writeXliff1),
  },
  xliff2: { ...XLIFF, write: asXml(writeXliff2) },
  po: {
    extension: /^pot?$/,
    marker: /^msgid\s+"/m,
    encoding: PO_ENCODING,
    hasReviewMark: true,
    open: openPo,
    write: writePo,
  },
  i18next: {
    extension: /^json$/,
    marker: /^\s*\{\s*["}]/,
    needsSource: true,
    open: openI18next,
    write: (units, request) => [writeI18next(units, request)[request.side]],
  },
  arb: { extension: /^arb$/, needsSource: true, open: openI18next },
  csv: delimited("csv"),
  tsv: delimited("tsv"),
  xlsx: {
    extension: /^xlsx$/,
    stream: (bytes, options) => readTable(bytes, options, "xlsx"),
    write: (units, languages) => writeWorkbook(toGrid(units, languages)),
  },
};

/** The translation format that a file name's extension stands for. */
export const unitFormatOf = (name?: string): UnitFormat | undefined =>
  UNIT_FORMATS.find((format) => FORMATS[format].extension?.test(extensionOf(name)));

/** Whether a file of this format has one language, and so is read with its `source`. */
export const needsSourceFile = (format?: UnitFormat) => format !== undefined && FORMATS[format].needsSource === true;

export function detectFormat({ head }: OpenBytes, { format, name }: UnitOptions): UnitFormat | undefined {
  if (format) return format === "xliff2" ? "xliff" : format;
  const named = unitFormatOf(name);
  const isXml = (each: UnitFormat) => FORMATS[each].encoding === XML_ENCODING;
  if (named && !isXml(named)) return named;
  // The markers are ASCII, so dropping all else finds them in any encoding.
  const start = String.fromCharCode(...head.subarray(0, 1 << 13).filter((byte) => byte > 0 && byte < 0x80));
  const marked = UNIT_FORMATS.find((each) => FORMATS[each].marker?.test(start));
  if (marked && isXml(marked)) return marked;
  if (named || !/^\s*<\?xml/.test(start)) return named ?? marked;
  throw new SamesenseError("INVALID_INPUT", "This XML file is neither TMX nor XLIFF.");
}

export const decodeAs = (format: UnitFormat, bytes: OpenBytes, { encoding }: UnitOptions): Promise<Decoded> =>
  decode(bytes, encoding, FORMATS[format].encoding);
