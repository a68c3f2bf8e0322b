import { Argument, type Command } from "commander";
import { examples } from "../help.js";
import { addClusterOptions, type ClusterFlags } from "../input/cluster.js";
import { refuseOptions, usageError } from "../input/flags.js";
import { addMeaningOptions, type MeaningFlags } from "../input/meaning.js";
import { addNeuralOptions, type NeuralFlags } from "../input/neural.js";
import { counted } from "../output/layout.js";
import { withBar } from "../output/progress.js";
import { note } from "../output/terminal.js";
import { clusterIndex } from "../stores/cluster-index.js";
import { clusterMemory } from "../stores/cluster-memory.js";

export function define(command: Command): void {
  command
    .description(
      "Makes a cluster's index or memory again from its own records, with this version's models. It stays in use meanwhile.",
    )
    .addArgument(new Argument("<kind>", "what to rebuild").choices(["index", "memory"]));
  addNeuralOptions(addMeaningOptions(command)).option("--no-neural", "go back to the built-in vectors");
  addClusterOptions(command, "samesense-index or samesense-memory")
    .addHelpText(
      "after",
      examples(
        "rebuild index --opensearch http://127.0.0.1:9200",
        "rebuild memory --opensearch http://127.0.0.1:9200 --opensearch-name hindi --vocabulary terms.json",
      ),
    )
    .action(run);
}

async function run(kind: "index" | "memory", flags: ClusterFlags & MeaningFlags & NeuralFlags, command: Command) {
  if (!flags.opensearch)
    throw usageError("Pass --opensearch with the cluster's URL. A saved file needs no rebuilding.");
  if (kind === "memory") refuseOptions(command, ["ignore", "neural", "neuralModel"], "is for an index only");
  const store = await (kind === "index" ? clusterIndex(flags) : clusterMemory(flags));
  const { size } = await withBar((show) =>
    store.rebuild({ onProgress: (progress) => show({ ...progress, stage: "rebuilding" }) }),
  );
  note(`Rebuilt ${store.location} with ${counted(size, kind === "index" ? "record" : "unit")}.`);
}
