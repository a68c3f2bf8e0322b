import type { MessagePort } from "node:worker_threads";
import { SamesenseError } from "@samesense/core";
import type { Embedder } from "@samesense/neural";

/** Enough for a full journal, which each worker for large reads replays. */
const KEPT_BYTES = 64_000_000;
/** A job whose worker has gone is given up after this many more texts. */
const TEXTS_AT_ONCE = 256;

type Question = { id: number; texts: string[] };
type Answer = { id: number; vectors?: Float32Array[]; fault?: string };

/** The model's end of each job's port. The model yields between its batches, so jobs take turns. */
export function serveVectors(embedder: Embedder): (port: MessagePort) => void {
  const kept = new Map<string, Float32Array>();
  let keptBytes = 0;
  const bytesOf = (text: string, vector: Float32Array) => 2 * text.length + vector.byteLength;

  function keep(text: string, vector: Float32Array): void {
    if (!kept.has(text)) keptBytes += bytesOf(text, vector);
    kept.set(text, vector);
    for (const oldest of kept) {
      if (keptBytes <= KEPT_BYTES) return;
      kept.delete(oldest[0]);
      keptBytes -= bytesOf(...oldest);
    }
  }

  async function vectorsOf(texts: string[], isWanted: () => boolean) {
    const found = new Map(texts.map((text) => [text, kept.get(text)]));
    const missing = texts.filter((text) => !found.get(text)).sort((x, y) => x.length - y.length);
    for (let start = 0; start < missing.length && isWanted(); start += TEXTS_AT_ONCE) {
      const some = missing.slice(start, start + TEXTS_AT_ONCE);
      for (const [at, vector] of (await embedder.embed(some)).entries()) {
        found.set(some[at], vector);
        keep(some[at], vector);
      }
    }
    return texts.map((text) => found.get(text));
  }

  return (port) => {
    let isOpen = true;
    port.on("close", () => (isOpen = false));
    port.on("message", ({ id, texts }: Question) =>
      vectorsOf(texts, () => isOpen).then(
        (vectors) => port.postMessage({ id, vectors }),
        (error) => port.postMessage({ id, fault: String(error) }),
      ),
    );
  };
}

const lost = (fault: string) => new SamesenseError("UNAVAILABLE", `The model gave no answer (${fault}). Try again.`);

/** The job's end of its port, as an embedder's `embed`. */
export function askVectors(port: MessagePort): Embedder["embed"] {
  const waiting = new Map<number, (answer: Omit<Answer, "id">) => void>();
  let isOpen = true;
  let lastId = 0;
  port.on("message", (answer: Answer) => waiting.get(answer.id)?.(answer));
  port.on("close", () => {
    isOpen = false;
    for (const settle of waiting.values()) settle({});
  });
  return async (texts) => {
    const id = ++lastId;
    const { vectors, fault = "it has stopped" } = await new Promise<Omit<Answer, "id">>((resolve) => {
      if (!isOpen) return resolve({});
      waiting.set(id, resolve);
      port.postMessage({ id, texts } satisfies Question);
    });
    waiting.delete(id);
    if (vectors) return vectors;
    throw lost(fault);
  };
}
