/** Two places. Only a score of exactly 1 reads "1.00". */
export const decimal = (score: number): string => (score < 1 ? Math.min(score, 0.99) : score).toFixed(2);

export const percent = (share: number): string => `${Math.round(Number(decimal(share)) * 100)}%`;

export const count = (value: number): string => value.toLocaleString("en");

export const counted = (value: number, noun: string): string => `${count(value)} ${noun}${value === 1 ? "" : "s"}`;
