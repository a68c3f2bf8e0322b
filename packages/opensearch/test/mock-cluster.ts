import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { createServer as createSecureServer } from "node:https";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { createStages } from "@samesense/search";
import { onTestFinished } from "vitest";
import { fingerprintOf } from "../src/documents.js";

export interface Seen {
  path: string;
  authorization?: string;
  /** The body's lines, parsed. */
  lines: { body?: string }[];
  time: number;
}

type Reply = [status: number, body: object | string] | undefined;

export const failure = (status: number, type: string, reason = type) => ({ status, error: { type, reason } });
export const recordsIn = ({ lines }: Seen) => lines.flatMap(({ body }) => (body ? [JSON.parse(body)] : []));

export const description = (label = {}) => ({
  "samesense-index.first": {
    mappings: {
      _meta: {
        samesense: {
          format: 2,
          kind: "index",
          vectors: { name: "built-in", dimensions: 256 },
          fingerprint: fingerprintOf(createStages()),
          options: "{}",
          ...label,
        },
      },
    },
    settings: { index: { number_of_shards: "1", number_of_replicas: "0" } },
  },
});

function usualReply(seen: Seen): NonNullable<Reply> {
  if (seen.path.includes("_bulk")) return [200, { items: recordsIn(seen).map(() => ({ index: { status: 201 } })) }];
  if (seen.path.includes("_refresh")) return [200, { _shards: { failed: 0 } }];
  if (!seen.path.includes("_msearch")) return [200, description()];
  const nothing = { _shards: { total: 1, successful: 1 }, hits: { total: { value: 0 }, hits: [] } };
  return [200, { responses: new Array(seen.lines.length / 2).fill(nothing) }];
}

/** A server for one test. It plays an empty search index wherever `reply` gives nothing. */
export async function mockCluster(reply?: (seen: Seen) => Reply, tls?: { key: Buffer; cert: Buffer }) {
  const requests: Seen[] = [];
  async function handle(request: IncomingMessage, response: ServerResponse) {
    const lines = (await text(request)).split("\n").filter(Boolean);
    const { url: path = "", headers } = request;
    const seen = {
      path,
      authorization: headers.authorization,
      lines: lines.map((line) => JSON.parse(line)),
      time: performance.now(),
    };
    requests.push(seen);
    const [status, body] = reply?.(seen) ?? usualReply(seen);
    const isText = typeof body === "string";
    response.writeHead(status, { "content-type": isText ? "text/html" : "application/json" });
    response.end(isText ? body : JSON.stringify(body));
  }
  const server = (tls ? createSecureServer(tls, handle) : createServer(handle)).listen(0, "127.0.0.1");
  await once(server, "listening");
  // Hanging up keeps the port ours, where closing it would let another test's server take it.
  const goDown = () => server.on("connection", (socket) => socket.destroy()).closeAllConnections();
  onTestFinished(() => server.close().closeAllConnections());
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  const bulks = () => requests.filter(({ path }) => path.includes("_bulk"));
  return { host, url: `${tls ? "https" : "http"}://${host}`, requests, bulks, goDown };
}
