import { isUtf8 } from "node:buffer";
import type { IncomingMessage } from "node:http";
import type { HttpBindings } from "@hono/node-server";
import { describeValue } from "@samesense/core";
import { z } from "zod";
import { MAX_BODY_BYTES } from "../limits.js";
import { Refusal } from "../refusal.js";

export type Environment = { Bindings: HttpBindings };

const tooLarge = (maxBytes: number) =>
  new Refusal("INPUT_TOO_LARGE", `The body is over the limit of ${maxBytes} bytes. Send it in parts.`);

async function bytesOf(incoming: IncomingMessage, maxBytes: number): Promise<Buffer> {
  if (Number(incoming.headers["content-length"]) > maxBytes) throw tooLarge(maxBytes);
  const chunks: Buffer[] = [];
  let byteCount = 0;
  try {
    // The connection must outlive the loop, to carry the refusal.
    for await (const chunk of incoming.iterator({ destroyOnReturn: false })) {
      byteCount += chunk.length;
      if (byteCount > maxBytes) break;
      chunks.push(chunk);
    }
  } catch {
    throw new Refusal("INVALID_INPUT", "The body was cut short.");
  }
  if (byteCount > maxBytes) throw tooLarge(maxBytes);
  return Buffer.concat(chunks);
}

export async function jsonBodyOf(incoming: IncomingMessage, maxBytes = MAX_BODY_BYTES): Promise<unknown> {
  if (!/^application\/json\s*(?:;|$)/i.test(incoming.headers["content-type"] ?? "")) {
    throw new Refusal("NOT_JSON", 'Send the body as JSON, with "Content-Type: application/json".');
  }
  const bytes = await bytesOf(incoming, maxBytes);
  if (!isUtf8(bytes))
    throw new Refusal("PARSE_ERROR", "The body is not UTF-8. Send it in that encoding, uncompressed.");
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch (error) {
    throw new Refusal("PARSE_ERROR", `The body is not JSON: ${(error as Error).message}.`);
  }
}

function refusalOf(issue: z.core.$ZodIssue): Refusal {
  if (issue.code === "unrecognized_keys") {
    const field = z.core.toDotPath([...issue.path, issue.keys[0].slice(0, 100)]);
    return new Refusal("INVALID_INPUT", `Unknown field ${describeValue(field)}. See /openapi.json.`, field);
  }
  const field = z.core.toDotPath(issue.path) || undefined;
  const isTooLarge = issue.code === "too_big" && (issue.origin === "string" || issue.origin === "array");
  return new Refusal(
    isTooLarge ? "INPUT_TOO_LARGE" : "INVALID_INPUT",
    `${field ?? "The body"}: ${issue.message}.`,
    field,
  );
}

/** The input as the schema gives it, or a refusal that names the first field at fault. */
export function checked(schema: z.ZodType, input: unknown): unknown {
  const { data, error } = schema.safeParse(input);
  if (error) throw refusalOf(error.issues[0]);
  return data;
}
