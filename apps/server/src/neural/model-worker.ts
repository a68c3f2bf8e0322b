import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { type LoadProgress, SamesenseError } from "@samesense/core";
import { type Embedder, loadEmbedder, MODEL_NAME } from "@samesense/neural";
import type { ModelNews } from "./model-thread.js";
import { serveVectors } from "./serve-vectors.js";

const main = parentPort as MessagePort;
const tell = (news: ModelNews) => main.postMessage(news);

let toldQuarter = -1;
function onProgress({ loadedBytes, totalBytes = 0 }: LoadProgress): void {
  const quarter = totalBytes && Math.floor((4 * loadedBytes) / totalBytes);
  if (quarter > toldQuarter) tell({ notice: `Downloading ${MODEL_NAME}: ${25 * quarter}%` });
  toldQuarter = Math.max(quarter, toldQuarter);
}

function listen(embedder: Embedder): void {
  const serve = serveVectors(embedder);
  // The thread ends by itself once its ports are closed and the model is at rest.
  main.on("message", (port: MessagePort | null) => (port ? serve(port) : main.close()));
  tell({ isReady: true });
}

await loadEmbedder({ ...workerData, onProgress }).then(listen, (error) => {
  if (!(error instanceof SamesenseError)) throw error;
  tell({ problem: { code: error.code, message: error.message } });
});
