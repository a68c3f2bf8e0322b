import type { Library, Pipeline } from "./library.js";
import type { Embedder } from "./types.js";

/** The model's name on Hugging Face, and that of its vectors in a saved index. */
export const MODEL_NAME = "Xenova/all-MiniLM-L6-v2";
export const DIMENSIONS = 384;
/** The 256 word pieces that the model was made for, less the two that open and close a text. */
const WINDOW = 254;
/** The model holds its thread for a batch, and one of this size takes some tens of milliseconds. */
const BATCH_PIECES = 768;
/** The 8-bit model scales its numbers by the whole batch. Up to this many texts go singly, and so always score alike. */
const FEW_TEXTS = 8;

/** Cuts a text's pieces into runs of like length that fit the window, at the ends of sentences where there are any. */
function windowsOf(pieces: readonly number[], stops: ReadonlySet<number>): number[][] {
  const windows: number[][] = [];
  let start = 0;
  while (pieces.length - start > WINDOW) {
    const left = pieces.length - start;
    const run = pieces.slice(start, start + Math.ceil(left / Math.ceil(left / WINDOW)));
    const length = run.findLastIndex((piece) => stops.has(piece)) + 1;
    windows.push(length > run.length / 2 ? run.slice(0, length) : run);
    start += windows[windows.length - 1].length;
  }
  return [...windows, pieces.slice(start)];
}

interface Window {
  pieces: number[];
  /** That of its text. */
  sum: Float32Array;
}

/** Windows of one length, which need no padding. */
function* batchesOf(windows: Window[], maxPieces: number): Generator<Window[]> {
  windows.sort((x, y) => x.pieces.length - y.pieces.length);
  for (let start = 0, end = 1; start < windows.length; start = end++) {
    const { length } = windows[start].pieces;
    while (windows[end]?.pieces.length === length && (end + 1 - start) * length <= maxPieces) end++;
    yield windows.slice(start, end);
  }
}

function normalize(vector: Float32Array): Float32Array {
  const length = Math.sqrt(vector.reduce((sum, value) => sum + value * value, 0));
  for (let at = 0; at < vector.length; at++) vector[at] /= length;
  return vector;
}

/** A text's vector is the mean of the model's output for all of its pieces, in however many windows. */
export function embedderOf({ Tensor }: Library, { tokenizer, model }: Pipeline): Embedder {
  const [opener, closer] = tokenizer.encode("");
  const piecesOf = (text: string) => tokenizer.encode(text, { add_special_tokens: false });
  const stops = new Set(piecesOf(". ? !"));

  async function addOutput(batch: readonly Window[]): Promise<void> {
    const { length } = batch[0].pieces;
    const ids = batch.flatMap(({ pieces }) => pieces);
    const tensor = (value: (id: number) => bigint) =>
      new Tensor("int64", BigInt64Array.from(ids, value), [batch.length, length]);
    const inputs = { input_ids: tensor(BigInt), attention_mask: tensor(() => 1n), token_type_ids: tensor(() => 0n) };
    const { data } = (await model(inputs)).last_hidden_state;
    for (let piece = 0; piece < ids.length; piece++) {
      const { sum } = batch[Math.floor(piece / length)];
      for (let at = 0; at < DIMENSIONS; at++) sum[at] += data[piece * DIMENSIONS + at];
    }
  }

  return {
    name: MODEL_NAME,
    async embed(texts) {
      const sums = texts.map(() => new Float32Array(DIMENSIONS));
      const windows = texts.flatMap((text, at) =>
        windowsOf(piecesOf(text), stops).map((pieces) => ({ pieces: [opener, ...pieces, closer], sum: sums[at] })),
      );
      for (const batch of batchesOf(windows, texts.length <= FEW_TEXTS ? 0 : BATCH_PIECES)) await addOutput(batch);
      return sums.map(normalize);
    },
  };
}
