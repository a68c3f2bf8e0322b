import { writeFileSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { playground, RECORDS, TOKEN } from "../../test/client.js";
import { accessOf } from "./access.js";

const { start, pathOf } = playground();
const basic = (credentials: string) => `Basic ${Buffer.from(credentials).toString("base64")}`;
const bearer = { authorization: `Bearer ${TOKEN}` };

afterEach(() => vi.unstubAllEnvs());

test("on loopback, reads are open to this origin and writes need the token", async () => {
  const { send, url, logged } = await start({ index: pathOf("a.index") });
  const { host, port } = new URL(url);
  expect(url).toBe(`http://127.0.0.1:${port}`);
  const read = async (headers) =>
    (await send("/api/index", { headers: { authorization: undefined, ...headers } })).status;
  for (const headers of [{}, { host: `localhost:${port}` }, { host: `[::1]:${port}` }, { origin: `http://${host}` }]) {
    expect(await read(headers)).toBe(200);
  }
  for (const headers of [
    { host: "other.example" },
    { host: "127.0.0.1.other.example" },
    { origin: "http://other.example" },
    { origin: "http://127.0.0.1:1" },
    { origin: "null" },
    { "sec-fetch-site": "cross-site", "sec-fetch-dest": "script" },
  ]) {
    expect(await read(headers)).toBe(403);
  }
  expect(await read({ "sec-fetch-site": "cross-site", "sec-fetch-dest": "document" })).toBe(200);

  const write = (authorization) => send("/api/records", { body: { records: RECORDS }, headers: { authorization } });
  for (const wrong of [undefined, "Bearer ", `Bearer ${TOKEN}x`, TOKEN, basic(`${TOKEN}:wrong`), basic(":")]) {
    expect(await write(wrong)).toMatchObject({ status: 401, headers: { "www-authenticate": expect.any(String) } });
  }
  expect((await send("/api/index")).json).toEqual({ size: 0 });
  for (const right of [`bearer ${TOKEN}`, basic(`weblate:${TOKEN}`), basic(`${TOKEN}:`)]) {
    expect((await write(right)).status).toBe(200);
  }
  expect(logged).toEqual([]);
});

test("without a token, writes are refused", async () => {
  vi.stubEnv("SAMESENSE_TOKEN", "");
  const index = pathOf("b.index");
  await expect(start({ index, token: undefined })).rejects.toThrow("needs a token");
  await (await start({ index })).close();
  const { send, stores } = await start({ index, token: undefined });
  expect(stores).toEqual([{ kind: "index", size: 0, isWritable: false }]);
  const { status, json } = await send("/api/records", { body: { records: RECORDS } });
  expect([status, json.error.message]).toEqual([403, expect.stringContaining("SAMESENSE_TOKEN")]);
});

test("behind a proxy, every route needs the token", async () => {
  const { send } = await start({ allowedHosts: ["TM.example.org"] });
  for (const path of ["/", "/health", "/openapi.json"]) {
    expect((await send(path, { headers: { authorization: undefined } })).status).toBe(401);
    expect((await send(path, { headers: { host: "tm.example.org", origin: "https://tm.example.org" } })).status).toBe(
      200,
    );
  }
});

test("a proxy that rewrites the host does not pass for a local client", async () => {
  vi.stubEnv("SAMESENSE_TOKEN", "");
  const headers = { host: "127.0.0.1:8080", "x-forwarded-for": "192.0.2.1" };
  const [open, guarded] = await Promise.all([accessOf({}), accessOf({ token: TOKEN })]);
  expect(() => open.admit(headers)).toThrow("Behind a proxy");
  expect(() => guarded.admit(headers)).toThrow("needs the token");
  expect(() => guarded.admit({ ...headers, ...bearer })).not.toThrow();
});

// `accessOf` opens no socket, so these addresses are never used.
test.each(["0.0.0.0", "::", "192.0.2.1"])("%s needs a token, to start and for each request", async (host) => {
  vi.stubEnv("SAMESENSE_TOKEN", "");
  await expect(accessOf({ host })).rejects.toMatchObject({
    code: "INVALID_OPTION",
    message: expect.stringContaining("token"),
  });
  const { admit } = await accessOf({ host, token: TOKEN });
  expect(() => admit({ host: "192.0.2.1:8080" })).toThrow("needs the token");
  expect(() => admit({ host: "other.example", ...bearer })).toThrow("--allow-host");
  expect(() => admit({ host: "192.0.2.1:8080", ...bearer })).not.toThrow();
});

test.each(["127.0.0.2", "::1", "::ffff:127.0.0.1"])("%s is loopback", async (host) => {
  const { admit } = await accessOf({ host });
  expect(() => admit({ host: "localhost" })).not.toThrow();
});

test("the token comes from the environment or a file, and a weak one is refused unprinted", async () => {
  vi.stubEnv("SAMESENSE_TOKEN", "short-secret");
  await expect(accessOf({})).rejects.toThrow(/^(?!.*short-secret).*16 to/);
  for (const encoding of ["utf8", "utf16le"] as const) {
    writeFileSync(pathOf("token"), `\uFEFF${TOKEN}\r\n`, encoding);
    const { admitWrite } = await accessOf({ tokenFile: pathOf("token") });
    expect(() => admitWrite(bearer)).not.toThrow();
  }
  writeFileSync(pathOf("token"), "");
  await expect(accessOf({ tokenFile: pathOf("token") })).rejects.toMatchObject({ code: "INVALID_OPTION" });
  await expect(accessOf({ tokenFile: pathOf("absent") })).rejects.toThrow("Cannot read");
  vi.stubEnv("SAMESENSE_TOKEN", TOKEN);
  expect((await accessOf({})).hasToken).toBe(true);
});
