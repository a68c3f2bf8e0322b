export { readText, streamLines, streamText, type TextOptions } from "./decode.js";
export type { Input } from "./streams.js";
export { tableFormatOf } from "./tables/open.js";
export {
  type CheckedRow,
  type ChosenColumns,
  collectRows,
  describeRow,
  type PairOptions,
  type RecordOptions,
  type RecordStream,
  type RecordTable,
  readPairs,
  readRecords,
  streamPairs,
  streamRecords,
  type TextPair,
  type TextRecord,
} from "./tables/records.js";
export type { Column, Row, TableFormat, TableInfo, TableOptions, TableStream } from "./tables/types.js";
export { createTableWriter, type TableWriter, type WriterOptions } from "./tables/write.js";
