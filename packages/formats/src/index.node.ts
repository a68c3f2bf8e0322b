export { assertNotInput, readBytes, streamFile, writeFileAtomic } from "./files.node.js";
export { listFiles, type RecordFileOptions, streamRecordFile, streamRecordFiles } from "./records.node.js";
export { streamUnitFiles, type UnitFileOptions } from "./units.node.js";
