import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { getSystemErrorMap } from "node:util";
import { getRequestListener } from "@hono/node-server";
import { SamesenseError } from "@samesense/core";
import { accessOf } from "./http/access.js";
import { createApp } from "./http/app.js";
import { CLOSE_GRACE_MS, MAX_CONNECTIONS, MAX_HEADER_BYTES, REQUEST_TIMEOUT_MS } from "./limits.js";
import { assertServerOptions, type ServerOptions } from "./options.js";
import { libraryErrorOf } from "./refusal.js";
import { Backend } from "./work/backend.js";

const DEFAULT_PORT = 8080;

export interface RunningServer {
  /** Such as "http://127.0.0.1:8080". */
  url: string;
  /** What is served, with its size at the start. */
  stores: { kind: "index" | "memory"; size: number; isWritable: boolean }[];
  /** Answers the requests that it has begun, saves the index and memory, and frees the port and the files. */
  close(): Promise<void>;
}

async function listen(server: Server, port: number, address: string): Promise<string> {
  const host = isIPv6(address) ? `[${address}]` : address;
  await once(server.listen(port, address), "listening").catch((cause) => {
    const reason = getSystemErrorMap().get(cause.errno)?.[1] ?? cause.code;
    const message = `Cannot listen on ${host}:${port}: ${reason}. Choose another --port or --host.`;
    throw new SamesenseError("UNAVAILABLE", message, { cause });
  });
  return `http://${host}:${(server.address() as AddressInfo).port}`;
}

async function drain(server: Server): Promise<void> {
  // A connection that is busy now becomes idle after its answer, and `close` looks only once.
  const sweep = setInterval(() => server.closeIdleConnections(), 20);
  const deadline = setTimeout(() => server.closeAllConnections(), CLOSE_GRACE_MS);
  await new Promise((resolve) => server.close(resolve));
  clearInterval(sweep);
  clearTimeout(deadline);
}

/** Resolves once the models, index and memory are loaded and the server listens. */
export async function startServer(options: ServerOptions = {}): Promise<RunningServer> {
  assertServerOptions(options);
  const { port = DEFAULT_PORT, log = console.error } = options;
  const access = await accessOf(options);
  const backend = new Backend(options, log);
  const limits = { maxHeaderSize: MAX_HEADER_BYTES, requestTimeout: REQUEST_TIMEOUT_MS };
  const server = createServer(limits);
  server.maxConnections = MAX_CONNECTIONS;

  async function stop(): Promise<void> {
    await drain(server);
    await backend.close().catch((error) => Promise.reject(libraryErrorOf(error)));
  }

  try {
    const stores = await backend.open(access.hasToken);
    const answer = getRequestListener(createApp(access, backend, log).fetch, { overrideGlobalObjects: false });
    server.on("request", (incoming, outgoing) => {
      if (!server.listening) outgoing.setHeader("Connection", "close");
      answer(incoming, outgoing);
    });
    const url = await listen(server, port, access.address);
    server.on("error", (error) => log(error.message));
    let stopping: Promise<void> | undefined;
    return { url, stores, close: () => (stopping ??= stop()) };
  } catch (error) {
    // The first error is the one that explains.
    await backend.close().catch(() => {});
    throw libraryErrorOf(error);
  }
}
