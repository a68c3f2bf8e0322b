import type { Span } from "@samesense/core";
import type { Command } from "commander";
import { keepHeapSmall } from "../heap.js";
import { type Pieces, passagesOf } from "../input/passages.js";
import { addSourceOptions, encodingOption, type SourceFlags, sourcesBelow } from "../input/sources.js";
import { totalBytes, withProgress } from "../output/progress.js";
import { jsonLine, print, printable } from "../output/terminal.js";

export interface TextToolFlags extends SourceFlags {
  json?: boolean;
}

/** What `segment`, `tokenize`, `normalize` and `entities` have in common. */
export const addTextToolOptions = (command: Command) =>
  addSourceOptions(command.argument("[input...]", "texts, files or folders (default: standard input)"))
    .addOption(encodingOption())
    .option("--json", "print JSON Lines, with offsets and each file's name");

export interface TextTool<Found extends Span> {
  find(pieces: Pieces): AsyncIterable<Found[]>;
  /** What follows the text on its line. */
  fields?(found: Found): string;
}

/** Runs a function of a whole text over a stream, and moves its spans to their places in that. */
export const byPassage = <Found extends Span>(find: (text: string) => Found[]) =>
  async function* (pieces: Pieces) {
    for await (const { text, start } of passagesOf(pieces)) {
      const spans = find(text);
      for (const span of spans) {
        span.start += start;
        span.end += start;
      }
      yield spans;
    }
  };

/** Prints a line for each span that the tool finds, as the input arrives. */
export async function runTextTool<Found extends Span>(args: string[], flags: TextToolFlags, tool: TextTool<Found>) {
  keepHeapSmall();
  const sources = await sourcesBelow(args, flags);
  const plainLine = (found: Found) => `${printable(found.text)}${tool.fields ? `\t${tool.fields(found)}` : ""}\n`;
  const total = process.stdout.isTTY ? 0 : await totalBytes(sources.flatMap(({ path }) => path ?? []));
  await withProgress("reading", total, async (advance) => {
    for (const { text, path } of sources) {
      const pieces =
        path === undefined
          ? [text]
          : (await import("../input/text-file.js")).streamTextFile(path, flags.encoding, advance);
      const file = path === "-" ? undefined : path;
      const line = flags.json ? (found: Found) => jsonLine(file ? Object.assign(found, { file }) : found) : plainLine;
      for await (const batch of tool.find(pieces)) await print(batch.map(line).join(""));
    }
  });
}
