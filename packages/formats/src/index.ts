export type { TranslationUnit } from "@samesense/core";
export { readText, streamLines, streamText, type TextOptions } from "./decode.js";
export { type Choice, choiceIn } from "./errors.js";
export { readJson } from "./json.js";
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
export type { Column, Row, StoredCell, TableFormat, TableInfo, TableOptions, TableStream } from "./tables/types.js";
export { createTableWriter, type TableWriter, type WriterOptions } from "./tables/write.js";
export { type ResultBatches, type ResultRow, type WriteBackOptions, writeBack } from "./tables/write-back.js";
export { writeWorkbook } from "./tables/write-workbook.js";
export { type AnsweredEntry, type FileToFill, type FillResult, openForFilling } from "./units/fill.js";
export { needsSourceFile, unitFormatOf } from "./units/formats.js";
export { agrees as isSameLanguage, unitsForLocale } from "./units/languages.js";
export { describeSkipped, readUnits, streamUnits } from "./units/read.js";
export { type Review, readReview, reviewCsv } from "./units/review.js";
export type {
  Answer,
  Languages,
  PendingEntry,
  Skipped,
  SkipReason,
  UnitFile,
  UnitFormat,
  UnitOptions,
} from "./units/types.js";
export { type WriteUnitsOptions, writeUnits } from "./units/write.js";
