import { SamesenseError } from "@samesense/core";
import type { Decoded } from "../decode.js";
import { joinBytes, LINE_END } from "../streams.js";
import type { Document, Edit } from "./types.js";

type Encode = (text: string) => Uint8Array;

/** Throws for a character that the encoding lacks. */
async function encoderFor(encoding: string): Promise<Encode> {
  if (encoding === "utf-8") return (await import("@exodus/bytes/utf8.js")).utf8fromString;
  if (encoding.startsWith("utf-16")) {
    const { utf16fromString } = await import("@exodus/bytes/utf16.js");
    return (text) => (encoding === "utf-16le" ? utf16fromString(text, "uint8-le") : utf16fromString(text, "uint8-be"));
  }
  return /^(?:big5|euc|gb|iso-2022|shift)/.test(encoding)
    ? (await import("@exodus/bytes/multi-byte.js")).createMultibyteEncoder(encoding)
    : (await import("@exodus/bytes/single-byte.js")).createSinglebyteEncoder(encoding);
}

/** A document that is only read. */
export const readOnly = (text: string): Document => ({
  text,
  lineEnd: LINE_END.exec(text)?.[0] ?? "\n",
  canHold: () => true,
});

/** A document whose edits can be turned back into bytes, with every other byte as it was. */
export async function editable(original: Uint8Array, text: string, { encoding, label, hasMark }: Decoded) {
  const encode = await encoderFor(encoding);
  const attempt = (part: string) => {
    try {
      return encode(part);
    } catch {
      return undefined;
    }
  };
  const mark = hasMark ? "\uFEFF" : "";
  const again = attempt(mark + text);
  if (again?.length !== original.length || !again.every((byte, index) => byte === original[index])) {
    throw new SamesenseError(
      "INVALID_INPUT",
      `This ${label} file cannot be written back unchanged. Convert it to UTF-8 first.`,
    );
  }
  // Decoders read ASCII and some ISO sets as their Windows supersets, but other programs go by the declared name.
  const isBeyondLabel = (byte: number) =>
    /ascii/i.test(label)
      ? byte >= 0x80
      : encoding.startsWith("windows") && !/125|874/.test(label) && byte >= 0x80 && byte < 0xa0;
  return {
    ...readOnly(text),
    canHold: (part: string) => attempt(part)?.some(isBeyondLabel) === false,
    apply(edits: Edit[]): Uint8Array {
      let edited = mark;
      let position = 0;
      for (const edit of edits.toSorted((a, b) => a.start - b.start)) {
        edited += text.slice(position, edit.start) + edit.text;
        position = edit.end;
      }
      // Copied, because the encoder may give a view into a shared buffer.
      return joinBytes([encode(edited + text.slice(position))]);
    },
  };
}
