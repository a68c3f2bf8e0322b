import { createHash, timingSafeEqual } from "node:crypto";
import { readText } from "@samesense/formats";
import { streamFile } from "@samesense/formats/node";
import type { ServerOptions } from "../options.js";
import { optionError } from "../refusal.js";

/** What a header can carry unchanged, and too long to guess. */
const TOKEN = /^[!-~]{16,1024}$/;

export const TOKEN_REMEDY = "Set SAMESENSE_TOKEN, or pass --token-file.";

/** An environment variable that is empty counts as not set. */
export async function tokenOf({ token, tokenFile }: ServerOptions): Promise<string | undefined> {
  const path = tokenFile ?? (process.env.SAMESENSE_TOKEN_FILE || undefined);
  const given =
    token ?? (path ? await readText(streamFile(path), { name: path }) : process.env.SAMESENSE_TOKEN || undefined);
  if (given === undefined || TOKEN.test(given.trim())) return given?.trim();
  throw optionError(
    'The token must be 16 to 1,024 ASCII characters, with no spaces. "openssl rand -hex 24" makes a good one.',
  );
}

/** HTTP Basic carries the token as the password, or as the user name where there is no password. */
function presentedIn(authorization: string): string {
  const [, scheme = "", value = ""] = /^(bearer|basic) +(\S+)$/i.exec(authorization) ?? [];
  if (scheme.toLowerCase() !== "basic") return value;
  const [user, ...password] = Buffer.from(value, "base64").toString().split(":");
  return password.join(":") || user;
}

const digestOf = (text: string) => createHash("sha256").update(text).digest();

/** Digests have one length, so the time taken tells nothing of the token. */
export function tokenChecker(token: string): (authorization: string) => boolean {
  const expected = digestOf(token);
  return (authorization) => timingSafeEqual(expected, digestOf(presentedIn(authorization)));
}
