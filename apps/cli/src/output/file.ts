import { access, constants, stat } from "node:fs/promises";
import { dirname } from "node:path";
import { SamesenseError } from "@samesense/core";
import { assertNotInput } from "@samesense/formats/node";
import { hasJournal, type SavedKind, savedKindOf } from "../input/saved.js";

type Inputs = readonly (string | undefined)[];

/** Refuses an output that would replace an input or cannot be written, before a long job is run for nothing. */
async function assertReplaceable(output: string, inputs: Inputs): Promise<void> {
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

/** For a table or translation file, which never takes the place of a saved index, memory or model. */
export async function assertWritable(output: string, inputs: Inputs): Promise<void> {
  await assertReplaceable(output, inputs);
  const kind = (await savedKindOf(output)) ?? "other";
  if (kind === "other") return;
  throw new SamesenseError(
    "INVALID_OPTION",
    `${output} is a saved ${kind}. Choose another output, or delete it first.`,
  );
}

/** `-o *.csv` makes the first input the output, so a saved file replaces only one of its own kind. */
export async function assertSavable(output: string, kind: SavedKind, inputs: Inputs): Promise<void> {
  await assertReplaceable(output, inputs);
  if (await hasJournal(output)) {
    const message = `A server has ${output} open, or was killed while it had. Stop it, or start and stop it once, first.`;
    throw new SamesenseError("UNAVAILABLE", message);
  }
  if (((await savedKindOf(output)) ?? kind) === kind) return;
  const message = `${output} exists and is no samesense ${kind}. Choose another output, or delete it first.`;
  throw new SamesenseError("INVALID_OPTION", message);
}
