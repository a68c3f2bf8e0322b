import { readFile } from "node:fs/promises";
import { SamesenseError } from "@samesense/core";
import { stampOf, writeFileAtomic } from "@samesense/formats/node";
import { Refusal } from "../refusal.js";
import { hashOf, syncFolderOf, unlessMissing } from "./disk.js";
import { type Entry, Journal } from "./journal.js";
import { applyChange, type Change, type Changeable, type Store } from "./store.js";

/** A journal is folded in past this size or an eighth of the saved file's, so that saving costs a constant a byte. */
const JOURNAL_BYTES = 4_000_000;

export interface Savable extends Changeable {
  readonly size: number;
  toBytes(): Uint8Array;
}

export interface FileSettings<Target> {
  path: string;
  isWritable: boolean;
  fromBytes(bytes: Uint8Array): Target | Promise<Target>;
  create(): Target;
  log(message: string): void;
}

const isChange = (entry: Entry): entry is Change => !("saved" in entry);

/** The changes that the saved file with this hash lacks. `isFit` is false if the journal was kept for another file. */
export function changesSince(entries: Entry[], hash: string | undefined) {
  const start = entries.findLastIndex((entry) => !isChange(entry) && entry.saved === hash);
  return { changes: entries.slice(start + 1).filter(isChange), isFit: start >= 0 };
}

export const misfit = (path: string) =>
  new Refusal(
    "FILE_CHANGED",
    `${path} was replaced or removed after the writes in ${path}.journal were made. Start the server with --apply-journal to make them again on what is there now, or delete the journal to drop them.`,
  );

/** An embedded index or memory, kept as a saved file and a journal. Its caller runs one method at a time. */
export class SavedFile<Target extends Savable> implements Store<Target> {
  readonly #settings: FileSettings<Target>;
  readonly #journal: Journal;
  #target!: Target;
  #hash: string | undefined;
  #stamps: { saved?: string; journal?: string } = {};
  #hasUnsavedChanges = false;
  #saveAtBytes = JOURNAL_BYTES;
  isSpoiled = false;

  private constructor(settings: FileSettings<Target>) {
    this.#settings = settings;
    this.#journal = new Journal(settings.path);
  }

  static async open<Target extends Savable>(settings: FileSettings<Target>, applyJournal: boolean) {
    const file = new SavedFile(settings);
    await file.#load(applyJournal);
    return file;
  }

  get target(): Target {
    return this.#target;
  }

  size(): number {
    return this.#target.size;
  }

  /** The change is applied first, so the journal never holds one that cannot be. */
  async write(change: Change): Promise<number> {
    await this.#assertOurs();
    this.isSpoiled = true;
    const count = await applyChange(this.#target, change).catch((error) => {
      // `addAll` checks every item before it adds any. Only a model that is lost stops it halfway.
      if (error instanceof SamesenseError && error.code !== "UNAVAILABLE" && "add" in change) this.isSpoiled = false;
      throw error;
    });
    if (count > 0) {
      await this.#append(change).catch((error) => {
        throw new Refusal("NOT_SAVED", `Nothing was changed: cannot write ${this.#journal.path} (${error.message}).`);
      });
      this.#hasUnsavedChanges = true;
    }
    this.isSpoiled = false;
    if (this.#journal.byteCount > this.#saveAtBytes) await this.#trySave();
    return count;
  }

  async close(): Promise<void> {
    if (!this.#settings.isWritable) return;
    if (this.#hasUnsavedChanges) await this.#save();
    if (this.#stamps.journal === (await stampOf(this.#journal.path))) await this.#journal.remove();
  }

  async #load(applyJournal: boolean): Promise<void> {
    const { path, isWritable, fromBytes, create, log } = this.#settings;
    this.#stamps = { saved: await stampOf(path), journal: await stampOf(this.#journal.path) };
    const { entries, isTorn } = await this.#journal.read();
    const bytes = await readFile(path).catch(unlessMissing);
    this.#hash = bytes && hashOf(bytes);
    const { changes, isFit } = changesSince(entries, this.#hash);
    if (!isFit && changes.length > 0 && !applyJournal) throw misfit(path);
    this.#target = bytes ? await fromBytes(bytes) : create();
    for (const change of changes) await applyChange(this.#target, change);
    if (isTorn) log(`${this.#journal.path} ended in a write that was never finished or acknowledged. It is left out.`);
    this.#hasUnsavedChanges = changes.length > 0;
    this.#setSaveSize(bytes?.length ?? 0);
    if (!isWritable) return;
    if (!this.#hash || (this.#hasUnsavedChanges && !isFit)) await this.#save();
    else if (this.#hasUnsavedChanges) await this.#trySave();
    else await this.#restartJournal(this.#hash);
  }

  async #assertOurs(): Promise<void> {
    const { path } = this.#settings;
    const stamp = await stampOf(path);
    // A file that was only touched, or restored as it was, is still ours.
    if (stamp && stamp !== this.#stamps.saved && hashOf(await readFile(path)) === this.#hash)
      this.#stamps.saved = stamp;
    const isJournalOurs = this.#stamps.journal === (await stampOf(this.#journal.path));
    if (stamp === this.#stamps.saved && isJournalOurs) return;
    const changed = isJournalOurs ? path : this.#journal.path;
    const message = `Another program has changed ${changed}, so this server writes no more to it. Start the server again.`;
    throw new Refusal("FILE_CHANGED", message);
  }

  /** At every step, the journal names the file that is on disk, so a crash anywhere leaves a pair that fits. */
  async #save(): Promise<void> {
    const { path } = this.#settings;
    await this.#assertOurs();
    const bytes = this.#target.toBytes();
    const hash = hashOf(bytes);
    if (this.#journal.byteCount > 0) await this.#append({ saved: hash });
    // A large file takes a while to write, so look again before it replaces the old one.
    await writeFileAtomic(path, bytes, (replace) => this.#assertOurs().then(replace));
    // The next check reads the file, so it also sees one that replaced ours in this very moment.
    this.#stamps.saved = "unread";
    this.#hash = hash;
    await syncFolderOf(path);
    await this.#assertOurs();
    await this.#restartJournal(hash);
    this.#hasUnsavedChanges = false;
    this.#setSaveSize(bytes.length);
  }

  /** The journal still holds every write, so a save that fails can wait. */
  async #trySave(): Promise<void> {
    await this.#save().catch((error) => {
      this.#settings.log(`${error.message} The writes stay in ${this.#journal.path}.`);
      this.#saveAtBytes = 2 * Math.max(this.#journal.byteCount, JOURNAL_BYTES);
    });
  }

  #setSaveSize(savedByteCount: number): void {
    this.#saveAtBytes = Math.max(JOURNAL_BYTES, savedByteCount / 8);
  }

  #append(entry: Entry): Promise<void> {
    return this.#journal.append(entry).finally(() => this.#stampJournal());
  }

  #restartJournal(hash: string): Promise<void> {
    return this.#journal.restart(hash).finally(() => this.#stampJournal());
  }

  async #stampJournal(): Promise<void> {
    this.#stamps.journal = await stampOf(this.#journal.path);
  }
}
