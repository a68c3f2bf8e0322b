import type { Span } from "@samesense/core";
import type { SegmentOptions } from "@samesense/segmenter";

export type Pieces = AsyncIterable<string> | Iterable<string>;

/** The sentences of a stream of text, in batches. */
export async function* sentencesOf(pieces: Pieces, options?: SegmentOptions): AsyncGenerator<Span[]> {
  const { SentenceStream } = await import("@samesense/segmenter");
  const stream = new SentenceStream(options);
  for await (const piece of pieces) yield stream.push(piece);
  yield stream.end();
}

const PASSAGE_LENGTH = 1 << 15;

/** Cuts a stream of text again, so that no sentence is split. A short text stays whole. */
export async function* passagesOf(pieces: Pieces): AsyncGenerator<{ text: string; start: number }> {
  let pending = "";
  let start = 0;
  async function* kept() {
    for await (const piece of pieces) {
      pending += piece;
      yield piece;
    }
  }
  for await (const sentences of sentencesOf(kept())) {
    const end = sentences.at(-1)?.end ?? start;
    if (end - start < PASSAGE_LENGTH) continue;
    yield { text: pending.slice(0, end - start), start };
    pending = pending.slice(end - start);
    start = end;
  }
  yield { text: pending, start };
}
