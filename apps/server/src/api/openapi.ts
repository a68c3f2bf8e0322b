import { readFileSync } from "node:fs";
import { OpenAPIRegistry, OpenApiGeneratorV31 } from "@asteasolutions/zod-to-openapi";
import type { z } from "zod";
import { failure } from "./results.js";
import { ROUTES, type Route } from "./routes.js";

const json = (schema: z.ZodType) => ({ content: { "application/json": { schema } } });

const WITH_TOKEN: Record<string, string[]>[] = [{ bearer: [] }, { basic: [] }];

export function openApiDocument(): { openapi: string } {
  const registry = new OpenAPIRegistry();
  for (const scheme of ["bearer", "basic"]) {
    registry.registerComponent("securitySchemes", scheme, { type: "http", scheme });
  }
  for (const [operationId, route] of Object.entries<Route>(ROUTES)) {
    const { method, path, summary, body, params, query } = route;
    registry.registerPath({
      operationId,
      method,
      path,
      summary,
      tags: [route.store ?? "general"],
      security: route.isWrite ? WITH_TOKEN : [{}, ...WITH_TOKEN],
      request: { params, query, body: body && { required: true, ...json(body) } },
      responses: {
        200: { description: "The result.", ...json(route.result) },
        default: { description: "Why there is no result.", ...json(failure) },
      },
    });
  }
  const { version, description } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8"));
  const info = { title: "samesense", version, description };
  return new OpenApiGeneratorV31(registry.definitions).generateDocument({ openapi: "3.1.0", info });
}
