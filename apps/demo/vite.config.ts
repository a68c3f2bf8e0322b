import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
  // A model inlined as a data: URL could not be fetched under a strict Content-Security-Policy.
  build: { assetsInlineLimit: 0, reportCompressedSize: false },
  // @samesense/formats imports its parsers on first use. A browser never retries an import that failed, so they are
  // bundled with the worker.
  worker: { format: "es", rolldownOptions: { output: { codeSplitting: false } } },
  server: { host: "127.0.0.1" },
  preview: { cors: false, headers: { "Content-Security-Policy": "default-src 'self'" } },
});
