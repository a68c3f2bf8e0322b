const MAX_SILENCE_MS = 20_000;

/** A `fetch` that fails once its server falls silent. A browser would wait for minutes, and so would every retry. */
export function failingOnStall(fetchNow: typeof fetch): typeof fetch {
  return async (input, init) => {
    const controller = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const stop = () => clearTimeout(timer);
    function restart(): void {
      stop();
      timer = setTimeout(() => controller.abort(), MAX_SILENCE_MS);
    }
    restart();
    const response = await fetchNow(input, { ...init, signal: controller.signal });
    const watch = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, stream) {
        restart();
        stream.enqueue(chunk);
      },
      flush: stop,
    });
    return new Response(response.body?.pipeThrough(watch), response);
  };
}
