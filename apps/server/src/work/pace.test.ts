import { expect, onTestFinished, test, vi } from "vitest";
import { mapInTime } from "./pace.js";

/** Each item is its own duration, on a clock that only they move. */
async function run(items: number[]) {
  let now = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  try {
    return (await mapInTime(items, { timeoutMs: 30_000, effortOf: (ms) => ms }, (ms) => (now += ms))).length;
  } catch ({ message }) {
    return `${now} ms: ${message}`;
  }
}

test("a batch that cannot finish in time is given up at its start", async () => {
  expect(await run(Array(1000).fill(50))).toMatch(/^600 ms: This would take about 50 s, and the limit is 30 s/);
});

test("one that can is finished, even if its largest items come first", async () => {
  expect(await run(Array(1000).fill(29))).toBe(1000);
  expect(await run([...Array(10).fill(2000), ...Array(990).fill(1)])).toBe(1000);
});
