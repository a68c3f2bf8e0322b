import { lookup } from "node:dns/promises";
import type { IncomingHttpHeaders } from "node:http";
import { BlockList, isIP } from "node:net";
import { hostname } from "node:os";
import { describeValue } from "@samesense/core";
import type { ServerOptions } from "../options.js";
import { optionError, Refusal } from "../refusal.js";
import { TOKEN_REMEDY, tokenChecker, tokenOf } from "./token.js";

export interface Access {
  /** Where to listen. */
  address: string;
  hasToken: boolean;
  /** Throws unless the request may be answered at all. */
  admit(headers: IncomingHttpHeaders): void;
  /** Throws unless the request may write. */
  admitWrite(headers: IncomingHttpHeaders): void;
}

function isLoopback(address: string): boolean {
  const loopback = new BlockList();
  loopback.addSubnet("127.0.0.0", 8);
  loopback.addAddress("::1", "ipv6");
  return loopback.check(address, isIP(address) === 6 ? "ipv6" : "ipv4");
}

/** The name or address of "example.org:8080" or "[::1]". */
function nameIn(host: string): string | undefined {
  const [, address, name] = /^(?:\[([\da-f:.]+)\]|([\w.-]+?)\.?)(?::\d+)?$/.exec(host.toLowerCase()) ?? [];
  return address ?? name;
}

function allowedName(host: string): string {
  const name = nameIn(host);
  if (name) return name;
  throw optionError(`--allow-host takes a name such as tm.example.org, but is ${describeValue(host)}.`);
}

/** A browser says where a request comes from. It may follow a link from anywhere. */
function isFromOtherOrigin({ origin, host = "", ...headers }: IncomingHttpHeaders): boolean {
  if (origin !== undefined) return origin.replace(/^https?:\/\//, "") !== host.toLowerCase();
  return /^(?:cross|same)-site$/.test(String(headers["sec-fetch-site"])) && headers["sec-fetch-dest"] !== "document";
}

/** Refuses options that would let other machines in without a token. It opens no socket. */
export async function accessOf(options: ServerOptions): Promise<Access> {
  const { host = "127.0.0.1", allowedHosts = [] } = options;
  const token = await tokenOf(options);
  const { address } = await lookup(host).catch(() => {
    throw optionError(`--host ${describeValue(host)} is no address, nor a name of one.`);
  });
  const isLocal = isLoopback(address);
  // Behind a proxy, every request arrives on loopback.
  const isShared = !isLocal || allowedHosts.length > 0;
  if (isShared && !token) {
    const cause = isLocal ? "--allow-host" : `Listening on ${host}`;
    throw optionError(`${cause} lets other machines in, so it needs a token. ${TOKEN_REMEDY}`);
  }
  const ownNames = ["localhost", host, address, ...(isLocal ? [] : [hostname()])].map((name) => name.toLowerCase());
  const names = new Set([...ownNames, ...allowedHosts.map(allowedName)]);
  const isTokenIn = token && tokenChecker(token);

  function assertToken({ authorization }: IncomingHttpHeaders): void {
    if (!isTokenIn) throw new Refusal("READ_ONLY", `This server has no token, so it takes no writes. ${TOKEN_REMEDY}`);
    if (isTokenIn(authorization ?? "")) return;
    const cause = authorization ? "The token is wrong." : "This needs the token.";
    throw new Refusal("TOKEN_NEEDED", `${cause} Send "Authorization: Bearer TOKEN", or use it as a Basic password.`);
  }

  return {
    address,
    hasToken: token !== undefined,
    admit(headers) {
      const name = nameIn(headers.host ?? "") ?? "";
      // Another site can point a name of its own at this server, but not an address.
      if (!names.has(name) && !isIP(name)) {
        throw new Refusal("FORBIDDEN", `The host ${describeValue(name)} is not this server's. See --allow-host.`);
      }
      if (isFromOtherOrigin(headers)) throw new Refusal("FORBIDDEN", "Pages of other origins may not use this server.");
      const isForwarded = Boolean(headers.forwarded ?? headers["x-forwarded-for"]);
      if (isForwarded && !token)
        throw new Refusal("FORBIDDEN", `Behind a proxy, the server needs a token. ${TOKEN_REMEDY}`);
      if (isShared || isForwarded) assertToken(headers);
    },
    admitWrite: assertToken,
  };
}
