import { assertText, describeValue, SamesenseError } from "@samesense/core";
import { DEFAULT_READING, Document, type Readable, type Word } from "@samesense/document";
import { DIMENSIONS, pairId, SENTENCE_START } from "./layout.js";
import { tableFile } from "./table.js";
import { addUnknown, piecesOf } from "./word-vector.js";

/** The longest text that is embedded, in UTF-16 units. */
export const MAX_CHARACTERS = 1_000_000;

/** Adds the rows of one sentence's words, and of their pairs, to a sum of `DIMENSIONS` numbers. */
export function addWords(sum: Float32Array, words: readonly Word[]): void {
  const table = tableFile.get();
  for (let index = 0; index < words.length; index++) {
    const term = words[index].vectorTerm;
    const pieces = piecesOf(term);
    if (typeof pieces === "number") table.pieceSum.add(pieces, sum);
    else if (pieces.length === 0) addUnknown(sum, term.key);
    else for (const row of pieces) table.pieceSum.add(row, sum);
  }
  // In a loop of their own, the look-ups wait for memory together.
  for (let index = 0, previous = SENTENCE_START; index < words.length; index++) {
    const { id } = words[index].vectorTerm;
    const pair = table.rowOfPair(pairId(previous, id));
    if (pair >= 0) table.pairSum.add(pair, sum);
    previous = id;
  }
  table.pieceSum.flush(sum);
  table.pairSum.flush(sum);
}

function embedInto(vector: Float32Array, input: Readable, name: string): Float32Array {
  const text = typeof input === "object" && typeof input?.text === "string" ? input.text : input;
  assertText(text, name, input instanceof Document ? Infinity : MAX_CHARACTERS);
  const { words, sentences } = input instanceof Document ? input : new Document(text, DEFAULT_READING);
  for (const { body } of sentences) addWords(vector, body);
  if (words.length === 0) addUnknown(vector, text.trim());
  let square = 0;
  for (let i = 0; i < DIMENSIONS; i++) square += vector[i] * vector[i];
  const scale = 1 / Math.sqrt(square);
  for (let i = 0; i < DIMENSIONS; i++) vector[i] *= scale;
  return vector;
}

/** The unit vector of a word, a text or a document. The frame of a message is left out. */
export const embed = (text: Readable): Float32Array => embedInto(new Float32Array(DIMENSIONS), text, "text");

/** As `embed` for each text. The vectors are views of one buffer, in order. */
export function embedAll(texts: readonly Readable[]): Float32Array[] {
  if (!Array.isArray(texts))
    throw new SamesenseError("INVALID_INPUT", `texts must be an array, but is ${describeValue(texts)}.`);
  const all = new Float32Array(texts.length * DIMENSIONS);
  return Array.from(texts, (text, index) =>
    embedInto(all.subarray(index * DIMENSIONS, (index + 1) * DIMENSIONS), text, `texts[${index}]`),
  );
}

/** From -1 to 1: about 0 for unrelated texts, and 1 for the same. It is 0 where a vector is all zeros. */
export function cosine(a: ArrayLike<number>, b: ArrayLike<number>): number {
  if (typeof a !== "object" || typeof b !== "object" || !(a?.length > 0) || a.length !== b?.length) {
    const found = [a, b].map((vector) =>
      typeof vector === "object" && vector ? `${vector.length} numbers` : describeValue(vector),
    );
    throw new SamesenseError(
      "INVALID_INPUT",
      `cosine takes two vectors of one length, but got ${found.join(" and ")}. Embed each text first.`,
    );
  }
  let product = 0;
  let squareA = 0;
  let squareB = 0;
  for (let i = 0; i < a.length; i++) {
    product += a[i] * b[i];
    squareA += a[i] * a[i];
    squareB += b[i] * b[i];
  }
  return product === 0 ? 0 : Math.max(-1, Math.min(1, product / Math.sqrt(squareA * squareB)));
}
