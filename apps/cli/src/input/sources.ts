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
const PLAIN_PATH = /^(?:\.{1,2}[\\/]\S+|[^\s:]+\.(?:txt|text|md|markdown|html?|csv|tsv|jsonl?|log|gz))$/i;
const PATH_SIGN = /[\\/]|.\.[a-z\d]+$/i;

function kindOf(path: string): "file" | "folder" | undefined {
  try {
    return statSync(path).isDirectory() ? "folder" : "file";
  } catch {
    return undefined;
  }
}

/** An argument is a file when it both looks like one and is one. When only one of the two holds, the user must say. */
function sourceOf(argument: string, flags: SourceFlags, takesFolders: boolean): Source {
  if (flags.text) return { text: argument };
  if (flags.files || argument === "-") return { path: argument };
  const unclear = (message: string) => new SamesenseError("AMBIGUOUS_INPUT", message);
  const kind = kindOf(argument);
  if (kind && PATH_SIGN.test(argument)) return { path: argument };
  if (kind === "file" || (kind && takesFolders)) {
    throw unclear(
      `"${argument}" is both a text and a ${kind} here. Write ./${argument} for the ${kind}, or pass --text.`,
    );
  }
  if (PLAIN_PATH.test(argument))
    throw unclear(`There is no file ${argument}. If this is the text itself, pass --text.`);
  return { text: argument };
}

/** With no arguments, standard input. */
export function sourcesOf(args: readonly string[], flags: SourceFlags, takesFolders = false): Source[] {
  if (args.length === 0 && process.stdin.isTTY) throw usageError('Give a text or a file, or "-" to type the text in.');
  const sources = args.length === 0 ? [{ path: "-" }] : args.map((argument) => sourceOf(argument, flags, takesFolders));
  assertOneStandardInput(sources.map(({ path }) => path));
  return sources;
}

/** Like `sourcesOf`, with each folder replaced by its text and Markdown files. */
export async function sourcesBelow(args: readonly string[], flags: SourceFlags): Promise<Source[]> {
  const sources: Source[] = [];
  for (const source of sourcesOf(args, flags, true)) {
    if (source.path === undefined) sources.push(source);
    else {
      const paths = await (await import("@samesense/formats/node")).listFiles([source.path]);
      if (paths.length === 0) throw usageError(`The folder ${source.path} has no text or Markdown files.`);
      for (const path of paths) sources.push({ path });
    }
  }
  return sources;
}

/** A source's whole text, which may be empty. A file's last line end is no part of it. */
export async function readContent({ text, path }: Source, { encoding }: SourceFlags): Promise<string> {
  if (path === undefined) return text;
  const [{ readText }, { unpackedBytes }] = await Promise.all([import("@samesense/formats"), import("./unpack.js")]);
  return (await readText(unpackedBytes(path), { name: nameOf(path), encoding })).trimEnd();
}

/** As `readContent`, where an empty file can only be a mistake. */
export async function readSource(source: Source, flags: SourceFlags): Promise<string> {
  const content = await readContent(source, flags);
  if (content !== "" || source.path === undefined) return content;
  throw new SamesenseError("INVALID_INPUT", `There is no text in ${nameOf(source.path)}.`);
}
