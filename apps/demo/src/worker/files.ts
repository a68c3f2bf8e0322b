import { SamesenseError } from "@samesense/core";
import { choiceIn } from "@samesense/formats";

/** A tab is closed without a word when it runs out of memory. */
const MAX_FILE_MB = 50;

export interface FileSource<Options> {
  file: File;
  options: Options;
}

/** Reads a user's file, if it is small enough. */
export async function readFile<Options extends object, Result>(
  { file, options }: FileSource<Options>,
  read: (file: File, options: Options & { name: string }) => Promise<Result>,
): Promise<Result> {
  const large = [file, ...Object.values(options)].find((each) => each instanceof File && each.size > MAX_FILE_MB * 1e6);
  if (large) {
    const message = `${large.name} is over this page’s limit of ${MAX_FILE_MB} MB. The samesense command takes larger files.`;
    throw new SamesenseError("INPUT_TOO_LARGE", message);
  }
  return read(file, { ...options, name: file.name }).catch((error: Error) => {
    // Messages name an option and then its flag. The page has a field for the option, and no flags.
    const message = error.message.replace(/ \(--[^)]*\)/g, "");
    // Not an Error, of which only the message would reach the page.
    return Promise.reject({ message, choice: choiceIn(error) });
  });
}
