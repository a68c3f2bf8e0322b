import { describeValue, SamesenseError } from "./errors.js";

export interface LoadProgress {
  loadedBytes: number;
  /** Grows as servers answer; equals `loadedBytes` where a server does not state a file's size. */
  totalBytes: number;
}

/** The parts of a `Response` that are used, so that these types need neither the DOM's nor Node's. */
interface FetchResponse {
  ok: boolean;
  status: number;
  arrayBuffer(): Promise<ArrayBuffer>;
}

/** A file's bytes, or the response of a `fetch` for them. */
export type DataBytes = Uint8Array | ArrayBuffer | FetchResponse;

type Reporter = (progress: LoadProgress) => void;

async function bodyOf(response: Response, onProgress?: Reporter): Promise<ArrayBuffer> {
  const from = response.url ? ` from ${response.url}` : "";
  if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}${from}`);
  // Many sites answer every unknown path with their front page.
  if (response.headers.get("content-type")?.startsWith("text/html")) throw new Error(`a web page came${from}`);
  const statedBytes = Number(response.headers.get("content-length"));
  let loadedBytes = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      loadedBytes += chunk.length;
      onProgress?.({ loadedBytes, totalBytes: Math.max(statedBytes, loadedBytes) });
      controller.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter)).arrayBuffer();
}

/** Without `instanceof`, since a sandbox's arrays come from another realm. */
function viewOf(bytes: unknown): Uint8Array {
  if (ArrayBuffer.isView(bytes)) return new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  if (Object.prototype.toString.call(bytes) === "[object ArrayBuffer]") return new Uint8Array(bytes as ArrayBuffer);
  throw new TypeError(`${describeValue(bytes)} is no Uint8Array, ArrayBuffer or Response`);
}

/** Awaits one file. Any failure becomes `DATA_NOT_LOADED`, with `remedy` as its advice. */
export async function bytesOf(
  specifier: string,
  obtain: () => DataBytes | Promise<DataBytes>,
  remedy: string,
  onProgress?: Reporter,
): Promise<Uint8Array> {
  try {
    const given = await obtain();
    if ((given as Response | undefined)?.headers) return viewOf(await bodyOf(given as Response, onProgress));
    const bytes = viewOf(given);
    onProgress?.({ loadedBytes: bytes.length, totalBytes: bytes.length });
    return bytes;
  } catch (cause) {
    const reason = (cause as Error | undefined)?.message ?? cause;
    const message = `Could not fetch ${specifier} (${reason}). ${remedy}, and load again.`;
    throw new SamesenseError("DATA_NOT_LOADED", message, { cause });
  }
}
