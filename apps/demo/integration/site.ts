import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { preview } from "vite";

const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

function findChromium(): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = ["chromium", "chromium-browser"].flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.CHROMIUM ?? paths.find((path) => existsSync(path));
  if (!found) throw new Error("These tests need chromium on PATH, or its path in CHROMIUM.");
  return found;
}

export const startBrowser = () => chromium.launch({ executablePath: findChromium(), args: FLAGS });

/** Serves the built site on 127.0.0.1, under its Content-Security-Policy, and starts a browser. */
export async function startSite() {
  const root = fileURLToPath(new URL("..", import.meta.url));
  const browser = await startBrowser();
  const server = await preview({ root, logLevel: "error", preview: { port: 0 } });
  const url = server.resolvedUrls?.local[0] as string;

  /** A fresh profile, with a record of its requests and of everything that went wrong in it. */
  async function newTab(options?: BrowserContextOptions) {
    const context = await browser.newContext({
      viewport: { width: 1280, height: 900 },
      permissions: ["clipboard-read", "clipboard-write"],
      ...options,
    });
    const page = await context.newPage();
    const requests: string[] = [];
    const errors: string[] = [];
    context.on("request", (request) => requests.push(request.url()));
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    async function visit(fragment: string): Promise<void> {
      await page.goto(url + fragment);
      await page.locator(`nav [aria-current][href="${fragment.split("?")[0]}"]`).waitFor();
      await settled(page);
    }
    return { url, context, page, requests, errors, visit };
  }

  return { url, newTab, stop: () => browser.close().then(() => server.close()) };
}

/** Waits until every question to the worker has its answer on the page. */
export async function settled(page: Page): Promise<void> {
  await page.locator("main:not(:has([aria-busy])) .view").waitFor({ timeout: 120_000 });
}

/** The exact values behind the rounded scores under `selector`. */
export const valuesIn = (page: Page, selector: string) =>
  page.locator(`${selector} data`).evaluateAll((all) => all.map((data) => Number(data.getAttribute("value"))));

export async function axeViolations(page: Page): Promise<string[]> {
  await page.evaluate(readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8"));
  return page.evaluate(`axe.run().then(({ violations }) =>
    violations.flatMap(({ id, nodes }) => nodes.map((node) => id + " " + node.target + " " + node.failureSummary)))`);
}
