export type ErrorCode =
  | "INVALID_INPUT"
  | "INVALID_OPTION"
  | "INPUT_TOO_LARGE"
  | "NO_UNITS"
  | "CORRUPT_DATA"
  | "UNSUPPORTED_VERSION"
  | "UNSUPPORTED_LANGUAGE"
  | "DATA_NOT_LOADED"
  | "AMBIGUOUS_INPUT"
  | "PARSE_ERROR"
  | "UNAVAILABLE"
  | "STALE_INDEX";

/** Every error that samesense throws on purpose. `code` is stable; the message names the cause and a remedy. */
export class SamesenseError extends Error {
  override readonly name = "SamesenseError";
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** A short rendering of any value, for error messages. */
export function describeValue(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  if (Array.isArray(value)) return "an array";
  if (typeof value === "function") return "a function";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}
