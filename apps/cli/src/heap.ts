import { setFlagsFromString } from "node:v8";

/**
 * For a long run in which nothing outlives a passage or a request but the bounded caches. Left alone, V8 takes tokens
 * for long-lived, and lets garbage grow to four times the live heap.
 */
export function keepHeapSmall(): void {
  setFlagsFromString("--no-allocation-site-pretenuring");
  setFlagsFromString("--heap-growing-percent=30");
}
