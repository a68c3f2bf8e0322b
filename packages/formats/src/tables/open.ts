import { decode, extensionOf, type OpenBytes } from "../decode.js";
import { foldName } from "../names.js";
import { peek, splitLines, wholeLines } from "../streams.js";
import { isFilled } from "./cells.js";
import { delimitedRows, tryDelimiter } from "./delimited.js";
import { looksLikeJson, openJson } from "./json-rows.js";
import { layOut } from "./layout.js";
import {
  type Row,
  TABLE_FORMATS,
  type TableFormat,
  type TableOptions,
  type TableStream,
  type Wanted,
} from "./types.js";
import { openWorkbook } from "./workbook.js";

const SAMPLE_LENGTH = 1 << 15;

/** The table format that a file name's extension stands for. None for .txt, which spreadsheets use for tables too. */
export function tableFormatOf(name?: string): TableFormat | undefined {
  const extension = extensionOf(name);
  const aliases: Record<string, string> = { tab: "tsv", ndjson: "jsonl", xlsm: "xlsx", md: "text", markdown: "text" };
  const format = Object.hasOwn(aliases, extension) ? aliases[extension] : extension;
  return TABLE_FORMATS.find((known) => known === format);
}

async function* lineRows(pieces: AsyncIterable<string>): AsyncGenerator<Row[]> {
  let line = 1;
  for await (const piece of pieces) {
    yield splitLines(piece)
      .map((text) => ({ line: line++, cells: [text] }))
      .filter(({ cells }) => isFilled(cells[0]));
  }
}

/** The delimiter that fits best; undefined if the text is no table. */
async function findDialect(sample: string, format: TableFormat | undefined, options: TableOptions, wanted: Wanted) {
  const stated = options.delimiter ?? /^sep=([^"\r\n])[\r\n]/.exec(sample)?.[1];
  if (stated) return tryDelimiter(sample, stated, wanted);
  const trials = await Promise.all(["\t", ";", ",", "|"].map((each) => tryDelimiter(sample, each, wanted)));
  const [tab, , comma] = trials;
  const [best] = trials.toSorted((a, b) => b.names - a.names || b.regularity - a.regularity);
  if (
    (best.names > 1 && (format || best.regularity > 0.5)) ||
    (best.names > 0 && (format || (best.startsWithNames && !best.isSpaced && best.regularity > 0.8)))
  )
    return best;
  if (format === "tsv") return wanted.needsColumns && tab.regularity === 0 && best.regularity === 1 ? best : tab;
  // One expected name alone, at the top or below a title, heads one column, whatever punctuation its texts have.
  const lines = splitLines(sample).slice(0, 20);
  const isOneColumn = [lines[0] ?? "", lines[lines.indexOf("") + 1] ?? ""].some(
    (line) => wanted.countNames([line]) > 0,
  );
  if (format === "csv") return !isOneColumn && best.regularity > 0.5 ? best : comma;
  if (tab.regularity === 1 || wanted.givenNames.includes(foldName(lines[0] ?? ""))) return tab;
  return wanted.needsColumns ? (best.regularity > 0 ? best : tab) : undefined;
}

/** Opens a table of any format, as far as its header. */
export async function openTable(bytes: OpenBytes, options: TableOptions, wanted: Wanted): Promise<TableStream> {
  const format = options.format ?? tableFormatOf(options.name);
  const magic = String.fromCharCode(...bytes.head.subarray(0, 4));
  if (format === "xlsx" || magic === "PK\x03\x04") return openWorkbook(bytes.chunks, options, wanted);

  const { chunks } = await decode(bytes, options.encoding);
  const { head, all } = await peek(wholeLines(chunks), SAMPLE_LENGTH);
  const sample = head.join("");
  if (format === "json" || format === "jsonl" || (!format && looksLikeJson(sample))) {
    return openJson(all, sample, { ...options, format }, wanted);
  }
  const dialect =
    format === "text" ? undefined : await findDialect(sample.slice(0, 4 * SAMPLE_LENGTH), format, options, wanted);
  if (!dialect) {
    if (options.header) return { format: "text", ...(await layOut(lineRows(all), wanted, options.header)) };
    return { format: "text", columns: ["text"], hasHeader: false, notes: [], batches: lineRows(all) };
  }
  const { delimiter, isSpaced } = dialect;
  // In a lone column of sentences, a comma and a space are punctuation.
  const isProse = isSpaced && !options.delimiter && dialect.names === 0 && !wanted.needsColumns;
  const grid = delimitedRows(all, {
    delimiter: isProse ? "\uFFFF" : delimiter,
    isSpaced: isSpaced && !isProse,
    quotes: options.quotes,
  });
  const table = await layOut(grid, wanted, options.header, delimiter);
  return { format: delimiter === "\t" ? "tsv" : "csv", delimiter, ...table };
}
