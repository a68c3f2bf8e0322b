/** A figure that must not slip. Its bound sits just short of the value reached. */
export type Floor = { name: string; value: number } & ({ atLeast: number } | { atMost: number });

export interface Table {
  title: string;
  columns: string[];
  rows: (string | number)[][];
}

/** One area of measurement. Each file in `suites/` exports one as `suite`. */
export interface Suite {
  /** Our own accuracy alone: deterministic, with no timing, and quick enough for CI. */
  floors?(): Promise<Floor[]>;
  /** Accuracy and speed beside the peers, measured in the same run. */
  tables(): Promise<Table[]>;
}
