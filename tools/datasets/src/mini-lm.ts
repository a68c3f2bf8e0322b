import { homedir } from "node:os";
import { join } from "node:path";

export const MINI_LM = "Xenova/all-MiniLM-L6-v2";
export const MINI_LM_DIMENSIONS = 384;
const LIBRARY = "@huggingface/transformers";
const WINDOW = 256;
const BATCH_PIECES = 768;

export interface MiniLm {
  /** Unit vectors, in the order of `texts`. */
  embed(texts: readonly string[]): Promise<Float32Array[]>;
  /** BERT's uncased word pieces. */
  pieces(): string[];
}

/** all-MiniLM-L6-v2 in 8 bits on one thread: the teacher of our vectors, and their rival in the benchmarks. */
export async function loadMiniLm(): Promise<MiniLm> {
  const { pipeline, Tensor, mean_pooling } = await import(LIBRARY).catch((cause) => {
    throw new Error(`Run "npm run install:transformers" first.`, { cause });
  });
  const { model, tokenizer } = await pipeline("feature-extraction", MINI_LM, {
    dtype: "q8",
    cache_dir: join(homedir(), ".cache", "samesense", "models"),
    session_options: { intraOpNumThreads: 1 },
  });
  const run = async (batch: number[][]): Promise<Float32Array> => {
    const tensor = (value: (id: number) => bigint) =>
      new Tensor("int64", BigInt64Array.from(batch.flat(), value), [batch.length, batch[0].length]);
    const mask = tensor(() => 1n);
    const output = await model({ input_ids: tensor(BigInt), attention_mask: mask, token_type_ids: tensor(() => 0n) });
    return mean_pooling(output.last_hidden_state, mask).normalize(2, -1).data;
  };
  return {
    pieces: () => [...tokenizer.get_vocab().keys()],
    async embed(texts) {
      const ids: number[][] = texts.map((text) => tokenizer.encode(text).slice(0, WINDOW));
      const order = [...ids.keys()].sort((x, y) => ids[x].length - ids[y].length);
      const vectors = new Array<Float32Array>(texts.length);
      // Texts of one length need no padding.
      for (let start = 0, end = 0; start < order.length; start = end) {
        const { length } = ids[order[start]];
        while (end < order.length && ids[order[end]].length === length && (end - start) * length < BATCH_PIECES) end++;
        const batch = order.slice(start, end);
        const data = await run(batch.map((index) => ids[index]));
        batch.forEach((index, row) => {
          vectors[index] = data.slice(row * MINI_LM_DIMENSIONS, (row + 1) * MINI_LM_DIMENSIONS);
        });
      }
      return vectors;
    },
  };
}
