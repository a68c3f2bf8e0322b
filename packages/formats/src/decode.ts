import { assertOptions, describeValue, rule, SamesenseError } from "@samesense/core";
import { ambiguous, namingEach } from "./errors.js";
import { assertNoOtherKind, binaryData, looksBinary } from "./file-kind.js";
import { byteChunks, countLineEnds, type Input, joinBytes, peek, splitLines, whole, wholeLines } from "./streams.js";

export interface TextOptions {
  /** The file's name. Its extension gives the format, and errors start with it. */
  name?: string;
  /** A WHATWG label such as "windows-1252". Default: what the file declares, else UTF-8. A byte-order mark wins. */
  encoding?: string;
}

export const TEXT_RULES = { name: rule.string, encoding: rule.string };

export const extensionOf = (name = "") => /\.(\w+)$/.exec(name)?.[1].toLowerCase() ?? "";

/** Opens the input, and shows its first bytes. `abandon` closes it and passes an error on. */
export async function openBytes(input: Input) {
  const source = byteChunks(input);
  const { head, all } = await peek(source, 1 << 14);
  const abandon = (error: unknown) => source.return(undefined).then(() => Promise.reject(error));
  return { head: joinBytes(head), chunks: all, abandon };
}

export type OpenBytes = Awaited<ReturnType<typeof openBytes>>;

/** UTF-16 without a mark is valid UTF-8 with a NUL beside each letter. */
const UNMARKED_UTF_16 = /^(?:[^\0]\0){2}|^(?:\0[^\0]){2}/;
const CODE_PAGE_ADVICE =
  'Pass "encoding" (--encoding windows-1252 fits Excel and Windows in Western Europe and the Americas), ' +
  'or save the file as UTF-8 ("CSV UTF-8" in Excel).';
const UTF_16_ADVICE = 'Pass "encoding" (--encoding utf-16le, or utf-16be), or save the file as UTF-8.';

/**
 * The one place where bytes become text. `declared` finds the encoding that a format names in its first bytes.
 * The decoder is not the platform's, because Node 20 reads windows-1252 as Latin-1 and loses its quotes and dashes.
 */
export async function decode({ head, chunks }: OpenBytes, option?: string, declared?: RegExp) {
  const { TextDecoder, getBOMEncoding, isomorphicDecode, normalizeEncoding } = await import(
    "@exodus/bytes/encoding.js"
  );
  const marked = getBOMEncoding(head);
  const label = marked ?? option ?? declared?.exec(isomorphicDecode(head))?.[1] ?? "utf-8";
  const encoding = normalizeEncoding(label);
  if (!encoding || encoding === "replacement") {
    throw new SamesenseError(
      option ? "INVALID_OPTION" : "INVALID_INPUT",
      `Unknown encoding ${describeValue(label)}. Pass "encoding" (--encoding) with a name such as windows-1252.`,
    );
  }
  if (!marked) await assertNoOtherKind(head);
  const isNarrow = !marked && !encoding.startsWith("utf-16");
  const notText = (line: number, advice: string) =>
    ambiguous(`Line ${line} is not ${label} text. ${marked ? "The file is damaged or mixes encodings." : advice}`);
  if (isNarrow && UNMARKED_UTF_16.test(isomorphicDecode(head.subarray(0, 4)))) throw notText(1, UTF_16_ADVICE);
  const decoder = new TextDecoder(encoding, { fatal: true });
  async function* read() {
    let line = 1;
    let endsInReturn = false;
    const next = (bytes?: Uint8Array) => {
      try {
        return decoder.decode(bytes, { stream: bytes !== undefined });
      } catch {
        if (isNarrow && looksBinary(head)) throw binaryData();
        // The first three bytes may end a character that the chunk before began.
        const loose = new TextDecoder(encoding as string).decode(bytes);
        throw notText(line + countLineEnds(loose.slice(0, Math.max(0, loose.indexOf("\uFFFD", 3)))), CODE_PAGE_ADVICE);
      }
    };
    for await (const bytes of chunks) {
      const text = next(bytes);
      line += countLineEnds(text) - Number(endsInReturn && text.startsWith("\n"));
      endsInReturn = text.endsWith("\r");
      if (text) yield text;
    }
    const last = next();
    if (last) yield last;
  }
  return { chunks: read(), encoding, label, hasMark: marked !== null };
}

export type Decoded = Awaited<ReturnType<typeof decode>>;

export const wholeText = async (chunks: AsyncGenerator<string>) => (await whole(chunks)).join("");

/** Decodes a file piece by piece, without its byte-order mark. A piece may end anywhere but inside a character. */
export function streamText(input: Input, options: TextOptions = {}): AsyncGenerator<string> {
  assertOptions(options, TEXT_RULES);
  async function* read() {
    yield* (await decode(await openBytes(input), options.encoding)).chunks;
  }
  return namingEach(options.name, read());
}

/** Every line of a file, blank ones too, in batches and without line ends. */
export async function* streamLines(input: Input, options?: TextOptions): AsyncGenerator<string[]> {
  for await (const piece of wholeLines(streamText(input, options))) yield splitLines(piece);
}

/** A whole file as text, without its byte-order mark. At most 256 MB. */
export async function readText(input: Input, options?: TextOptions): Promise<string> {
  return wholeText(streamText(input, options));
}
