import { chmod, open, readFile, rm, stat } from "node:fs/promises";
import { SamesenseError } from "@samesense/core";
import { writeFileAtomic } from "@samesense/formats/node";
import { hashOf, syncFolderOf, unlessMissing } from "./disk.js";
import type { Change } from "./store.js";

// A line for each entry:  16 hex digits of the JSON's SHA-256 | space | JSON | line feed
const PREFIX_LENGTH = 17;
const prefixOf = (json: string | Buffer) => `${hashOf(json).slice(0, PREFIX_LENGTH - 1)} `;

/** `saved` is the hash of a saved file that holds every change before it. A journal starts with one. */
export type Entry = Change | { saved: string };

function lineOf(entry: Entry): string {
  const json = JSON.stringify(entry);
  return `${prefixOf(json)}${json}\n`;
}

function entryIn(line: Buffer): Entry | undefined {
  const json = line.subarray(PREFIX_LENGTH);
  const isWhole = line.toString("latin1", 0, PREFIX_LENGTH) === prefixOf(json);
  return isWhole ? JSON.parse(json.toString()) : undefined;
}

/** The writes that a saved file lacks. */
export class Journal {
  readonly path: string;
  readonly #savedPath: string;
  /** Where the whole entries end. */
  byteCount = 0;

  constructor(savedPath: string) {
    this.#savedPath = savedPath;
    this.path = `${savedPath}.journal`;
  }

  /** Only the last entry can be torn by a crash, and then it was never acknowledged. Other damage is an error. */
  async read(): Promise<{ entries: Entry[]; isTorn: boolean }> {
    const bytes = (await readFile(this.path).catch(unlessMissing)) ?? Buffer.alloc(0);
    const entries: Entry[] = [];
    for (this.byteCount = 0; this.byteCount < bytes.length; ) {
      const end = bytes.indexOf("\n", this.byteCount);
      const entry = end < 0 ? undefined : entryIn(bytes.subarray(this.byteCount, end));
      if (!entry && end < 0 && entries.length > 0) return { entries, isTorn: true };
      if (!entry) {
        const message = `Line ${entries.length + 1} of ${this.path} is damaged. Restore the file from a copy, or delete that line and lose the write that it held.`;
        throw new SamesenseError("CORRUPT_DATA", message);
      }
      entries.push(entry);
      this.byteCount = end + 1;
    }
    return { entries, isTorn: false };
  }

  /** Resolves once the entry is on disk. It takes the place of a torn one. */
  async append(entry: Entry): Promise<void> {
    const line = Buffer.from(lineOf(entry));
    const file = await open(this.path, "r+");
    try {
      await file.truncate(this.byteCount);
      const { bytesWritten } = await file.write(line, 0, line.length, this.byteCount);
      if (bytesWritten < line.length) throw new Error("the disk is full");
      await file.datasync();
    } catch (error) {
      await file.truncate(this.byteCount);
      throw error;
    } finally {
      await file.close();
    }
    this.byteCount += line.length;
  }

  /** Empties the journal, once the saved file with this hash holds everything. */
  async restart(saved: string): Promise<void> {
    const line = lineOf({ saved });
    await writeFileAtomic(this.path, line);
    this.byteCount = line.length;
    // Its entries are as private as the saved file.
    await chmod(this.path, (await stat(this.#savedPath)).mode);
    await syncFolderOf(this.path);
  }

  remove(): Promise<void> {
    return rm(this.path, { force: true });
  }
}
