import { lazy } from "@samesense/core";
import { MAX_DEPTH, parseError, tooDeep } from "./errors.js";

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
