export { assertNotInput, readBytes, streamFile } from "./files.node.js";
export { listFiles, type RecordFileOptions, streamRecordFile, streamRecordFiles } from "./records.node.js";
export { writeFileAtomic } from "./replace.node.js";
export { streamUnitFiles, type UnitFileOptions } from "./units.node.js";
export { lockFile, stampOf, updateFile } from "./update.node.js";
