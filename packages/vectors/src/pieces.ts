export const CONTINUATION = "##";
const MAX_PIECE_LENGTH = 24;
const MAX_KEY_LENGTH = 100;
const RUNS = /[a-z\d]+|[^ ]/gu;

/**
 * Cuts a key into the longest known pieces, as BERT does: "kubectl" is "ku", "##be", "##ct", "##l". Gives their rows,
 * or none for a key with a character that no piece has.
 */
export function cutIntoPieces(key: string, rowOf: (piece: string) => number): number[] {
  const whole = rowOf(key);
  if (whole >= 0) return [whole];
  const rows: number[] = [];
  for (const run of key.slice(0, MAX_KEY_LENGTH).toLowerCase().match(RUNS) ?? []) {
    for (let start = 0; start < run.length; ) {
      let end = Math.min(run.length, start + MAX_PIECE_LENGTH) + 1;
      let row = -1;
      while (row < 0 && --end > start) row = rowOf((start > 0 ? CONTINUATION : "") + run.slice(start, end));
      if (row < 0) return [];
      rows.push(row);
      start = end;
    }
  }
  return rows;
}
