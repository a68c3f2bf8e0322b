import { createHash } from "node:crypto";

/** 128 bits, in characters that suit both a document id and an index name. Stored ids depend on it. */
export const digest = (text: string) => createHash("sha256").update(text, "utf16le").digest("hex").slice(0, 32);
