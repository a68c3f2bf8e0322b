import type { Client, errors } from "@opensearch-project/opensearch";
import { type Cause, Fault, type FaultKind, isTransient, kindOf, messageOf, reasonOf } from "./faults.js";
import type { Settings } from "./settings.node.js";

export interface Request {
  method: "GET" | "POST" | "PUT" | "DELETE";
  path: string;
  querystring?: Record<string, string | number | boolean>;
  body?: object;
  /** Lines of JSON. */
  bulkBody?: string;
}

const FIRST_DELAY_MS = 100;
const MAX_DELAY_MS = 5000;
const MAX_DETAIL_LENGTH = 300;

export const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** The official client, with retries, and with errors that never hold credentials as the client's own do. */
export class Connection {
  readonly location: string;
  readonly #settings: Settings;
  #client: Promise<Client> | undefined;
  #hasAnswered = false;

  constructor(settings: Settings) {
    this.#settings = settings;
    this.location = `${settings.nodes[0]}/${settings.name}`;
  }

  /** Sends a request that is safe to repeat. `check` may throw a fault for a response that is not whole. */
  request<Body>(request: Request, check?: (body: Body) => void): Promise<Body> {
    return this.retrying(async () => {
      const body = await this.send<Body>(request);
      check?.(body);
      return body;
    });
  }

  async send<Body>(request: Request): Promise<Body> {
    this.#client ??= this.#connect();
    const { transport } = await this.#client;
    // The client changes the object that it is given.
    const { body } = await transport.request({ ...request }).catch((error: errors.ResponseError) => {
      if (error.name !== "ResponseError") {
        // A parse error quotes the response.
        const detail = error.name === "DeserializationError" ? "its answer is not JSON" : error.message;
        throw this.fault("unreachable", detail || "no connection");
      }
      this.#hasAnswered = true;
      throw this.faultOf(error.statusCode ?? 0, error.body?.error);
    });
    if (typeof body !== "object" || body === null) throw this.fault("refused", "the answer is not OpenSearch's");
    this.#hasAnswered = true;
    return body as Body;
  }

  /** Repeats `attempt`, ever more slowly, until `retryMs` pass without a success or a call of `onHeadway`. */
  async retrying<Result>(attempt: (onHeadway: () => void) => Promise<Result>): Promise<Result> {
    const { nodes, retryMs } = this.#settings;
    let deadline: number | undefined;
    let clearest: unknown;
    for (let tries = 1, delay = FIRST_DELAY_MS; ; tries++) {
      try {
        return await attempt(() => {
          deadline = undefined;
        });
      } catch (error) {
        if (!isTransient(error)) throw error;
        const isUnreachable = Fault.is(error, "unreachable");
        // What a live node said explains more than a dead one's silence.
        if (!isUnreachable || !clearest) clearest = error;
        if (isUnreachable && tries < nodes.length) continue;
        deadline ??= Date.now() + retryMs;
        // A cluster that has never answered is a wrong address more often than a passing fault.
        if (!this.#hasAnswered || Date.now() >= deadline) throw clearest;
        await sleep(Math.min(deadline - Date.now(), delay * (1 + Math.random() / 2)));
        delay = Math.min(2 * delay, MAX_DELAY_MS);
      }
    }
  }

  faultOf(status: number, cause?: Cause): Fault {
    const kind = kindOf(status, cause);
    // A denial names the user and the user's roles.
    const reason = kind === "denied" ? undefined : reasonOf(cause);
    return this.fault(kind, reason ? `HTTP ${status}: ${reason}` : `HTTP ${status}`);
  }

  fault(kind: FaultKind, detail = ""): Fault {
    return new Fault(kind, messageOf(kind, this.location, this.#withoutSecrets(detail).slice(0, MAX_DETAIL_LENGTH)));
  }

  async close(): Promise<void> {
    const client = this.#client;
    this.#client = undefined;
    await (await client)?.close();
  }

  async #connect(): Promise<Client> {
    // On demand, since it takes longer to load than all of samesense.
    const { Client } = await import("@opensearch-project/opensearch");
    const { nodes, credentials, ca, timeoutMs } = this.#settings;
    return new Client({ nodes, auth: credentials, ssl: { ca }, requestTimeout: timeoutMs, maxRetries: 0 });
  }

  /** A proxy may quote the request's headers in its error. */
  #withoutSecrets(text: string): string {
    if (!this.#settings.credentials) return text;
    const { username, password } = this.#settings.credentials;
    const secrets = [
      Buffer.from(`${username}:${password}`).toString("base64"),
      encodeURIComponent(password),
      password,
      username,
    ];
    return secrets.reduce((rest, secret) => rest.replaceAll(secret, "***"), text);
  }
}
