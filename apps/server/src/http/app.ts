import { type Context, Hono } from "hono";
import { ROUTES, type Route, type RouteName } from "../api/routes.js";
import { problemOf, Refusal, STATUSES } from "../refusal.js";
import type { Backend } from "../work/backend.js";
import type { Access } from "./access.js";
import { serveDemo } from "./demo.js";
import { checked, type Environment, jsonBodyOf } from "./request.js";

const SAFETY_HEADERS = new Map([
  [
    "Content-Security-Policy",
    "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  ],
  ["Cross-Origin-Opener-Policy", "same-origin"],
  ["Cross-Origin-Resource-Policy", "same-origin"],
  ["Referrer-Policy", "same-origin"],
  ["X-Content-Type-Options", "nosniff"],
]);

/**
 * The path as it was sent: parsing it as a URL would change a look-up's text where that holds "/../" or a line end.
 * Virtaal doubles the slash after a base URL that ends in one, and amaGama forgives a missing one at the end.
 */
const pathOf = (url = "") =>
  url
    .split("?", 1)[0]
    .replace(/^\/tmserver\/\//, "/tmserver/")
    .replace(/^\/tmserver\/(?:languages|[^/]+\/[^/]+\/unit)$/, "$&/");

/** The last parameter of a path takes all the rest of it. */
const patternOf = (path: string) => path.replace(/\{(\w+)\}(?=\/)/g, ":$1").replace(/\{(\w+)\}$/, ":$1{.+}");

async function inputOf({ body, maxBodyBytes, params, query }: Route, context: Context<Environment>): Promise<unknown> {
  if (body) return checked(body, await jsonBodyOf(context.env.incoming, maxBodyBytes));
  return {
    params: params && checked(params, context.req.param()),
    query: query && checked(query, context.req.query()),
  };
}

function answerFor(error: unknown, context: Context<Environment>, log: (message: string) => void): Response {
  const known = problemOf(error);
  const problem = known ?? { code: "INTERNAL", message: "The request failed. The server's log has the cause." };
  const status = STATUSES[problem.code];
  if (status === 500) log(known?.message ?? `A request failed: ${(error as Error).stack}`);
  if (status === 401) context.header("WWW-Authenticate", 'Basic realm="samesense", charset="UTF-8"');
  if (status === 503) context.header("Retry-After", "1");
  return context.json({ error: problem }, status);
}

export function createApp(access: Access, backend: Backend, log: (message: string) => void): Hono<Environment> {
  const app = new Hono<Environment>({ getPath: (_, options) => pathOf(options?.env?.incoming.url) });
  app.use(({ env }, next) => {
    env.outgoing.setHeaders(SAFETY_HEADERS).setHeader("Cache-Control", "no-store");
    access.admit(env.incoming.headers);
    return next();
  });

  const routes = Object.entries(ROUTES) as [RouteName, Route][];
  for (const [name, route] of routes) {
    app.on(route.method, patternOf(route.path), async (context) => {
      if (name === "health") return context.json({ status: "ok" });
      const run = backend.runnerFor(route);
      if (route.isWrite) access.admitWrite(context.env.incoming.headers);
      const left = new AbortController();
      const { outgoing } = context.env;
      outgoing.once("close", () => outgoing.writableEnded || left.abort());
      const json = await run(name, await inputOf(route, context), left.signal);
      return context.body(json, 200, { "Content-Type": "application/json", "Content-Length": String(json.length) });
    });
  }
  for (const [, { method, path }] of routes) {
    app.all(patternOf(path), (context) => {
      context.header("Allow", method.toUpperCase());
      throw new Refusal("WRONG_METHOD", `${path} takes ${method.toUpperCase()}.`);
    });
  }
  serveDemo(app);

  app.onError((error, context) => answerFor(error, context, log));
  return app.notFound((context) =>
    answerFor(new Refusal("NOT_FOUND", "There is no such route. /openapi.json lists them."), context, log),
  );
}
