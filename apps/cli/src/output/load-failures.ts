import type { LoadFailure } from "@samesense/opensearch";
import { note } from "./terminal.js";

/** The load goes on, and the exit status then tells a script that it was not whole. */
export function reportFailure({ id, message }: LoadFailure): void {
  note(`Not stored${id === undefined ? "" : `, id ${JSON.stringify(id)}`}: ${message}`);
  process.exitCode = 1;
}
