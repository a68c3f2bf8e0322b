import { setTimeout } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { Lane } from "./lane.js";

async function laneOf(settings?) {
  const worker = new URL("../fixtures/worker.mjs", import.meta.url);
  const lane = new Lane({
    worker,
    places: {},
    threads: 1,
    queueLimit: 2,
    timeoutMs: 600_000,
    log: () => {},
    ...settings,
  });
  onTestFinished(() => lane.destroy());
  await lane.runOwn({ job: "open" });
  return lane;
}

const gateOf = () => new Int32Array(new SharedArrayBuffer(4));
const isOpen = async (lane) => new TextDecoder().decode(await lane.run({ job: "ask" })) === "true";

/** Lets the job start, then moves the clock past its limit. */
async function overrun<Result>(run: () => Promise<Result>): Promise<{ outcome: Promise<Result> }> {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const outcome = run();
  outcome.catch(() => {});
  await setTimeout(50);
  vi.advanceTimersByTime(600_001);
  vi.useRealTimers();
  return { outcome };
}

test("a full queue refuses at once, and keeps what it has taken", async () => {
  const lane = await laneOf();
  const gate = gateOf();
  const taken = [1, 2, 3].map(() => lane.run({ job: "wait", input: gate }));
  await expect(lane.run({ job: "ask" })).rejects.toMatchObject({ problem: { code: "BUSY" } });
  Atomics.store(gate, 0, 1);
  await Promise.all(taken);
  expect(await isOpen(lane)).toBe(true);
});

test.each(["exit", "throw"])("after a job that does %s, the next finds an opened worker", async (job) => {
  const lane = await laneOf();
  const [failed, next] = await Promise.allSettled([lane.run({ job }), isOpen(lane)]);
  expect([failed.status, next.value]).toEqual(["rejected", true]);
});

test("an endless read is stopped, and a slow write is not", async () => {
  const lane = await laneOf();
  const read = await overrun(() => lane.run({ job: "spin" }));
  await expect(read.outcome).rejects.toMatchObject({ problem: { code: "TIMEOUT" } });
  expect(await isOpen(lane)).toBe(true);
  const gate = gateOf();
  const write = await overrun(() => lane.run({ job: "wait", input: gate, isWrite: true }));
  Atomics.store(gate, 0, 1);
  await expect(write.outcome).resolves.toBeInstanceOf(Uint8Array);
});

test("a job whose client has left gives up its place, or its disposable worker; a write stays", async () => {
  const lane = await laneOf({ isDisposable: true });
  const [first, second] = [new AbortController(), new AbortController()];
  const running = lane.run({ job: "spin" }, first);
  const waiting = lane.run({ job: "spin" }, second);
  const write = lane.run({ job: "ask", isWrite: true }, second);
  second.abort();
  await expect(waiting).rejects.toThrow("has left");
  await setTimeout(100);
  first.abort();
  await expect(running).rejects.toThrow("has left");
  expect(new TextDecoder().decode(await write)).toBe("true");
});

test("a job is refused at once if those before it would outlast its wait", async () => {
  const lane = await laneOf({ queueLimit: 9 });
  // However fast this is, it sets a pace at which the next would take years.
  await lane.run({ job: "ask" }, { expectedMs: 1e-12 });
  const gate = gateOf();
  const taken = [1, 2].map(() => lane.run({ job: "wait", input: gate }, { expectedMs: 1000 }));
  await expect(lane.run({ job: "ask" }, { expectedMs: 2000 })).rejects.toMatchObject({ problem: { code: "BUSY" } });
  Atomics.store(gate, 0, 1);
  await Promise.all(taken);
});
