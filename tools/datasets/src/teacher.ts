import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { loadMiniLm, MINI_LM_DIMENSIONS, type MiniLm } from "./mini-lm.js";

const FOLDER = join(homedir(), ".cache", "samesense", "teacher");
const CHUNK_TEXTS = 10_000;
/** Hardly any number of a unit vector is over a third. */
const SCALE = 380;
let teacher: Promise<MiniLm> | undefined;

/** MiniLM's vectors, a byte a number and not of unit length. They are cached on disk, as a million take 20 minutes. */
export async function teacherVectors(texts: readonly string[]): Promise<Int8Array[]> {
  mkdirSync(FOLDER, { recursive: true });
  const vectors: Int8Array[] = [];
  for (let start = 0; start < texts.length; start += CHUNK_TEXTS) {
    const chunk = texts.slice(start, start + CHUNK_TEXTS);
    const path = join(FOLDER, createHash("sha1").update(chunk.join("\n")).digest("hex"));
    if (!existsSync(path)) {
      teacher ??= loadMiniLm();
      const values = (await (await teacher).embed(chunk)).flatMap((vector) => [...vector]);
      writeFileSync(
        path,
        Int8Array.from(values, (value) => Math.max(-127, Math.min(127, Math.round(SCALE * value)))),
      );
    }
    const bytes = new Int8Array(readFileSync(path));
    for (let at = 0; at < bytes.length; at += MINI_LM_DIMENSIONS)
      vectors.push(bytes.subarray(at, at + MINI_LM_DIMENSIONS));
  }
  return vectors;
}
