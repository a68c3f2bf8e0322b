import { SamesenseError } from "@samesense/core";

export type FaultKind =
  "unreachable" | "busy" | "shard" | "blocked" | "denied" | "missing" | "exists" | "too-large" | "refused";

/** Something that went wrong in or on the way to the cluster. */
export class Fault extends SamesenseError {
  readonly #kind: FaultKind;

  constructor(kind: FaultKind, message: string) {
    super("UNAVAILABLE", message);
    this.#kind = kind;
  }

  static is(error: unknown, ...kinds: FaultKind[]): error is Fault {
    return error instanceof Fault && kinds.includes(error.#kind);
  }
}

export const isTransient = (error: unknown) => Fault.is(error, "unreachable", "busy", "shard", "blocked");

/** An error as OpenSearch reports it. */
export interface Cause {
  type?: string;
  reason?: string;
  root_cause?: Cause[];
  caused_by?: Cause;
}

const SHARD_TYPES =
  /shard_available|unavailable_shards|shard_not|illegal_index_shard|node_(?:not|dis|closed)|transport|search_context/;

function causesOf(cause: Cause | undefined): Cause[] {
  return cause ? [cause, ...(cause.root_cause ?? []), ...causesOf(cause.caused_by)] : [];
}

export function kindOf(status: number, cause?: Cause): FaultKind {
  const types = causesOf(cause)
    .map(({ type }) => type)
    .join();
  if (types.includes("index_not_found")) return "missing";
  if (types.includes("resource_already_exists")) return "exists";
  if (status === 403 && types.includes("cluster_block")) return "blocked";
  if (status === 401 || status === 403) return "denied";
  if (status === 413) return "too-large";
  if (SHARD_TYPES.test(types) || (status === 503 && types.includes("search_phase"))) return "shard";
  return [429, 502, 503, 504].includes(status) ? "busy" : "refused";
}

/** The innermost reason, which is the one that says what happened. */
export function reasonOf(cause: Cause | undefined): string | undefined {
  return causesOf(cause).findLast(({ reason }) => typeof reason === "string" && reason !== "")?.reason;
}

export function messageOf(kind: FaultKind, location: string, detail: string): string {
  switch (kind) {
    case "unreachable":
      return /certificate/i.test(detail)
        ? `The certificate of ${location} is not trusted (${detail}). Give its authority as ca, caFile or SAMESENSE_OPENSEARCH_CA_FILE.`
        : `OpenSearch cannot be reached for ${location} (${detail}). Check the URL, and that the cluster is running.`;
    case "busy":
      return `OpenSearch is too busy to serve ${location} (${detail}). Try again later: a load can safely be run again.`;
    case "shard":
      return `A shard of ${location} is unavailable, so any answer would be incomplete. Bring its node back; with a replica, an index survives the loss of one.`;
    case "blocked":
      return `${location} is closed to writes, as it is in the last step of a rebuild. Try again; if a rebuild was killed, run it again.`;
    case "denied":
      return `OpenSearch denied access to ${location} (${detail}). Check the user name, password and permissions.`;
    case "missing":
      return `There is no index at ${location}. Check the name, or add something to create it.`;
    default:
      return `OpenSearch refused a request for ${location} (${detail}).`;
  }
}
