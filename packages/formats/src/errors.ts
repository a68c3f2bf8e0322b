import { SamesenseError } from "@samesense/core";

/** JSON and XML nested deeper than this are refused. */
export const MAX_DEPTH = 100;

export const parseError = (line: number, reason: string, cause?: unknown) =>
  new SamesenseError("PARSE_ERROR", `Line ${line}: ${reason}`, { cause });

/** What would settle an ambiguous file: the option to pass, and the values that it could take. */
export type Choice =
  | { option: "columns"; candidates: string[] /** How many to pass, at least. */; count: number }
  | { option: "sheet" | "targetLanguage"; candidates: string[] }
  | { option: "header"; candidates: (number | false)[] };

export const ambiguous = (message: string, choice?: Choice) =>
  Object.assign(new SamesenseError("AMBIGUOUS_INPUT", message), choice && { choice });

/** The choice that an `AMBIGUOUS_INPUT` error about a column, sheet, header or language offers, for a page to list. */
export const choiceIn = (error: unknown) => (error as { choice?: Choice } | undefined)?.choice;

export const tooDeep = (line: number) =>
  new SamesenseError("INPUT_TOO_LARGE", `Line ${line}: the file is nested more than ${MAX_DEPTH} levels deep.`);

/** Lists names in a message, briefly. */
export function listed(names: Iterable<string>): string {
  const all = [...names];
  const shown = all.slice(0, 20).map((name) => JSON.stringify(name.slice(0, 40)));
  return shown.join(", ") + (all.length > shown.length ? ", …" : "");
}

/** Puts the file's name before the message of one of our errors. */
export function inFile(name: string | undefined, error: unknown): unknown {
  if (!name || !(error instanceof SamesenseError) || error.message.startsWith(`${name}: `)) return error;
  return Object.assign(new SamesenseError(error.code, `${name}: ${error.message}`, { cause: error.cause }), error);
}

/** Runs `task`, naming the file in its errors. */
export function naming<Result>(name: string | undefined, task: () => Promise<Result>): Promise<Result> {
  return task().catch((error) => Promise.reject(inFile(name, error)));
}

/** Passes `items` on, naming the file in their errors. */
export async function* namingEach<Item>(name: string | undefined, items: AsyncIterable<Item>): AsyncGenerator<Item> {
  try {
    yield* items;
  } catch (error) {
    throw inFile(name, error);
  }
}
