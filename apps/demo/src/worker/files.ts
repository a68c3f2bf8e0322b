import { SamesenseError } from "@samesense/core";
import { choiceIn, type Input, type RecordOptions, type UnitOptions } from "@samesense/formats";
import type { Job } from "./jobs.js";

/** A tab is closed without a word when it runs out of memory. */
const MAX_FILE_MB = 50;
const CHUNK_BYTES = 1 << 19;
/** How much of a job's bar is for reading its file. */
export const READING_SHARE = 0.2;

export type ReadingOptions = Omit<RecordOptions & UnitOptions, "format">;

export interface PickedFile {
  file: File;
  options: ReadingOptions;
}

/** An option for the user to set. Without `candidates`, the page has a list of its own. */
export interface Choice {
  option: keyof ReadingOptions;
  candidates?: readonly (string | number | boolean)[];
  /** Of columns: 2 for a source and a target. */
  count?: number;
  /** What the reader took, unasked. */
  chosen?: string | string[];
}

/** Not an `Error`, of which only the name and the message would reach the page. Without a message it is only a question. */
export interface FileProblem {
  name: "FileProblem";
  message?: string;
  choice?: Choice;
}

export const fileProblem = (problem: Omit<FileProblem, "name">): FileProblem => ({ name: "FileProblem", ...problem });

/** The readers' messages end by naming an option and its flag, where the page has a list. */
const ADVICE = /(?:\. (?:If it is a header, )?|, or )[Pp]ass [^"]*"(\w+)".*$/;

export const withoutAdvice = (message: string) => message.replace(ADVICE, ".").replace(/ \(--[^)]*\)/g, "");

function problemOf(error: Error): FileProblem | Error {
  if (!(error instanceof SamesenseError)) return error;
  const choice = choiceIn(error);
  if (choice && choice.option !== "header") return fileProblem({ choice });
  const option = ADVICE.exec(error.message)?.[1] as Choice["option"] | undefined;
  return fileProblem({ message: withoutAdvice(error.message), choice: choice ?? (option && { option }) });
}

async function* chunksOf(file: File, job: Job): AsyncGenerator<Uint8Array> {
  for (let start = 0; start < file.size; start += CHUNK_BYTES) {
    await job.pause();
    job.report((READING_SHARE * start) / file.size, "reading");
    const bytes = await file
      .slice(start, start + CHUNK_BYTES)
      .arrayBuffer()
      .catch(() => {
        throw new SamesenseError("INVALID_INPUT", "It is a folder, or has changed or moved. Choose a file again.");
      });
    yield new Uint8Array(bytes);
  }
}

/** Reads a user's file, if it is small enough. */
export async function readFile<Result>(
  { file, options }: PickedFile,
  job: Job,
  read: (input: Input, options: ReadingOptions) => Promise<Result>,
): Promise<Result> {
  const large = [file, options.source].find((each) => each instanceof File && each.size > MAX_FILE_MB * 1e6);
  if (large instanceof File) {
    const message = `${large.name} is over this page’s limit of ${MAX_FILE_MB} MB. The samesense command takes larger files.`;
    throw fileProblem({ message });
  }
  return read(chunksOf(file, job), { ...options, name: file.name }).catch((error) => Promise.reject(problemOf(error)));
}
