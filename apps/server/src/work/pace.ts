import { Refusal } from "../refusal.js";

/** The first items run slowly, while their code is compiled, so they are left out of the measure. */
const WARM_UP_MS = 200;
const SAMPLE_MS = 300;

/** Maps a batch's items, and gives up as soon as their pace shows that the last would end after `timeoutMs`. */
export async function mapInTime<Item, Result>(
  items: readonly Item[],
  { timeoutMs, effortOf }: { timeoutMs: number; effortOf(item: Item): number },
  work: (item: Item, position: number) => Result | Promise<Result>,
): Promise<Result[]> {
  const start = performance.now();
  let left = items.reduce((sum, item) => sum + effortOf(item), 0);
  let warm: { at: number; left: number } | undefined;
  const results: Result[] = [];
  for (const [position, item] of items.entries()) {
    const now = performance.now() - start;
    if (now > WARM_UP_MS) warm ??= { at: now, left };
    if (warm && now - warm.at > SAMPLE_MS) {
      const totalMs = now + ((now - warm.at) * left) / (warm.left - left);
      if (totalMs > timeoutMs) {
        const [total, limit] = [Math.ceil(totalMs / 1000), timeoutMs / 1000];
        throw new Refusal(
          "TIMEOUT",
          `This would take about ${total} s, and the limit is ${limit} s. Send less at a time.`,
        );
      }
    }
    left -= effortOf(item);
    results.push(await work(item, position));
  }
  return results;
}
