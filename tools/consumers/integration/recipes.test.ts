import { cp, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { EdgeRuntime } from "edge-runtime";
import * as esbuild from "esbuild";
import * as vite from "vite";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import webpack from "webpack";
import { startBrowser } from "../../../apps/demo/integration/site.js";
import { tool } from "../../../scripts/packages/run.js";
import { dataIn, follow, install, outputIn } from "./project.js";

const PAGE = '<!doctype html><body><script type="module" src="./main.js"></script></body>';
const scratch = await mkdtemp(join(tmpdir(), "samesense-consumers-"));
const installed = join(scratch, "app");
const browser = await startBrowser();

beforeAll(() => install(installed));
afterAll(async () => {
  await browser.close();
  await rm(scratch, { recursive: true, force: true });
});

async function textOn(server): Promise<string> {
  const page = await browser.newPage();
  try {
    const failure = new Promise((_, reject) => page.on("pageerror", reject));
    const shown = page.goto(server.resolvedUrls.local[0]).then(() => page.waitForFunction("document.body.innerText"));
    return String(await Promise.race([shown, failure]));
  } finally {
    await page.close();
    await server.close();
  }
}

const LOOPBACK = { host: "127.0.0.1", port: 0 };
const textOfBuild = async (root: string) => textOn(await vite.preview({ root, logLevel: "error", preview: LOOPBACK }));

async function withPage(folder: string, place = "."): Promise<string> {
  await writeFile(join(folder, place, "index.html"), PAGE);
  return folder;
}

describe("Vite", () => {
  async function build(program?: string): Promise<string> {
    const root = await withPage(await follow(installed, "Vite"));
    if (program) await writeFile(join(root, "main.js"), program);
    await vite.build({ root, logLevel: "error" });
    return root;
  }

  it("builds wup without the glosses, and serves it in development", async () => {
    const root = await build();
    expect(await dataIn(root, installed)).toEqual(["wordnet/graph", "wordnet/words"]);
    expect(await textOfBuild(root)).toBe("1");
    const server = await vite.createServer({ root, logLevel: "error", server: LOOPBACK });
    expect(await textOn(await server.listen())).toBe("1");
  });

  it("copies the glosses for their own entry, and says so to the main one", async () => {
    const program = (entry: string) => `
      import { explainWup, load } from "@samesense/wup";
      import { loadGlosses } from "${entry}";
      await load();
      document.body.textContent = await loadGlosses().then(() => explainWup("dog", "cat").ancestor.gloss, String);`;
    expect(await textOfBuild(await build(program("@samesense/wup/glosses")))).toContain("flesh-eating");
    expect(await textOfBuild(await build(program("@samesense/wup")))).toContain('from "@samesense/wup/glosses"');
  });

  it.each([
    ["segmenter", /./],
    ["ner", /wordnet/],
    ["tokenizer", /graph|glosses/],
    ["normalizer", /graph|glosses/],
    ["soc-pmi", /graph|glosses/],
    ["similarity", /glosses/],
  ])("leaves out what %s cannot use", async (name, unused) => {
    const root = await build(`import * as api from "@samesense/${name}"; console.log(api);`);
    expect((await dataIn(root, installed)).filter((file) => unused.test(file))).toEqual([]);
  });
});

describe("webpack", () => {
  async function build(context: string, settings?: object): Promise<void> {
    const { default: config } = await import(join(context, "webpack.config.mjs"));
    const output = { path: join(context, "dist") };
    const quick = { optimization: { minimize: false }, performance: false };
    const stats = await promisify(webpack)({ ...config, ...quick, context, output, ...settings });
    expect(stats.toString("errors-warnings")).toBe("webpack compiled successfully");
  }

  it("builds for a browser, with only the data that it needs", async () => {
    const folder = await follow(installed, "webpack");
    await build(folder);
    expect(await dataIn(folder, installed)).toEqual(["tokenizer/lexicon", "tokenizer/tagger", "wordnet/words"]);
    expect(await textOfBuild(await withPage(folder, "dist"))).toBe("NOUN");
  });

  it("builds for Node, far from node_modules", async () => {
    const [folder, path] = [await follow(installed, "webpack"), join(scratch, "webpack")];
    await writeFile(join(folder, "main.js"), 'import { wup } from "@samesense/wup"; console.log(wup("car", "auto"));');
    await build(folder, { target: "node", output: { path } });
    expect(await outputIn(path, process.execPath, "main.js")).toBe("1");
  });
});

describe("esbuild", () => {
  it.each(["cjs", "esm"])("builds %s that finds its data in node_modules, or says what to do", async (format) => {
    const contents = 'import { wup } from "@samesense/wup"; console.log(wup("car", "auto"));';
    const file = `beside.${format === "cjs" ? "cjs" : "mjs"}`;
    const stdin = { contents, resolveDir: installed };
    await esbuild.build({ stdin, bundle: true, platform: "node", format, outfile: join(installed, file) });
    expect(await outputIn(scratch, process.execPath, join(installed, file))).toBe("1");
    await cp(join(installed, file), join(scratch, file));
    await expect(outputIn(scratch, process.execPath, file)).rejects.toThrow("load({ read })");
  });

  it("builds for Node, far from node_modules", async () => {
    await cp(join(await follow(installed, "esbuild for Node"), "dist"), join(scratch, "esbuild"), { recursive: true });
    expect(await outputIn(scratch, process.execPath, "esbuild/main.cjs")).toBe("true");
  });

  it("builds for a browser", async () => {
    const folder = await follow(installed, "esbuild for Node", "esbuild for a browser");
    expect(await textOfBuild(await withPage(folder, "dist"))).toBe("true");
  });
});

it("answers a request on an edge runtime", async () => {
  const worker = await readFile(join(await follow(installed, "Edge runtimes"), "dist", "worker.js"), "utf8");
  // This runtime takes a script, not a module.
  const { code } = await esbuild.transform(worker, { format: "iife", globalName: "worker", logLevel: "error" });
  const listener = 'addEventListener("fetch", (event) => event.respondWith(worker.default.fetch(event.request)));';
  const runtime = new EdgeRuntime({ initialCode: code + listener });
  const response = await runtime.dispatchFetch("http://127.0.0.1/", { method: "POST", body: "She lives in India." });
  expect(await response.json()).toMatchObject([{ text: "India", type: "LOCATION" }]);
});

it("has its named exports when resolved as CommonJS and then imported", async () => {
  const program = 'import(require.resolve("@samesense/wup")).then(({ wup }) => console.log(wup("car", "auto")))';
  expect(await outputIn(installed, process.execPath, "--input-type=commonjs", "-e", program)).toBe("1");
});

it("gives CommonJS its types", async () => {
  const program = `
    import { compare, type Comparison } from "@samesense/similarity";
    export const result: Comparison = compare("a", "b");
    // @ts-expect-error
    compare(1, 2);`;
  await writeFile(join(installed, "typed.cts"), program);
  const flags = ["--noEmit", "--strict", "--module", "node16", "--target", "es2023"];
  expect(await outputIn(installed, tool("tsc"), ...flags, "typed.cts")).toBe("");
});
