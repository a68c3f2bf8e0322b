import { setTimeout } from "node:timers/promises";
import { readCorpusSentences, readRows, seededRandom } from "@samesense/datasets";
import { type Call, type Harness, type Sender, withServer } from "../server/harness.js";
import type { Suite, Table } from "../suite.js";
import { quantile } from "../timing.js";

const RECORD_COUNT = 20_000;
const SPARE_SENTENCES = 60_000;
const CONNECTIONS = 50;
const WINDOWS = 6;
const WINDOW_MS = 10_000;
const HEALTH_PAUSE_MS = 50;
const TIMED_CALLS = 40;
/** Writes go round this many ids, so that the stores do not grow and any growth of memory is a leak. */
const REWRITTEN_IDS = 500;

function cycle<Item>(items: readonly Item[]): () => Item {
  let next = 0;
  return () => items[next++ % items.length];
}

/** For each route, a new request of `size` sentences, segments or items. */
function requestsOf(sentences: readonly string[]): Record<string, (size: number) => Call> {
  const sentence = cycle(sentences);
  const pair = cycle(readRows("tm/ui-en-hi-dev.tsv"));
  const name = cycle(readRows("translit/indian-names-dev.tsv"));
  const newIds = () => cycle(Array.from({ length: REWRITTEN_IDS }, (_, id) => `new-${id}`));
  const [addedId, removedId, removedUnitId] = [newIds(), newIds(), newIds()];
  const addedUnit = cycle(
    readRows("tm/tatoeba-en-hi.tsv")
      .slice(0, REWRITTEN_IDS)
      .map(([source, target], id) => ({ id: `new-${id}`, source, target })),
  );
  const many = <Item>(length: number, make: () => Item) => Array.from({ length }, make);
  const prose = (size: number) => many(size, sentence).join(" ");
  const segments = (size: number) => many(size, () => pair()[0]);
  const textTool =
    (tool: string) =>
    (size: number): Call => [`/api/${tool}`, { text: prose(size) }];
  return {
    compare: (size) => ["/api/compare", { a: prose(size), b: prose(size) }],
    "compare/pairs": (size) => ["/api/compare/pairs", { pairs: many(size, () => ({ a: sentence(), b: sentence() })) }],
    "compare/best": (size) => ["/api/compare/best", { text: sentence(), candidates: many(size, sentence) }],
    ...Object.fromEntries(["segment", "tokenize", "normalize", "entities"].map((tool) => [tool, textTool(tool)])),
    transliterate: (size) => ["/api/transliterate", { text: many(size, () => name()[0]).join(" ") }],
    search: (size) => ["/api/search", { query: prose(size) }],
    suggest: (size) => ["/api/suggest", { text: segments(size).join(" ") }],
    translate: (size) => ["/api/translate", { text: segments(size).join("\n\n") }],
    "amaGama look-up": (size) => [`/tmserver/en/hi/unit/${encodeURIComponent(segments(size).join(" "))}`],
    records: (size) => ["/api/records", { records: many(size, () => ({ id: addedId(), text: sentence() })) }],
    "records/remove": (size) => ["/api/records/remove", { ids: many(size, removedId) }],
    units: (size) => ["/api/units", { units: many(size, addedUnit) }],
    "units/remove": (size) => ["/api/units/remove", { ids: many(size, removedUnitId) }],
  };
}

async function timed(send: Sender, call: Call): Promise<number> {
  const { status, ms } = await send(call);
  if (status !== 200) throw new Error(`${call[0]} gave ${status}.`);
  return ms;
}

async function fill(send: Sender, field: "records" | "units", items: readonly unknown[]): Promise<void> {
  for (let start = 0; start < items.length; start += 1000) {
    await timed(send, [`/api/${field}`, { [field]: items.slice(start, start + 1000) }]);
  }
}

async function latencyTable(send: Sender, requests: ReturnType<typeof requestsOf>): Promise<Table> {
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

async function loadTable({ connect, residentMb }: Harness, requests: ReturnType<typeof requestsOf>): Promise<Table> {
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
      rows.push([(count * WINDOW_MS) / 1000, rate, busy, errors, ...latencies, Math.round(await residentMb())]);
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
      "Resident (MB)",
    ],
    rows,
  };
}

export const suite: Suite = {
  tables: () =>
    withServer(async (harness) => {
      const sentences = seededRandom(1).shuffle(readCorpusSentences(RECORD_COUNT + SPARE_SENTENCES));
      const records = sentences.splice(0, RECORD_COUNT).map((text, id) => ({ id: String(id), text }));
      const units = readRows("tm/ui-en-hi.tsv").map(([source, target]) => ({ source, target }));
      const requests = requestsOf(sentences);
      const send = harness.connect();
      await fill(send, "records", records);
      await fill(send, "units", units);
      const latency = await latencyTable(send, requests);
      latency.title += ` (${records.length} records, ${units.length} units)`;
      return [latency, await loadTable(harness, requests)];
    }),
};
