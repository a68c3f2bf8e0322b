import { SamesenseError } from "@samesense/core";
import { type Command, InvalidArgumentError } from "commander";

/** Parsers for the values of options. */
export const repeated = (value: string, earlier: string[] = []) => [...earlier, value];

export const commaSeparated = (value: string, earlier: string[] = []) => [...earlier, ...value.split(/\s*,\s*/)];

export function positiveInteger(value: string): number {
  if (/^0*[1-9]\d{0,14}$/.test(value)) return Number(value);
  throw new InvalidArgumentError("It must be a whole number of at least 1.");
}

export function number(value: string): number {
  if (/^(?:\d+\.?\d*|\.\d+)$/.test(value)) return Number(value);
  throw new InvalidArgumentError("It must be a number, such as 2 or 0.5.");
}

export function fraction(value: string): number {
  if (number(value) <= 1) return Number(value);
  throw new InvalidArgumentError("It must be from 0 to 1, such as 0.75.");
}

export const usageError = (message: string) => new SamesenseError("INVALID_OPTION", message);

/** Refuses options that would have no effect. `names` are as in the parsed options, such as "minScore". */
export function refuseOptions(command: Command, names: readonly string[], reason: string): void {
  const given = command.options.find((option) => {
    const name = option.attributeName();
    const isForm = option.negate === (command.getOptionValue(name) === false);
    return isForm && names.includes(name) && command.getOptionValueSource(name) === "cli";
  });
  if (given) throw usageError(`${given.long} ${reason}.`);
}

/** Standard input ends after one reading, so a second one would get an empty file. */
export function assertOneStandardInput(paths: readonly (string | undefined)[]): void {
  if (paths.filter((path) => path === "-").length > 1) throw usageError('Standard input ("-") can be read only once.');
}
