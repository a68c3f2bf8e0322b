import { describeValue, SamesenseError } from "@samesense/core";

export const invalid = (name: string, expected: string, value: unknown) =>
  new SamesenseError("INVALID_INPUT", `${name} must be ${expected}, but is ${describeValue(value)}.`);

export function assertNumber(value: unknown, name: string): void {
  if (!Number.isFinite(value)) throw invalid(name, "a finite number", value);
}

export function assertList(values: ArrayLike<unknown>, name: string, length?: number): void {
  if (typeof values !== "object" || !Number.isInteger(values?.length)) throw invalid(name, "an array", values);
  if (length !== undefined && values.length !== length)
    throw invalid(`The length of ${name}`, `${length}`, values.length);
}

export function assertNumbers(values: ArrayLike<number>, name: string, length?: number): void {
  assertList(values, name, length);
  for (let i = 0; i < values.length; i++) if (!Number.isFinite(values[i])) assertNumber(values[i], `${name}[${i}]`);
}
