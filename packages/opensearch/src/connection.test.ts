import { execFile, execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inspect, promisify } from "node:util";
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from "vitest";
import { description, failure, mockCluster } from "../test/mock-cluster.js";
import * as api from "./index.js";

const { OpenSearchIndex, OpenSearchMemory } = api;
const basic = (pair) => `Basic ${Buffer.from(pair).toString("base64")}`;
const shown = (value) => inspect(value, { depth: null, showHidden: true });
const errorOf = (work) =>
  Promise.resolve()
    .then(work)
    .then(
      () => expect.unreachable(),
      (error) => error,
    );

afterEach(() => vi.unstubAllEnvs());

test("exports", () => {
  expect(Object.keys(api).sort()).toEqual(["OpenSearchIndex", "OpenSearchMemory"]);
});

describe("options", () => {
  test.each([
    [{ url: undefined }, /SAMESENSE_OPENSEARCH_URL/],
    [{ url: "127.0.0.1:9200" }, /must look like/],
    [{ name: "Faq" }, /small letters/],
    [{ name: "faq,*" }, /small letters/],
    [{ name: "faq.first" }, /small letters/],
    [{ shards: 0 }, /"shards"/],
    [{ shard: 2 }, /Unknown option/],
    [{ username: "ann" }, /no password/],
    [{ ca: "ca.pem" }, /PEM/],
    [{ caFile: "missing.pem" }, /cannot be read/],
    [{ vocabulary: { synonym: [] } }, /synonym/],
  ])("refuses %j and sends nothing", async (options, message) => {
    vi.stubEnv("SAMESENSE_OPENSEARCH_URL", "");
    const { url, requests } = await mockCluster();
    for (const Class of [OpenSearchIndex, OpenSearchMemory]) {
      const error = await errorOf(() => new Class({ url, ...options }));
      expect(error).toMatchObject({ code: "INVALID_OPTION", message: expect.stringMatching(message) });
    }
    expect(requests).toEqual([]);
  });

  test("come from the environment, unless given", async () => {
    let label: object;
    const { url, requests } = await mockCluster(({ lines }) => {
      label ??= lines[0]?.mappings._meta.samesense;
      return label ? [200, description(label)] : [404, failure(404, "index_not_found_exception")];
    });
    const variables = { URL: `${url}/prefix/`, USERNAME: "ann", PASSWORD: "pä:ss", SHARDS: "3", REPLICAS: "2" };
    for (const [name, value] of Object.entries(variables)) vi.stubEnv(`SAMESENSE_OPENSEARCH_${name}`, value);
    await new OpenSearchIndex({ replicas: 0 }).open({ create: true });
    expect(requests[0]).toMatchObject({ path: "/prefix/samesense-index", authorization: basic("ann:pä:ss") });
    expect(requests[1].lines[0].settings.index).toMatchObject({ number_of_shards: 3, number_of_replicas: 0 });
    vi.stubEnv("SAMESENSE_OPENSEARCH_SHARDS", "many");
    expect(() => new OpenSearchIndex()).toThrow(/SAMESENSE_OPENSEARCH_SHARDS must be a whole number/);
  });
});

describe("credentials", () => {
  const SECRETS = new RegExp(`annika|hunter|4711|${basic("annika:hunter2").slice(6, -1)}`);

  test.each([
    ["annika:hunter2", "annika:hunter2"],
    ["annika:a%2Fb%40c,d", "annika:a/b@c,d"],
    ["annika:100%", "annika:100%"],
    ["annika@example.com:p@ss", "annika@example.com:p@ss"],
  ])("%s in the URL is sent and not shown", async (written, meant) => {
    const { host, requests } = await mockCluster();
    const index = new OpenSearchIndex({ url: `http://${written}@${host}` });
    await index.size();
    expect(requests.map(({ authorization }) => authorization)).toEqual([basic(meant), basic(meant)]);
    expect(index.location).toBe(`http://${host}/samesense-index`);
    expect(shown(index) + JSON.stringify(index)).not.toMatch(SECRETS);
  });

  test.each([
    "http://annika:hunter2@127.0.0.1",
    { url: "annika:hunter2@127.0.0.1" },
    { url: "http://annika:hunter2@" },
    { url: "http://annika:4711/hunter@127.0.0.1" },
    { url: "http://annika:4711#hunter@127.0.0.1" },
    { url: "http://127.0.0.1?password=hunter2" },
    { url: "http://annika:hunter2@127.0.0.1,http://annika:hunter3@127.0.0.1:1" },
    { url: "http://127.0.0.1", username: "annika", password: 4711 },
    { url: "http://127.0.0.1", name: "http://annika:hunter2@127.0.0.1" },
  ])("a mistake in the options does not quote them: %#", async (options) => {
    const error = await errorOf(() => new OpenSearchIndex(options));
    expect(error.code).toBe("INVALID_OPTION");
    expect(shown(error)).not.toMatch(SECRETS);
  });

  test.each([
    [401, /denied access/],
    [403, /denied access/],
    [400, /refused a request/],
    [429, /too busy/],
    [0, /cannot be reached/],
  ])("status %i gives a clear error without them, even if the server quotes them", async (status, message) => {
    const { host, goDown } = await mockCluster(({ authorization }) => [
      status,
      failure(status, "exception", `User annika with hunter2 sent ${authorization}`),
    ]);
    if (status === 0) goDown();
    const error = await errorOf(() => new OpenSearchIndex({ url: `http://annika:hunter2@${host}`, retryMs: 0 }).size());
    expect(error).toMatchObject({ code: "UNAVAILABLE", message: expect.stringMatching(message) });
    expect(shown(error)).not.toMatch(SECRETS);
  });

  test("the client's debug log does not hold them", async () => {
    const { host } = await mockCluster();
    const script = `import { OpenSearchIndex } from "@samesense/opensearch"; await new OpenSearchIndex().size();`;
    const env = { DEBUG: "*", SAMESENSE_OPENSEARCH_URL: `http://annika:hunter2@${host}` };
    const { stderr } = await promisify(execFile)(process.execPath, ["--input-type=module", "-e", script], { env });
    expect(stderr).toContain("_msearch");
    expect(stderr).not.toMatch(SECRETS);
  });
});

describe("a certificate authority", () => {
  const folder = mkdtempSync(join(tmpdir(), "samesense-tls-"));
  const read = (name) => readFileSync(join(folder, name));
  const serve = (name) => mockCluster(undefined, { key: read(`${name}.key`), cert: read(`${name}.pem`) });

  beforeAll(() => {
    for (const [name, subject] of Object.entries({ ours: "IP:127.0.0.1", other: "DNS:other.invalid" })) {
      const command = `req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=${name} -addext subjectAltName=${subject} -keyout ${name}.key -out ${name}.pem`;
      execFileSync("openssl", command.split(" "), { cwd: folder, stdio: "pipe" });
    }
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  test("is trusted when given as text, as a file or in the environment", async () => {
    const { url } = await serve("ours");
    expect(await new OpenSearchIndex({ url, ca: read("ours.pem").toString() }).size()).toBe(0);
    expect(await new OpenSearchIndex({ url, caFile: join(folder, "ours.pem") }).size()).toBe(0);
    vi.stubEnv("SAMESENSE_OPENSEARCH_CA_FILE", join(folder, "ours.pem"));
    expect(await new OpenSearchIndex({ url }).size()).toBe(0);
  });

  test.each([
    ["ours", undefined],
    ["ours", "other.pem"],
    ["other", "other.pem"],
  ])("nothing is sent to %s certificate with %s", async (name, ca) => {
    const { url, requests } = await serve(name);
    await expect(new OpenSearchIndex({ url, ca: ca && read(ca) }).size()).rejects.toThrow(/not trusted.*CA_FILE/);
    expect(requests).toEqual([]);
  });
});

describe("answers", () => {
  test("another node answers when one is down", async () => {
    const [first, second] = [await mockCluster(), await mockCluster()];
    first.goDown();
    expect(await new OpenSearchIndex({ url: `${first.url}, ${second.url}`, retryMs: 0 }).size()).toBe(0);
  });

  test("a search that covered fewer shards is an error", async () => {
    const partial = { responses: [{ _shards: { total: 2, successful: 1, failed: 0 }, hits: { hits: [] } }] };
    const { url } = await mockCluster(({ path }) => (path.includes("_msearch") ? [200, partial] : undefined));
    await expect(new OpenSearchIndex({ url, retryMs: 0 }).search("a query")).rejects.toThrow(/shard .* is unavailable/);
  });

  test.each([
    [description({ fingerprint: "older" }), "STALE_INDEX", /other models.*samesense rebuild/],
    [description({ format: 3 }), "UNSUPPORTED_VERSION", /later samesense/],
    [description({ kind: "memory" }), "INVALID_OPTION", /is a translation memory/],
    [{ "samesense-index": { mappings: {} } }, "INVALID_OPTION", /not made by samesense/],
    ["<html>Sign in</html>", "UNAVAILABLE", /not OpenSearch's/],
  ])("what is not our index is left alone: %#", async (body, code, message) => {
    const { url, requests } = await mockCluster(() => [200, body]);
    const error = await errorOf(() => new OpenSearchIndex({ url }).add({ id: "a", text: "A text." }));
    expect(error).toMatchObject({ code, message: expect.stringMatching(message) });
    expect(requests).toHaveLength(1);
  });
});
