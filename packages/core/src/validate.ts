import { describeValue, SamesenseError } from "./errors.js";

/** Throws `INVALID_INPUT` for a non-string, and `INPUT_TOO_LARGE` past `maxLength` UTF-16 units. */
export function assertText(value: unknown, name = "text", maxLength = Infinity): asserts value is string {
  if (typeof value !== "string") {
    throw new SamesenseError("INVALID_INPUT", `${name} must be a string, but is ${describeValue(value)}.`);
  }
  if (value.length > maxLength) {
    throw new SamesenseError(
      "INPUT_TOO_LARGE",
      `${name} has ${value.length} characters, and the limit is ${maxLength}. Split it into smaller parts.`,
    );
  }
}

/** What one option accepts. `expected` completes the sentence "The option must be …". */
export interface OptionRule {
  expected: string;
  accepts(value: unknown): boolean;
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Rules for `assertOptions`. */
export const rule = {
  boolean: { expected: "true or false", accepts: (value) => typeof value === "boolean" } as OptionRule,
  string: { expected: "a string", accepts: (value) => typeof value === "string" } as OptionRule,
  function: { expected: "a function", accepts: (value) => typeof value === "function" } as OptionRule,
  object: { expected: "an object", accepts: isRecord } as OptionRule,
  number: (min: number, max = Infinity): OptionRule => ({
    expected: max === Infinity ? `a number of at least ${min}` : `a number from ${min} to ${max}`,
    accepts: (value) => Number.isFinite(value) && (value as number) >= min && (value as number) <= max,
  }),
  integer: (min: number, max = Infinity): OptionRule => ({
    expected: max === Infinity ? `a whole number of at least ${min}` : `a whole number from ${min} to ${max}`,
    accepts: (value) => Number.isInteger(value) && (value as number) >= min && (value as number) <= max,
  }),
  oneOf: (choices: readonly unknown[]): OptionRule => ({
    expected: `one of ${choices.map(describeValue).join(", ")}`,
    accepts: (value) => choices.includes(value),
  }),
  listOf: (item: OptionRule): OptionRule => ({
    expected: `an array, each item ${item.expected}`,
    accepts: (value) => Array.isArray(value) && value.every((each) => item.accepts(each)),
  }),
  either: (...rules: OptionRule[]): OptionRule => ({
    expected: rules.map(({ expected }) => expected).join(", or "),
    accepts: (value) => rules.some((each) => each.accepts(value)),
  }),
};

/** Throws `INVALID_OPTION` for an unknown option or a wrong value. `undefined` counts as not given. */
export function assertOptions(options: unknown, rules: Readonly<Record<string, OptionRule>>): void {
  if (options === undefined) return;
  if (!isRecord(options)) {
    throw new SamesenseError("INVALID_OPTION", `Options must be an object, but are ${describeValue(options)}.`);
  }
  for (const name of Object.keys(options)) {
    if (!Object.hasOwn(rules, name)) {
      const known = Object.keys(rules).join(", ");
      throw new SamesenseError("INVALID_OPTION", `Unknown option ${describeValue(name)}. Use one of: ${known}.`);
    }
    const value = options[name];
    if (value !== undefined && !rules[name].accepts(value)) {
      throw new SamesenseError(
        "INVALID_OPTION",
        `The option "${name}" must be ${rules[name].expected}, but is ${describeValue(value)}.`,
      );
    }
  }
}
