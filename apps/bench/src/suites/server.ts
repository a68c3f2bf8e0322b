import { setTimeout } from "node:timers/promises";
import { type Call, type Harness, type Sender, withServer } from "../server/harness.js";
import { cycle, type Requests, stock, timed } from "../server/requests.js";
import type { Suite, Table } from "../suite.js";
import { quantile } from "../timing.js";

const CONNECTIONS = 50;
const WINDOWS = 6;
const WINDOW_MS = 10_000;
const HEALTH_PAUSE_MS = 50;
const TIMED_CALLS = 40;
const LARGE_WORDS = 4500;

async function latencyTable(send: Sender, requests: Requests): Promise<Table> {
  const rows: Table["rows"] = [];
  for (const [route, requestOf] of Object.entries(requests)) {
    const [small, large]: number[][] = [[], []];
    for (let round = 0; round < TIMED_CALLS; round++) {
      small.push(await timed(send, requestOf(1)));
      large.push(await timed(send, requestOf(10)));
    }
    rows.push([route, ...[small, large].flatMap((times) => [quantile(times, 0.5), quantile(times, 0.95)])]);
  }
  return {
    title: "Server latency on one connection, for one sentence or item and for ten",
    columns: ["Route", "1: p50 (ms)", "1: p95 (ms)", "10: p50 (ms)", "10: p95 (ms)"],
    rows,
  };
}

async function loadTable({ connect }: Harness, requests: Requests): Promise<Table> {
  const nextRequest = cycle(Object.values(requests));
  const newWindow = () => ({ answered: [] as number[], health: [] as number[], busy: 0, errors: 0 });
  let window = newWindow();
  let isOver = false;

  async function keepAsking(send: Sender): Promise<void> {
    while (!isOver) {
      const { status, ms } = await send(nextRequest()(1));
      if (status === 200) window.answered.push(ms);
      else window[status === 503 ? "busy" : "errors"]++;
    }
  }
  async function keepChecking(send: Sender): Promise<void> {
    while (!isOver) {
      const { status, ms } = await send(["/health"]);
      window.health.push(ms);
      if (status !== 200) window.errors++;
      await setTimeout(HEALTH_PAUSE_MS);
    }
  }

  const clients = [keepChecking(connect()), ...Array.from({ length: CONNECTIONS }, () => keepAsking(connect()))];
  const rows: Table["rows"] = [];
  try {
    for (let count = 1; count <= WINDOWS; count++) {
      await setTimeout(WINDOW_MS);
      isOver = count === WINDOWS;
      if (isOver) await Promise.all(clients);
      const { answered, health, busy, errors } = window;
      window = newWindow();
      const rate = Math.round(answered.length / (WINDOW_MS / 1000));
      const latencies = [quantile(answered, 0.95), quantile(health, 0.5), quantile(health, 1)].map(
        (ms) => ms ?? "none",
      );
      rows.push([(count * WINDOW_MS) / 1000, rate, busy, errors, ...latencies]);
    }
  } finally {
    isOver = true;
  }
  return {
    title: `Server under load: ${CONNECTIONS} connections on loopback, taking those routes in turn`,
    columns: [
      "Until (s)",
      "Answers a second",
      "503s",
      "Other errors",
      "p95 (ms)",
      "Health p50 (ms)",
      "Health, worst (ms)",
    ],
    rows,
  };
}

/** Small requests, one after another for as long as two large ones of the same kind are under way, or for 5 s. */
async function fairnessTable({ connect }: Harness, requests: Requests, sentences: string[]): Promise<Table> {
  const text = sentences.slice(0, 1000).join(" ").split(" ", LARGE_WORDS).join(" ");
  const cases: [small: string, large: Call][] = [
    ["compare", ["/api/compare/best", { text, candidates: sentences.slice(1000, 2000) }]],
    ["search", ["/api/search", { query: text, limit: 100 }]],
    ["suggest", ["/api/translate", { text }]],
  ];
  const rows: Table["rows"] = [];
  const send = connect();
  for (const [small, large] of cases) {
    const leaving = AbortSignal.timeout(5000);
    let isOver = false;
    const both = Promise.all([connect(), connect()].map((other) => other(large, leaving))).then(() => (isOver = true));
    const times: number[] = [];
    while (!isOver) times.push(await timed(send, requests[small](1)));
    await both;
    rows.push([small, large[0].slice("/api/".length), times.length, quantile(times, 0.5), quantile(times, 1)]);
  }
  return {
    title: `Small requests beside two large ones, each of ${LARGE_WORDS} words`,
    columns: ["Small", "Large", "Answers", "p50 (ms)", "Worst (ms)"],
    rows,
  };
}

export const suite: Suite = {
  tables: () =>
    withServer(async (harness) => {
      const send = harness.connect();
      const { sentences, requests, sizes } = await stock(send);
      const latency = await latencyTable(send, requests);
      latency.title += ` (${sizes})`;
      return [latency, await loadTable(harness, requests), await fairnessTable(harness, requests, sentences)];
    }),
};
