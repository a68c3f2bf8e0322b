import { describeValue, lazy } from "@samesense/core";
import { readText, type TextOptions } from "./decode.js";
import { MAX_DEPTH, naming, parseError, tooDeep } from "./errors.js";
import type { Input } from "./streams.js";

/** A JSON value that still knows its place and spelling, so a 20-digit id stays whole and a file can be spliced. */
export interface JsonValue {
  type: "object" | "array" | "string" | "other";
  /** Its name in the object that holds it, or its index in the array. */
  key: string;
  /** A string's content, nothing for null, and otherwise the value as written. */
  text: string;
  start: number;
  end: number;
  line: number;
}

/** Reads one level of JSON at a time, which keeps memory small. Comments and trailing commas are allowed. */
export const loadJson = lazy(async () => {
  const { visit, printParseErrorCode } = await import("jsonc-parser");

  function valuesAt(level: number, source: string, offset: number, firstLine: number): JsonValue[] {
    const values: JsonValue[] = [];
    let depth = 0;
    let key: string | undefined;
    const add = (type: JsonValue["type"], text: string, start: number, length: number, line: number) =>
      values.push({
        type,
        key: key ?? String(values.length),
        text,
        start: offset + start,
        end: offset + start + length,
        line: firstLine + line,
      });
    const begin = (type: JsonValue["type"]) => (start: number, length: number, line: number) => {
      if (depth === level) add(type, "", start, length, line);
      if (++depth > MAX_DEPTH) throw tooDeep(firstLine + line);
    };
    const end = (start: number) => {
      if (--depth !== level) return;
      const value = values[values.length - 1];
      value.end = offset + start + 1;
      value.text = source.slice(value.start - offset, start + 1);
    };
    visit(
      source,
      {
        onObjectBegin: begin("object"),
        onArrayBegin: begin("array"),
        onObjectEnd: end,
        onArrayEnd: end,
        onObjectProperty(name) {
          if (depth === level) key = name;
        },
        onLiteralValue(value, start, length, line) {
          if (depth !== level) return;
          if (typeof value === "string") add("string", value, start, length, line);
          else add("other", value === null ? "" : source.slice(start, start + length), start, length, line);
        },
        onError(code, _start, _length, line) {
          const reason = printParseErrorCode(code).replace(/\B[A-Z]/g, " $&");
          throw parseError(firstLine + line, `this is not valid JSON (${reason.toLowerCase()}).`);
        },
      },
      { allowTrailingComma: true, allowEmptyContent: true },
    );
    return values;
  }

  return {
    /** The text's one value, or undefined if it is blank. */
    root: (text: string, line = 1): JsonValue | undefined => valuesAt(0, text, 0, line)[0],
    members: ({ text, start, line }: Pick<JsonValue, "text" | "start" | "line">) => valuesAt(1, text, start, line),
  };
});

export type Json = Awaited<ReturnType<typeof loadJson>>;

function plainValue(json: Json, value: JsonValue): unknown {
  if (value.type === "string") return value.text;
  if (value.type === "other") return JSON.parse(value.text || "null");
  const members = new Map<string, unknown>();
  for (const member of json.members(value)) {
    if (members.has(member.key))
      throw parseError(member.line, `the key ${describeValue(member.key)} is repeated. Merge the two.`);
    members.set(member.key, plainValue(json, member));
  }
  return value.type === "array" ? [...members.values()] : Object.fromEntries(members);
}

/** Reads a JSON file that people edit, such as a vocabulary. Comments and trailing commas are allowed; a repeated key is not. */
export async function readJson(input: Input, options?: TextOptions): Promise<unknown> {
  const [text, json] = await Promise.all([readText(input, options), loadJson()]);
  return naming(options?.name, async () => {
    const root = json.root(text);
    if (!root) throw parseError(1, "the file is empty.");
    return plainValue(json, root);
  });
}
