import { X509Certificate } from "node:crypto";
import { readFileSync } from "node:fs";
import { unescape as percentDecode } from "node:querystring";
import { assertOptions, type OptionRule, rule, SamesenseError } from "@samesense/core";
import type { ClusterOptions } from "./types.js";

interface Credentials {
  username: string;
  password: string;
}

export interface Settings {
  /** Without credentials. */
  nodes: string[];
  name: string;
  credentials?: Credentials;
  ca?: string;
  shards?: number;
  replicas?: number;
  timeoutMs: number;
  retryMs: number;
}

const MAX_TIMER_MS = 2 ** 31 - 1;

/** A wrong value of one of these is never quoted. */
const SECRET_RULES: Record<string, OptionRule> = {
  url: rule.either(rule.string, rule.listOf(rule.string)),
  username: rule.string,
  password: rule.string,
  ca: { expected: "PEM text or bytes", accepts: (value) => typeof value === "string" || value instanceof Uint8Array },
  caFile: rule.string,
  // Without dots, which set off the names of the indexes behind the alias.
  name: {
    expected: 'up to 100 small letters, digits, "-" and "_", starting with a letter or digit',
    accepts: (value) => typeof value === "string" && /^[a-z0-9][a-z0-9_-]{0,99}$/.test(value),
  },
};

const PLAIN_RULES = {
  shards: rule.integer(1, 1024),
  replicas: rule.integer(0, 100),
  timeoutMs: rule.integer(1, MAX_TIMER_MS),
  retryMs: rule.integer(0, MAX_TIMER_MS),
};

const invalid = (message: string) => new SamesenseError("INVALID_OPTION", message);
const variableName = (suffix: string) => `SAMESENSE_OPENSEARCH_${suffix}`;
const variable = (suffix: string) => process.env[variableName(suffix)] || undefined;

/** Checks the options, which may also hold `ownRules`' names, and fills them in from the environment. */
export function settingsOf(
  options: ClusterOptions,
  defaultName: string,
  ownRules: Record<string, OptionRule>,
): Settings {
  if (!rule.object.accepts(options)) throw invalid("Options must be an object, such as { url }.");
  for (const [name, value] of Object.entries(options)) {
    if (value !== undefined && Object.hasOwn(SECRET_RULES, name) && !SECRET_RULES[name].accepts(value)) {
      throw invalid(`The option "${name}" must be ${SECRET_RULES[name].expected}.`);
    }
  }
  assertOptions(options, { ...SECRET_RULES, ...PLAIN_RULES, ...ownRules });
  const urls = urlsOf(options.url ?? variable("URL"));
  return {
    nodes: [...new Set(urls.map(({ origin, pathname }) => origin + pathname.replace(/\/+$/, "")))],
    name: options.name ?? defaultName,
    credentials: credentialsOf(options, urls),
    ca: authoritiesOf(options),
    shards: options.shards ?? countIn("SHARDS", PLAIN_RULES.shards),
    replicas: options.replicas ?? countIn("REPLICAS", PLAIN_RULES.replicas),
    timeoutMs: options.timeoutMs ?? 60_000,
    retryMs: options.retryMs ?? 30_000,
  };
}

function urlsOf(given: ClusterOptions["url"]): URL[] {
  const texts = typeof given === "string" ? given.split(/,\s*(?=https?:\/\/)/i) : (given ?? []);
  if (texts.length === 0) throw invalid(`No cluster is named. Give its URL, or set ${variableName("URL")}.`);
  return texts.map((text) => {
    const url = URL.canParse(text) ? new URL(text) : undefined;
    // A raw "/", "?" or "#" in a password would make its first half the host and show the rest as a path.
    if (url && /^https?:$/.test(url.protocol) && !url.pathname.includes("@") && !url.search && !url.hash) return url;
    throw invalid(
      "The cluster's URL must look like https://host:9200. Percent-encode any user name and password in it, " +
        `or set ${variableName("USERNAME")} and ${variableName("PASSWORD")}.`,
    );
  });
}

function credentialsOf(options: ClusterOptions, urls: readonly URL[]): Credentials | undefined {
  const partOf = (part: keyof Credentials) => {
    const [inUrl, other] = new Set(urls.map((url) => percentDecode(url[part])).filter(Boolean));
    if (other) throw invalid(`The cluster's URLs differ in their ${part}. Use the same for every node.`);
    return options[part] || inUrl || variable(part.toUpperCase());
  };
  const [username, password] = [partOf("username"), partOf("password")];
  if (username && password) return { username, password };
  if (!username && !password) return undefined;
  const [given, missing] = username ? ["username", "password"] : ["password", "username"];
  throw invalid(
    `The cluster has a ${given} but no ${missing}. Give it, or set ${variableName(missing.toUpperCase())}.`,
  );
}

function authoritiesOf({ ca, caFile }: ClusterOptions): string | undefined {
  if (ca !== undefined && caFile !== undefined) throw invalid('Give either "ca" or "caFile", not both.');
  const path = caFile ?? variable("CA_FILE");
  if (ca === undefined && path === undefined) return undefined;
  try {
    const pem = Buffer.from(ca ?? readFileSync(path as string)).toString();
    // Node would ignore anything else, and then blame the cluster's certificate.
    new X509Certificate(pem);
    return pem;
  } catch (error) {
    const { syscall, code } = error as NodeJS.ErrnoException;
    const subject = ca === undefined ? `The CA file (caFile or ${variableName("CA_FILE")})` : 'The option "ca"';
    throw invalid(`${subject} ${syscall ? `cannot be read: ${code}` : "must hold a certificate in PEM form"}.`);
  }
}

function countIn(suffix: string, { accepts, expected }: OptionRule): number | undefined {
  const text = variable(suffix)?.trim();
  if (!text) return undefined;
  if (!accepts(Number(text))) throw invalid(`${variableName(suffix)} must be ${expected}.`);
  return Number(text);
}
