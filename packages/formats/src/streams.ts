import { describeValue, SamesenseError } from "@samesense/core";

/** A file's content: its bytes, a `File` or `Blob`, a stream of bytes, or text that is already decoded. */
export type Input = Uint8Array | ArrayBuffer | Blob | AsyncIterable<Uint8Array> | string;

const CHUNK_BYTES = 1 << 16;
/** The most that is held in one piece: a file that cannot be streamed, or one line of a file that can. */
export const MAX_WHOLE_SIZE = 256 * 2 ** 20;

export function assertFits(size: number, what: string): void {
  if (size > MAX_WHOLE_SIZE) {
    throw new SamesenseError("INPUT_TOO_LARGE", `${what} is over the limit of 256 MB. Split it into smaller parts.`);
  }
}

export async function* byteChunks(input: Input): AsyncGenerator<Uint8Array> {
  // The mark outranks any encoding that the text declares for itself.
  if (typeof input === "string") yield* byteChunks(new TextEncoder().encode(input.replace(/^\uFEFF?/, "\uFEFF")));
  else if (input instanceof ArrayBuffer) yield* byteChunks(new Uint8Array(input));
  else if (ArrayBuffer.isView(input)) {
    const bytes = new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
    for (let start = 0; start < bytes.length; start += CHUNK_BYTES) yield bytes.subarray(start, start + CHUNK_BYTES);
  } else if (input instanceof Blob) {
    const step = 16 * CHUNK_BYTES;
    for (let start = 0; start < input.size; start += step) {
      yield* byteChunks(await input.slice(start, start + step).arrayBuffer());
    }
  } else if (typeof input?.[Symbol.asyncIterator] === "function") {
    for await (const chunk of input) {
      if (!ArrayBuffer.isView(chunk)) {
        throw new SamesenseError("INVALID_INPUT", `A stream must give bytes, but gave ${describeValue(chunk)}.`);
      }
      yield* byteChunks(chunk);
    }
  } else {
    throw new SamesenseError(
      "INVALID_INPUT",
      `The input must be bytes, a Blob, a stream of bytes or a string, but is ${describeValue(input)}.`,
    );
  }
}

export async function* prepend<Item>(head: Item[], rest?: AsyncGenerator<Item>): AsyncGenerator<Item> {
  try {
    yield* head;
    if (rest) yield* rest;
  } finally {
    await rest?.return(undefined);
  }
}

/** Takes chunks from `rest` until their lengths add up to `size`. `all` gives them again, then the others. */
export async function peek<Chunk extends { length: number }>(rest: AsyncGenerator<Chunk>, size: number) {
  const head: Chunk[] = [];
  let length = 0;
  while (length < size) {
    const { done, value } = await rest.next();
    if (done) break;
    head.push(value);
    length += value.length;
  }
  return { head, isWhole: length < size, all: prepend(head, rest) };
}

export function joinBytes(chunks: Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(chunks.reduce((total, { length }) => total + length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytes;
}

/** Every chunk of a file that has to be held whole. */
export async function whole<Chunk extends { length: number }>(chunks: AsyncGenerator<Chunk>): Promise<Chunk[]> {
  const { head, isWhole } = await peek(chunks, MAX_WHOLE_SIZE + 1);
  if (!isWhole) assertFits(Infinity, "The file");
  return head;
}

export async function collect<Item>(batches: AsyncIterable<Item[]>): Promise<Item[]> {
  const items: Item[] = [];
  for await (const batch of batches) for (const item of batch) items.push(item);
  return items;
}

export async function* mapBatches<From, To>(batches: AsyncIterable<From[]>, convert: (item: From) => To) {
  for await (const batch of batches) if (batch.length > 0) yield batch.map(convert);
}

export const LINE_END = /\r\n|\r|\n/;
export const countLineEnds = (text: string) => text.match(/\r\n|\r|\n/g)?.length ?? 0;

/** Cuts text again so that each piece holds whole lines. */
export async function* wholeLines(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  let pending = "";
  for await (const chunk of chunks) {
    // A final CR may be the first half of a CRLF.
    const cut = 1 + Math.max(chunk.lastIndexOf("\n"), chunk.slice(0, -1).lastIndexOf("\r"));
    if (cut > 0) {
      yield pending + chunk.slice(0, cut);
      pending = "";
    }
    pending += chunk.slice(cut);
    assertFits(pending.length, "A line");
  }
  if (pending) yield pending;
}

/** The lines of one piece from `wholeLines`. */
export function splitLines(piece: string): string[] {
  const lines = piece.split(piece.includes("\r") ? LINE_END : "\n");
  if (lines.at(-1) === "") lines.pop();
  return lines;
}
