import { type Loader, loadAll } from "@samesense/core";
import { loadWords } from "@samesense/document";
import { tableFile } from "./table.js";

/** Fetches the table and what reads a text. A browser awaits this before any other call; Node needs no call. */
export const load: Loader = (options) => loadAll([tableFile.load, loadWords], options);

/** Changes with the table, for telling when stored vectors are stale. */
export const modelChecksum = (): number => tableFile.checksum();
