import type { Neural } from "@samesense/neural";
import { type Command, Option } from "commander";
import type { ThreadFlags } from "../jobs/threads.js";
import { withBar } from "../output/progress.js";
import { note } from "../output/terminal.js";

export interface NeuralFlags extends ThreadFlags {
  neural?: boolean;
  neuralModel?: string;
}

export const addNeuralOptions = (command: Command) =>
  command
    .option("--neural", "use a transformer's vectors: slower, and more often right; needs transformers.js")
    .addOption(new Option("--neural-model <folder>", "the same, with no download").implies({ neural: true }));

async function load({ neuralModel, threads }: NeuralFlags): Promise<Neural> {
  const { loadNeural, MODEL_NAME } = await import("@samesense/neural");
  let isAnnounced = false;
  return withBar((show) =>
    loadNeural({
      model: neuralModel,
      threads,
      onProgress({ loadedBytes, totalBytes = 0 }) {
        if (!isAnnounced) note(`Downloading ${MODEL_NAME}, for this run and later ones.`);
        isAnnounced = true;
        show({ stage: "downloading", done: loadedBytes, total: totalBytes });
      },
    }),
  );
}

let loading: Promise<Neural> | undefined;

/** The transformer, if it was asked for. It is loaded once. */
export async function neuralOf(flags: NeuralFlags): Promise<Neural | undefined> {
  if (flags.neural) loading ??= load(flags);
  return flags.neural ? loading : undefined;
}

/** What compares texts. Await each of its results. */
export const judgeOf = async (flags: NeuralFlags) => (await neuralOf(flags)) ?? import("@samesense/similarity");

/** The model has threads of its own, and needs no workers beside them. Small batches keep the progress bar true. */
export const sharingOf = ({ neural, threads }: NeuralFlags, batchSize: number) =>
  neural ? { threads: 1, batchSize: 50 } : { threads, batchSize };
