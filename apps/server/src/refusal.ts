import { type ErrorCode, SamesenseError } from "@samesense/core";

const SERVER_STATUSES = {
  TOKEN_NEEDED: 401,
  FORBIDDEN: 403,
  READ_ONLY: 403,
  NOT_FOUND: 404,
  NOT_SERVED: 404,
  WRONG_METHOD: 405,
  FILE_CHANGED: 409,
  NOT_JSON: 415,
  INTERNAL: 500,
  NOT_SAVED: 500,
  BUSY: 503,
  TIMEOUT: 503,
} as const;

const LIBRARY_STATUSES = {
  INVALID_INPUT: 400,
  INVALID_OPTION: 400,
  AMBIGUOUS_INPUT: 400,
  PARSE_ERROR: 400,
  NO_UNITS: 400,
  UNSUPPORTED_LANGUAGE: 400,
  INPUT_TOO_LARGE: 413,
  CORRUPT_DATA: 500,
  DATA_NOT_LOADED: 500,
  UNSUPPORTED_VERSION: 500,
  UNAVAILABLE: 503,
  STALE_INDEX: 503,
} as const satisfies Record<ErrorCode, number>;

export const STATUSES = { ...SERVER_STATUSES, ...LIBRARY_STATUSES };

/** The `error` of a response. It is plain data, so that it can cross from a worker. */
export interface Problem {
  code: keyof typeof STATUSES;
  message: string;
  field?: string;
}

/** An error that is meant for the client. */
export class Refusal extends Error {
  readonly problem: Problem;

  constructor(code: Problem["code"], message: string, field?: string) {
    super(message);
    this.problem = { code, message, field };
  }
}

/** Undefined for a fault of our own, whose details are for the log alone. */
export function problemOf(error: unknown): Problem | undefined {
  if (error instanceof Refusal) return error.problem;
  return error instanceof SamesenseError ? { code: error.code, message: error.message } : undefined;
}

/** Outside a request, callers get the error class of every other package. */
export function libraryErrorOf(error: unknown): unknown {
  if (!(error instanceof Refusal)) return error;
  const { code, message } = error.problem;
  return new SamesenseError(code in LIBRARY_STATUSES ? (code as ErrorCode) : "UNAVAILABLE", message);
}

export const optionError = (message: string) => new SamesenseError("INVALID_OPTION", message);
