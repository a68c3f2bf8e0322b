import { access, constants, stat } from "node:fs/promises";
import { dirname } from "node:path";
import { SamesenseError } from "@samesense/core";
import { assertNotInput } from "@samesense/formats/node";
import { describeJournal, hasJournal, type SavedKind, savedKindOf } from "../input/saved.js";

/** Refuses an output that would replace an input or cannot be written, before a long job is run for nothing. */
export async function assertWritable(output: string, inputs: readonly (string | undefined)[]): Promise<void> {
  const refuse = (reason: string) => new SamesenseError("INVALID_OPTION", `Cannot write ${output}: ${reason}.`);
  if (output === "-") throw refuse("the output must be a file");
  await assertNotInput(
    output,
    inputs.filter((input) => input !== undefined),
  );
  const existing = await stat(output).catch(() => undefined);
  if (existing?.isDirectory()) throw refuse("it is a folder");
  await access(existing ? output : dirname(output), constants.W_OK).catch(({ code }) =>
    Promise.reject(refuse(code === "ENOENT" ? "its folder does not exist" : "permission denied")),
  );
}

/** `-o *.csv` makes the first input the output, so a saved file replaces only one of its own kind. */
export async function assertSavable(output: string, kind: SavedKind, inputs: readonly (string | undefined)[]) {
  await assertWritable(output, inputs);
  if (await hasJournal(output)) {
    throw new SamesenseError("UNAVAILABLE", `${describeJournal(output)}. Stop it, or start and stop it once, first.`);
  }
  if (((await savedKindOf(output)) ?? kind) === kind) return;
  const message = `${output} exists and is no samesense ${kind}. Choose another output, or delete it first.`;
  throw new SamesenseError("INVALID_OPTION", message);
}
