import { SamesenseError } from "@samesense/core";

/** A row's result, or the reason why it has none. */
export type Outcome<Result> = { result?: Result; refusal?: string };

/** One text past a limit must not end a job of many rows. Any other error is thrown on. */
export function refusalOf(error: unknown): Outcome<never> {
  if (error instanceof SamesenseError && error.code === "INPUT_TOO_LARGE") return { refusal: error.message };
  throw error;
}

export function unlessTooLarge<Result>(work: () => Result): Outcome<Result> {
  try {
    return { result: work() };
  } catch (error) {
    return refusalOf(error);
  }
}
