export function secondsOf(work: () => unknown): number {
  const start = performance.now();
  work();
  return (performance.now() - start) / 1000;
}

/** The value below which `share` (0 to 1) of `values` lie. */
export function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];
}

const ROUNDS = 5;

/**
 * Inputs a second for each contender. They take turns on five slices, so that noise hits all alike and none sees an
 * input twice. The first slice only warms up; the median of the rest is the result.
 */
export function ratesOf<Input, Name extends string>(
  inputs: readonly Input[],
  contenders: Record<Name, (input: Input) => unknown>,
): Record<Name, number> {
  const size = Math.floor(inputs.length / ROUNDS);
  const entries = Object.entries<(input: Input) => unknown>(contenders);
  const rates = entries.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    const slice = inputs.slice(round * size, (round + 1) * size);
    entries.forEach(([, work], index) => {
      const seconds = secondsOf(() => {
        for (const input of slice) work(input);
      });
      if (round > 0) rates[index].push(size / seconds);
    });
  }
  const medians = entries.map(([name], index) => [name, Math.round(quantile(rates[index], 0.5))]);
  return Object.fromEntries(medians);
}
