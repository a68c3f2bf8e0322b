import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { afterAll } from "vitest";
import { type ServerOptions, startServer } from "../src/index.js";

export const TOKEN = "a-token-for-these-tests";

export const RECORDS = [
  { id: "password", text: "How do I reset my password?", data: { team: "support" } },
  { id: "refund", text: "Can I get my money back?" },
];

export const UNITS = [
  { source: "You have 5 new messages.", target: "Sie haben 5 neue Nachrichten." },
  { source: "Open the red file", target: "Die rote Datei öffnen", id: "open" },
  { source: "Cannot read %s today", target: "%s kann heute nicht gelesen werden" },
];

interface Sending {
  method?: string;
  /** Sent as JSON, unless it is text or bytes already. */
  body?: unknown;
  headers?: Record<string, string | undefined>;
}

/** Unlike `fetch`, it sends any path and header exactly as given. */
export function clientOf(url: string) {
  function send(path: string, { method, body, headers }: Sending = {}) {
    const given = { authorization: `Bearer ${TOKEN}`, "content-type": "application/json", ...headers };
    const options = {
      path,
      method: method ?? (body === undefined ? "GET" : "POST"),
      headers: Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)),
    };
    const content = typeof body === "string" || body instanceof Uint8Array ? body : JSON.stringify(body);
    return new Promise((resolve, reject) => request(url, options, resolve).on("error", reject).end(content)).then(
      async (response) => {
        const bytes = await buffer(response);
        const json = response.headers["content-type"]?.includes("json") ? JSON.parse(bytes.toString()) : undefined;
        return { status: response.statusCode, headers: response.headers, bytes, json };
      },
    );
  }
  async function call(path: string, body?: unknown) {
    const { status, json } = await send(path, { body });
    if (status !== 200) throw new Error(`${path} gave ${status}: ${JSON.stringify(json)}`);
    return json;
  }
  return { send, call };
}

/** A scratch folder, and servers on free loopback ports. All are gone after the file's tests. */
export function playground() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "samesense-server-")));
  const started = [];
  afterAll(async () => {
    await Promise.allSettled(started.map((server) => server.close()));
    rmSync(folder, { recursive: true, force: true });
  });
  return {
    pathOf: (name: string) => join(folder, name),
    async start(options: ServerOptions = {}) {
      const logged: string[] = [];
      const log = (message: string) => logged.push(message);
      const server = await startServer({ port: 0, threads: 1, token: TOKEN, timeoutMs: 120_000, log, ...options });
      started.push(server);
      return { ...server, ...clientOf(server.url), logged };
    },
  };
}
