import { execFile } from "node:child_process";
import { once } from "node:events";
import { cp, mkdtemp, readdir, readFile, rm, truncate } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { env, pipeline } from "@huggingface/transformers";
import { cosine } from "@samesense/vectors";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { createNeural, type Embedder, loadEmbedder, MODEL_NAME } from "../src/index.js";

const FOLDER = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "samesense", "models", MODEL_NAME);
const WEIGHTS = "onnx/model_quantized.onnx";
let embedder: Embedder;
beforeAll(async () => {
  embedder = await loadEmbedder();
});

async function scratch() {
  const folder = await mkdtemp(join(tmpdir(), "samesense-neural-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  return folder;
}

/** Stands in for Hugging Face during one test. `spoil` may answer in its own way. */
async function hub(spoil = (_file, _bytes, _response) => false) {
  const files: string[] = [];
  const server = createServer(async (request, response) => {
    const file = request.url?.split("/resolve/main/")[1] ?? "";
    files.push(file);
    const bytes = await readFile(join(FOLDER, file)).catch(() => undefined);
    if (!bytes) response.writeHead(404).end();
    else if (!spoil(file, bytes, response)) response.writeHead(200, { "content-length": bytes.length }).end(bytes);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { remoteHost } = env;
  env.remoteHost = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  onTestFinished(() => {
    env.remoteHost = remoteHost;
    server.close().closeAllConnections();
  });
  return files;
}

describe("the model", () => {
  test("gives the vectors that transformers.js does, alone or in a batch", async () => {
    const texts = Array.from({ length: 12 }, (_, at) => `Parcel ${at} ${"never ".repeat(at % 3)}came to the café 👍.`);
    const extract = await pipeline("feature-extraction", FOLDER, { dtype: "q8" });
    const together = await embedder.embed(texts);
    for (const [at, text] of texts.entries()) {
      const { data } = await extract(text, { pooling: "mean", normalize: true });
      expect(cosine((await embedder.embed([text]))[0], data as Float32Array)).toBeCloseTo(1, 4);
      expect(cosine(together[at], data as Float32Array)).toBeGreaterThan(0.98);
    }
  });

  test.each([". ", " "])("reads past its window, with %j between sentences", async (joint) => {
    const [football, baking] = ["The striker scored a late goal", "Knead the dough and bake the bread"];
    const opening = (football + joint).repeat(100);
    const [long, start, end] = await embedder.embed([opening + (baking + joint).repeat(100), opening, baking]);
    expect(cosine(long, end)).toBeGreaterThan(cosine(start, end) + 0.15);
  });

  test("scores a pair alike both ways round, and still sees a conflict", async () => {
    const [a, b] = ["My card has not arrived yet.", "My card has now arrived, finally."];
    const [forth, back] = [await createNeural(embedder).compare(a, b), await createNeural(embedder).compare(b, a)];
    expect([forth.score, forth.sameness]).toEqual([back.score, back.sameness]);
    expect(forth.isSame).toBe(false);
    expect(forth.conflicts.map(({ kind }) => kind)).toContain("negation");
  });

  test("finds a record that shares no word with the query", async () => {
    const index = createNeural(embedder).createIndex();
    const texts = ["How do I reset my password?", "Where is my parcel?", "Can I get a refund?"];
    await index.addAll(texts.map((text) => ({ id: text, text })));
    expect((await index.search("locked out, forgot login details"))[0].id).toBe(texts[0]);
  });
});

describe("its files", () => {
  test("are downloaded once with progress, and again if they are damaged", async () => {
    const [files, cache] = [await hub(), await scratch()];
    const shares: number[] = [];
    await loadEmbedder({ cache, onProgress: ({ loadedBytes, totalBytes }) => shares.push(loadedBytes / totalBytes) });
    expect([shares[0] < 0.5, shares.at(-1)]).toEqual([true, 1]);
    files.length = 0;
    await (await loadEmbedder({ cache })).embed(["A private text."]);
    expect(files).toEqual([]);
    await truncate(join(cache, MODEL_NAME, WEIGHTS), 1000);
    await loadEmbedder({ cache });
    expect(files).toContain(WEIGHTS);
  });

  test.each([
    [
      "is cut",
      (bytes, response) =>
        response
          .writeHead(200, { "content-length": bytes.length })
          .write(bytes.subarray(0, 1e6), () => response.destroy()),
    ],
    ["is a sign-in page", (_, response) => response.end("<html>Sign in</html>")],
    ["is refused", (_, response) => response.writeHead(503).end()],
  ])("leave nothing in the cache when a download %s", async (_, answer) => {
    await hub((file, bytes, response) => file === WEIGHTS && answer(bytes, response) !== undefined);
    const cache = await scratch();
    await expect(loadEmbedder({ cache })).rejects.toMatchObject({
      code: "DATA_NOT_LOADED",
      message: expect.stringMatching(/^Could not download Xenova/),
    });
    expect(await readdir(cache)).toEqual([]);
  });

  test("are read from a folder with no network, if it holds this model", async () => {
    const [files, model] = [await hub(), await scratch()];
    await expect(loadEmbedder({ model })).rejects.toThrow(/config.json is missing/);
    await cp(FOLDER, model, { recursive: true });
    expect(await (await loadEmbedder({ model })).embed(["A cat."])).toEqual(await embedder.embed(["A cat."]));
    await truncate(join(model, WEIGHTS), 1000);
    await expect(loadEmbedder({ model })).rejects.toThrow(/damaged, or is another model/);
    expect(files).toEqual([]);
  });
});

test("without transformers.js, the error gives the install command", async () => {
  const folder = await scratch();
  await cp(new URL("../dist/library.js", import.meta.url), join(folder, "library.mjs"));
  await cp(new URL("../../core", import.meta.url), join(folder, "node_modules/@samesense/core"), { recursive: true });
  const script = `import("./library.mjs").then((it) => it.importLibrary()).catch((error) => console.log(error.message))`;
  const { stdout } = await promisify(execFile)(process.execPath, ["-e", script], { cwd: folder });
  expect(stdout).toMatch(/is not installed. Run "npm install --ignore-scripts @huggingface\/transformers@/);
});
