// The server in a process of its own, so that neither its memory nor its event loop is shared with the clients.
import { createRequire } from "node:module";
import { startServer } from "@samesense/server";

// As `samesense serve` does.
createRequire(import.meta.url)("@samesense/cli/dist/heap.js").keepHeapSmall();
const server = await startServer(JSON.parse(process.argv[2]));
process.on("message", () => process.send?.(process.memoryUsage.rss() / 1e6));
process.on("disconnect", () => server.close());
process.send?.(server.url);
