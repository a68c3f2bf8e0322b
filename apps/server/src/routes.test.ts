import { readFileSync } from "node:fs";
import { SearchIndex } from "@samesense/search";
import { checkAnswer, compare, diff } from "@samesense/similarity";
import { TranslationMemory } from "@samesense/translation-memory";
import { beforeAll, describe, expect, test } from "vitest";
import { playground, RECORDS, UNITS } from "../test/client.js";
import { ROUTES } from "./api/routes.js";
import * as exported from "./index.js";

const { start, pathOf } = playground();
let server: Awaited<ReturnType<typeof start>>;

beforeAll(async () => {
  server = await start({ index: pathOf("a.index"), memory: pathOf("a.memory"), targetLanguage: "de-DE" });
  await server.call("/api/records", { records: RECORDS });
  await server.call("/api/units", { units: UNITS });
});

test("exports", () => {
  expect(Object.keys(exported).sort()).toEqual(["readWithJournal", "startServer"]);
});

describe("routes", () => {
  const text = "Dr. Rao paid $40 in Leeds. She bought twenty geese.";
  const samples = {
    health: [],
    openApi: [],
    compare: [{ a: text, b: "She did not buy 30 geese.", ignore: ["name"] }],
    comparePairs: [{ pairs: [{ a: text, b: "" }], method: "wu-palmer" }],
    bestMatch: [{ text, candidates: ["geese", "a bill"] }],
    diff: [{ before: text, after: "Dr. Rao paid $50 in Leeds. It rains.", ignore: ["name"] }],
    checkAnswer: [{ reference: text, answer: "He paid $50 in Leeds.", question: "What did Dr. Rao pay?" }],
    segment: [{ text }],
    tokenize: [{ text, phrases: ["bought twenty"] }],
    normalize: [{ text }],
    entities: [{ text, names: { Rao: "PERSON" } }],
    transliterate: [{ text: "Rao" }],
    describeIndex: [],
    search: [{ query: "I forgot my password" }],
    getRecord: [undefined, "/api/record/password"],
    addRecords: [{ records: [] }],
    removeRecords: [{ ids: ["absent"] }],
    describeMemory: [],
    suggest: [{ text: "You have 7 new messages." }],
    translate: [{ text: "You have 7 new messages. Nothing like it." }],
    addUnits: [{ units: [] }],
    removeUnits: [{ ids: ["absent"] }],
    languages: [],
    lookUp: [undefined, "/tmserver/en/de/unit/Open%20the%20red%20file"],
    lookUpSource: [undefined, "/tmserver/en/de/unit/?source=Open+the+red+file"],
  };

  test.each(Object.keys(ROUTES))("%s answers with the fields of its schema, and no others", async (name) => {
    const [body, path = ROUTES[name].path] = samples[name];
    const answer = await server.call(path, body);
    expect(ROUTES[name].result.parse(answer)).toEqual(answer);
  });

  test("the OpenAPI document has every route, with its limits and its need of a token", async () => {
    const { paths, components } = await server.call("/openapi.json");
    expect(Object.keys(paths)).toEqual(Object.values(ROUTES).map(({ path }) => path));
    const { security, requestBody } = paths["/api/records"].post;
    expect(security).not.toContainEqual({});
    expect(requestBody.content["application/json"].schema).toMatchObject({
      required: ["records"],
      properties: { records: { type: "array", maxItems: 1000, items: { $ref: "#/components/schemas/Record" } } },
    });
    expect(components.schemas.Record.required).toEqual(["id", "text"]);
  });

  test("results are the libraries' own", async () => {
    const vocabulary = { synonyms: [["blorp", "invoice"]] };
    const [a, b] = ["Send the blorp 🙂", "Send the invoice"];
    expect(await server.call("/api/compare", { a, b, vocabulary })).toEqual(compare(a, b, { vocabulary }));
    expect(await server.call("/api/diff", { before: a, after: b, vocabulary })).toEqual({
      changes: diff(a, b, { vocabulary }),
    });
    const question = "What should I send?";
    expect(await server.call("/api/check", { reference: a, answer: b, question })).toEqual(
      checkAnswer(a, b, { question }),
    );
    const index = new SearchIndex();
    index.addAll(RECORDS);
    const { hits } = await server.call("/api/search", { query: "I forgot my password" });
    expect(hits[0].id).toBe("password");
    expect(hits).toEqual(index.search("I forgot my password"));
  });

  test("a document keeps its format in the journal, and is searched by passage and filter", async () => {
    const text = "# Zoo\n\n## Lions\n\nFeed the animals at noon.\n\n## Seals\n\nFeed the animals at four.";
    const record = { id: "zoo", text, format: "markdown", data: { year: 2024 } };
    await server.call("/api/records", { records: [record] });
    const options = { passages: 2, minConfidence: 0, filter: { year: { min: 2020 } } };
    const { hits } = await server.call("/api/search", { query: "When are the seals fed?", ...options });
    expect(hits.map(({ passage }) => passage.headings.join("/"))).toEqual(["Zoo/Seals", "Zoo/Lions"]);
    const replayed = await exported.readWithJournal(pathOf("a.index"), (bytes) => SearchIndex.fromBytes(bytes));
    expect(replayed.get("zoo")).toEqual(record);
    await server.call("/api/records/remove", { ids: ["zoo"] });
  });

  test("a diff may be larger than other bodies", async () => {
    const before = `It rains.${" ".repeat(600_000)}`;
    expect((await server.call("/api/diff", { before, after: before })).changes).toHaveLength(1);
    expect((await server.send("/api/diff", { body: { before, after: before.repeat(3) } })).status).toBe(413);
  });

  test("a write is seen by the next read, with its data whole", async () => {
    const record = JSON.parse('{"id":"a/b ü%2F?","text":"Zebras graze \\ud800 here","data":{"__proto__":[1]}}');
    expect(await server.call("/api/records", { records: [record] })).toEqual({ added: 1 });
    expect((await server.call("/api/search", { query: "zebra" })).hits[0].id).toBe(record.id);
    const path = `/api/record/${encodeURIComponent(record.id)}`;
    expect(JSON.stringify(await server.call(path))).toBe(JSON.stringify(record));
    expect(await server.call("/api/records/remove", { ids: [record.id, "absent"] })).toEqual({ removed: 1 });
    expect((await server.send(path)).status).toBe(404);
  });

  test("a suggestion can be sent back to remove its unit", async () => {
    await server.call("/api/units", { units: [{ source: "Feed the zebra", target: "Das Zebra füttern" }] });
    const { suggestions } = await server.call("/api/suggest", { text: "Feed the zebra", limit: 1 });
    expect(await server.call("/api/units/remove", { units: suggestions })).toEqual({ removed: 1 });
    expect((await server.call("/api/memory")).size).toBe(UNITS.length);
  });
});

describe("bad requests", () => {
  const record = (data: string) => `{"records":[{"id":"a","text":"b","data":${data}}]}`;

  test.each([
    ["/api/compare", { a: "x" }, 400, "b"],
    ["/api/compare", { a: "x", b: "y", metod: "aligned" }, 400, "metod"],
    ["/api/compare", { a: "x".repeat(100_001), b: "y" }, 413, "a"],
    ["/api/compare/pairs", { pairs: [{ a: "x", b: 5 }] }, 400, "pairs[0].b"],
    ["/api/compare/pairs", { pairs: [{ a: "x", b: "dog ".repeat(6000) }] }, 413, "pairs[0]"],
    ["/api/compare/best", { text: "x", candidates: new Array(400_000).fill(0) }, 413, "candidates"],
    ["/api/search", { query: "x", limit: 101 }, 400, "limit"],
    ["/api/search", { query: "x", minConfidence: 2 }, 400, "minConfidence"],
    ["/api/records", { records: [{ id: "a", text: "b", format: "pdf" }] }, 400, "records[0].format"],
    ["/api/records", { records: [RECORDS[0], RECORDS[0]] }, 400, "records[1].id"],
    ["/api/records", record("12345678901234567891"), 400, "records[0].data"],
    ["/api/records", record(`${"[".repeat(50_000)}${"]".repeat(50_000)}`), 400, "records[0].data"],
    ["/api/units", { units: [UNITS[0], { source: "Save", target: " " }] }, 400, "units[1].target"],
    ["/api/units/remove", {}, 400, "ids"],
    ["/tmserver/en/de/unit/x?min_similarity=high", undefined, 400, "min_similarity"],
  ])("%# %s names the field", async (path, body, status, field) => {
    const answer = await server.send(path, { body });
    expect(answer).toMatchObject({ status, json: { error: { field, message: expect.stringContaining(field) } } });
  });

  test.each([
    [{ body: "{" }, 400, "not JSON"],
    [{ body: "[]" }, 400, "The body"],
    [{ body: Buffer.from('{"a":"café","b":""}', "latin1") }, 400, "UTF-8"],
    [{ body: { a: "", b: "", vocabulary: { synonym: [] } } }, 400, "synonym"],
    [{ body: "{}", headers: { "content-type": "text/plain" } }, 415, "application/json"],
    [{ body: " ".repeat(1_000_001) }, 413, "limit"],
    [{ body: " ".repeat(1_000_001), headers: { "transfer-encoding": "chunked" } }, 413, "limit"],
    [{}, 405, "POST"],
  ])("%# says what is wrong", async (sending, status, words) => {
    const answer = await server.send("/api/compare", sending);
    expect(answer).toMatchObject({ status, json: { error: { message: expect.stringContaining(words) } } });
  });

  test("a byte order mark is no fault, and no refusal reached the log", async () => {
    expect((await server.call("/api/compare", '\uFEFF{"a":"x","b":"x"}')).score).toBe(1);
    expect(server.logged).toEqual([]);
  });
});

test("an id that several units share is refused, and only what was removed is counted", async () => {
  const units = ["North", "South"].map((source) => ({ source, target: "Richtung", id: "shared" }));
  await server.call("/api/units", { units: [...units, { source: "East", target: "Ost", id: "own" }] });
  await expect(server.call("/api/units/remove", { ids: ["own", "shared"] })).rejects.toThrow(/400.*2 units.*ids\[1\]/);
  expect(await server.call("/api/units/remove", { ids: ["own", "own", "absent"], units })).toEqual({ removed: 3 });
});

describe("amaGama", () => {
  const lookUp = (text: string, query = "", pair = "en/de") =>
    server.call(`/tmserver/${pair}/unit/${encodeURIComponent(text)}${query}`);

  test("lists a language with and without its region", async () => {
    expect(await server.call("/tmserver/languages/")).toEqual({
      sourceLanguages: ["en"],
      targetLanguages: ["de_de", "de"],
    });
  });

  test("a missing last slash is forgiven", async () => {
    expect((await server.send("/tmserver/languages")).status).toBe(200);
    expect(await server.call("/tmserver/en/de/unit?source=Open+the+red+file&max_candidates=")).toHaveLength(1);
  });

  test("only an identical source has quality 100, and a clean repair is sent", async () => {
    expect((await lookUp(UNITS[0].source))[0]).toEqual({ ...UNITS[0], quality: 100, rank: 1 });
    const [repaired] = await lookUp("You have 7 new messages.");
    expect(repaired).toMatchObject({ source: "You have 7 new messages.", target: "Sie haben 7 neue Nachrichten." });
    expect(repaired.quality).toBeLessThan(100);
    expect(await lookUp("You have 7 new messages.", "?min_similarity=100")).toEqual([]);
  });

  test("a repair that needs review gives way to the stored pair", async () => {
    const text = "You have 7 new urgent messages.";
    const [suggestion] = (await server.call("/api/suggest", { text, minScore: 0.3 })).suggestions;
    expect(suggestion).toMatchObject({ needsReview: true, translation: expect.stringContaining("7") });
    expect(await lookUp(text, "?min_similarity=30&max_candidates=1")).toMatchObject([UNITS[0]]);
  });

  test("answers as Weblate and Virtaal ask", async () => {
    expect((await lookUp("Cannot read [X12X] today"))[0].target).toBe("[X12X] kann heute nicht gelesen werden");
    for (const pair of ["en_us/de_de", "en/de_DE", "/en/de"]) {
      expect((await lookUp(UNITS[1].source, "?style=gnome", pair))[0].quality).toBe(100);
    }
    for (const pair of ["en/hi", "en/de_cyrl", "fr/de", "en/x"])
      expect(await lookUp(UNITS[1].source, "", pair)).toEqual([]);
  });

  test("another region's translation is offered, but not as a perfect match", async () => {
    expect((await lookUp(UNITS[1].source, "", "en/de_ch"))[0]).toMatchObject({ target: UNITS[1].target, quality: 94 });
  });

  test("a near match on a plural's text gets the plural's translation", async () => {
    const plural = { source: "%d apples", targets: ["%d Apfel", "%d Äpfel"], rule: "n != 1" };
    await server.call("/api/units", { units: [{ source: "%d apple", target: "%d Apfel", plural, id: "apples" }] });
    expect((await lookUp("[X0X] apples"))[0].target).toBe("[X0X] Äpfel");
    await server.call("/api/units/remove", { ids: ["apples"] });
  });

  test.each(["Read and/or write ../a/./b", "Line one\nline two", "100% sure? %2F #1 a+b", "..", "/root/", "Café 🙂"])(
    "finds %j unchanged",
    async (source) => {
      await server.call("/api/units", { units: [{ source, target: "Ziel", id: "odd" }] });
      const encoded = encodeURIComponent(source);
      for (const rest of [encoded, encoded.replaceAll("%2F", "/"), `?source=${encoded}`]) {
        expect((await server.call(`/tmserver/en/de/unit/${rest}`))[0]).toMatchObject({ source, rank: 1 });
      }
      await server.call("/api/units/remove", { ids: ["odd"] });
    },
  );
});

test("serves every file of the demo, under a strict policy", async () => {
  const page = await server.send("/");
  expect(page.headers).toMatchObject({ "content-type": "text/html; charset=utf-8", "cache-control": "no-cache" });
  expect(page.headers["content-security-policy"]).toMatch(/^default-src 'self';.*frame-ancestors 'none'/);
  const manifest = JSON.parse(readFileSync(new URL("../dist/demo.json", import.meta.url), "utf8"));
  const assets = Object.keys(manifest).filter((name) => name.startsWith("assets/"));
  expect(assets.filter((name) => manifest[name])).not.toEqual([]);
  for (const name of assets) {
    const { status, headers, bytes } = await server.send(`/${name}`);
    expect([status, headers["content-length"]]).toEqual([200, String(bytes.length)]);
    expect(headers["cache-control"]).toContain("immutable");
  }
  expect((await server.send("/assets/../../package.json")).status).toBe(404);
});

test("says so where there is no index, and serves a given memory read-only", async () => {
  const memory = new TranslationMemory({ targetLanguage: "zh-TW" });
  memory.add({ source: "Open", target: "開啟" });
  const { send, call } = await start({ memory });
  const absent = await send("/api/search", { body: { query: "x" } });
  expect(absent).toMatchObject({
    status: 404,
    json: { error: { code: "NOT_SERVED", message: expect.stringContaining("--index") } },
  });
  expect(await send("/api/units", { body: { units: UNITS } })).toMatchObject({
    status: 403,
    json: { error: { code: "READ_ONLY" } },
  });
  expect((await call("/tmserver/languages/")).targetLanguages).toEqual(["zh_tw", "zh_hant"]);
  expect(await call("/tmserver/en/zh_hant/unit/Open")).toHaveLength(1);
  expect(await call("/tmserver/en/zh_hans/unit/Open")).toEqual([]);
});
