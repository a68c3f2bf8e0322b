export const decimals = (score: number) => score.toFixed(3);

/** Enough digits for a table, where the other thirteen are noise. */
export const rounded = (score: number) => Math.round(score * 1e4) / 1e4;

export const counted = (count: number, noun: string, plural = `${noun}s`) =>
  `${count.toLocaleString("en")} ${count === 1 ? noun : plural}`;

export const shortened = (text: string, length = 200) => (text.length > length ? `${text.slice(0, length)}…` : text);

/** One long cell may break its own row's alignment, but not push every other row aside. */
const MAX_COLUMN_WIDTH = 32;

/** Pads cells into columns. */
export function columns(rows: readonly (readonly string[])[]): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [index, { length }] of row.entries()) {
      widths[index] = Math.max(widths[index] ?? 0, Math.min(length, MAX_COLUMN_WIDTH));
    }
  }
  return rows.map((row) =>
    row
      .map((cell, index) => cell.padEnd(widths[index]))
      .join("  ")
      .trimEnd(),
  );
}

export const indented = (lines: readonly string[]) => lines.map((line) => `  ${line}`);
