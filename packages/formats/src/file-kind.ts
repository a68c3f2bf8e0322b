import { SamesenseError } from "@samesense/core";

/** By media type. */
const KINDS: [type: RegExp, name: string, remedy: string][] = [
  [/pdf/, "a PDF document", "Copy or export its text into a text file."],
  [/wordprocessing|ms-word|opendocument\.text|rtf|epub/, "a formatted document", "Save it as plain text."],
  [/presentation|powerpoint/, "a presentation", "Copy its text into a text file."],
  [/spreadsheet|ms-excel/, "a workbook", "Save it as CSV, or as .xlsx where a table is wanted."],
  [/x-cfb/, "an old Office file, or one with a password", "Save it as .xlsx, CSV or plain text, without one."],
  [/^image/, "a picture", "Give a file of text."],
  [/^audio|^video/, "a recording", "Give a file of text."],
  [/zip|tar|compressed|x-xz|zstd|rar/, "an archive", "Unpack it first."],
];

const refusal = (message: string) => new SamesenseError("INVALID_INPUT", message);

/** Every saved index, memory and model has this JSON after its first 16 bytes. */
const SAVED_HEADER = /\{"meta":|"sections":\[\["/;

/** Formats are known by a few bytes, with which a text may start too ("BMW"). Only PDF and RTF have no NUL early on. */
const mayBeOtherKind = (start: string) => start.includes("\0") || /^(?:%PDF-|\{\\rtf)/.test(start);

/** Throws an error that says what a file is, if that is known and is none of the `expected` extensions. */
export async function assertNoOtherKind(bytes: Uint8Array, expected: readonly string[] = []): Promise<void> {
  const start = String.fromCharCode(...bytes.subarray(0, 1 << 14));
  if (!mayBeOtherKind(start)) return;
  if (start.slice(0, 16).includes("\0") && SAVED_HEADER.test(start)) {
    throw /^(?:SSIX|SSTM|SPMI)/.test(start)
      ? refusal("This is a saved samesense index, memory or model, not text.")
      : new SamesenseError(
          "CORRUPT_DATA",
          "This is a saved samesense index, memory or model whose start is damaged. Restore it from a copy, or make it again.",
        );
  }
  const { fileTypeFromBuffer } = await import("file-type/core");
  const found = await fileTypeFromBuffer(bytes).catch(() => undefined);
  // UTF-16 has NULs too, and its XML is known to the library.
  if (!found || found.ext === "xml" || expected.includes(found.ext)) return;
  const [, name = "a binary file", remedy = "Give a file of text."] =
    KINDS.find(([type]) => type.test(found.mime)) ?? [];
  throw refusal(`This is ${name}${found.ext === "cfb" ? "" : ` (.${found.ext})`}, which is not read here. ${remedy}`);
}

/** Exports of fixed width pad their texts with NULs, but do not start with one, or have the codes that follow it. */
export const looksBinary = (head: Uint8Array) => head.some((byte, offset) => byte < 8 && (byte > 0 || offset < 4));

export const binaryData = () =>
  refusal(
    "This is binary data, not text. If it was a saved index or memory, its start is damaged: restore it from a copy, or make it again.",
  );
