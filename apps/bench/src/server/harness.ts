import { fork } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { Agent, type IncomingMessage, request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { finished } from "node:stream/promises";

export type Call = [path: string, body?: unknown];

/** The status is 0 where the connection failed, or `signal` made the client leave. */
export type Sender = (call: Call, signal?: AbortSignal) => Promise<{ status: number; ms: number }>;

export interface Harness {
  /** Each sender has one connection of its own. */
  connect(): Sender;
  residentMb(): Promise<number>;
}

const PATIENCE_MS = 60_000;

function senderTo(url: string, token: string, agent: Agent): Sender {
  const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
  async function statusOf([path, body]: Call, signal?: AbortSignal): Promise<number> {
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      const sending = request(url, { path, agent, headers, signal, method: body ? "POST" : "GET" }, resolve);
      sending.setTimeout(PATIENCE_MS, () => sending.destroy());
      sending.on("error", reject).end(JSON.stringify(body));
    });
    await finished(response.resume());
    return response.statusCode ?? 0;
  }
  return async (call, signal) => {
    const start = performance.now();
    return { status: await statusOf(call, signal).catch(() => 0), ms: performance.now() - start };
  };
}

/** Runs `work` against a new server on 127.0.0.1, with an empty index and an empty Hindi memory. */
export async function withServer<Result>(work: (harness: Harness) => Promise<Result>): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), "samesense-load-"));
  const token = randomUUID();
  const options = { port: 0, index: join(folder, "index"), memory: join(folder, "memory"), targetLanguage: "hi" };
  const child = fork(new URL("measure-server.js", import.meta.url), [JSON.stringify(options)], {
    env: { SAMESENSE_TOKEN: token },
  });
  const exit = once(child, "exit");
  const reply = async () =>
    (await Promise.race([once(child, "message"), exit.then(() => Promise.reject(new Error("The server ended.")))]))[0];
  const agents: Agent[] = [];
  try {
    const url = await reply();
    return await work({
      connect() {
        const agent = new Agent({ keepAlive: true, maxSockets: 1, timeout: PATIENCE_MS });
        agents.push(agent);
        return senderTo(url, token, agent);
      },
      residentMb() {
        child.send("rss");
        return reply();
      },
    });
  } finally {
    for (const agent of agents) agent.destroy();
    if (child.connected) child.disconnect();
    await exit;
    rmSync(folder, { recursive: true });
  }
}
