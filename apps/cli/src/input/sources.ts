import { statSync } from "node:fs";
import { SamesenseError } from "@samesense/core";
import { type Command, Option } from "commander";
import { assertOneStandardInput, usageError } from "./flags.js";

/** An argument: the text itself, or the file that holds it ("-" for standard input). */
export type Source = { text: string; path?: undefined } | { path: string; text?: undefined };

export interface SourceFlags {
  text?: boolean;
  files?: boolean;
  encoding?: string;
}

export const nameOf = (path: string) => (path === "-" ? "standard input" : path);

export const encodingOption = () =>
  new Option("--encoding <name>", "the files' encoding if it is not UTF-8, such as windows-1252");

export const textOption = () => new Option("--text", "an argument is a text, even one that names a file");

export const addSourceOptions = (command: Command) =>
  command.addOption(textOption().conflicts("files")).option("--files", "every argument is a file");

/** Written the way that only a path is. */
const PLAIN_PATH = /^(?:\.{1,2}[\\/]\S+|[^\s:]+\.(?:txt|text|md|markdown|csv|tsv|jsonl?|log|gz))$/i;
const PATH_SIGN = /[\\/]|.\.[a-z\d]+$/i;

function isFile(path: string): boolean {
  try {
    return !statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** An argument is a file when it both looks like one and is one. When only one of the two holds, the user must say. */
function sourceOf(argument: string, flags: SourceFlags): Source {
  if (flags.text) return { text: argument };
  if (flags.files || argument === "-") return { path: argument };
  const unclear = (message: string) => new SamesenseError("AMBIGUOUS_INPUT", message);
  if (isFile(argument)) {
    if (PATH_SIGN.test(argument)) return { path: argument };
    throw unclear(`"${argument}" is both a text and a file here. Write ./${argument} for the file, or pass --text.`);
  }
  if (PLAIN_PATH.test(argument))
    throw unclear(`There is no file ${argument}. If this is the text itself, pass --text.`);
  return { text: argument };
}

/** With no arguments, standard input. */
export function sourcesOf(args: readonly string[], flags: SourceFlags): Source[] {
  if (args.length === 0 && process.stdin.isTTY) throw usageError('Give a text or a file, or "-" to type the text in.');
  const sources = args.length === 0 ? [{ path: "-" }] : args.map((argument) => sourceOf(argument, flags));
  assertOneStandardInput(sources.map(({ path }) => path));
  return sources;
}

/** A source's whole text. A file's last line end is no part of it. */
export async function readSource({ text, path }: Source, { encoding }: SourceFlags): Promise<string> {
  if (path === undefined) return text;
  const { readTextFile } = await import("./text-file.js");
  const content = (await readTextFile(path, encoding)).trimEnd();
  if (content === "") throw new SamesenseError("INVALID_INPUT", `There is no text in ${nameOf(path)}.`);
  return content;
}
