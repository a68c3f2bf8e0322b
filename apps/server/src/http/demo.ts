import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { serveStatic } from "@hono/node-server/serve-static";
import type { Hono } from "hono";
import { DEMO_FOLDER, DEMO_MANIFEST, type DemoManifest, modelFolders } from "./demo-files.js";
import type { Environment } from "./request.js";

/** One route for each file, so that no request's path ever reaches the file system. */
export function serveDemo(app: Hono<Environment>): void {
  const manifest: DemoManifest = JSON.parse(readFileSync(DEMO_MANIFEST, "utf8"));
  const folders = modelFolders();
  for (const [name, model] of Object.entries(manifest)) {
    const path = fileURLToPath(model ? new URL(model.path, folders[model.package]) : new URL(name, DEMO_FOLDER));
    // An asset's name holds a hash of its content.
    const caching = name.startsWith("assets/") ? "private, max-age=31536000, immutable" : "no-cache";
    const send = serveStatic<Environment>({ path });
    app.get(name === "index.html" ? "/" : `/${name}`, async (context, next) => {
      const response = await send(context, next);
      response?.headers.set("Cache-Control", caching);
      return response;
    });
  }
}
