import { randomUUID } from "node:crypto";
import { type Cluster, startCluster } from "@samesense/test-cluster";
import { afterAll, beforeAll, expect, test } from "vitest";
import { workspace } from "../test/run.js";

const { succeed, fail, json, write, read } = workspace();
let cluster: Cluster;
beforeAll(async () => {
  cluster = await startCluster({ nodes: 1 });
});
afterAll(() => cluster?.stop());

const newPlace = () => [
  "--opensearch",
  cluster.url.replace("//", "//annika:hunter2@"),
  "--opensearch-name",
  randomUUID(),
];
const ids = (hits) => hits.map(({ id }) => id);

test("indexes, searches and rebuilds, and never shows the password", () => {
  const place = newPlace();
  expect(fail(["index", "faq.csv", "-c", "qestion", ...place])).toContain("qestion");
  expect(fail(["search", "anything", ...place])).toMatch(/no index at http:\/\/127/);
  const { stderr } = succeed(["index", "faq.csv", "-c", "question", ...place]);
  expect(stderr).toMatch(/^Indexed \d+ records in http:\/\/127/);
  expect(succeed(["index", "faq.csv", "-c", "question", ...place]).stderr).toBe(stderr);
  const query = ["search", "I forgot my password"];
  // The engines' BM25 differs a little, and so does the confidence that leads a hit.
  const shown = (...where: string[]) => succeed([...query, "-n", "1", ...where]).stdout.slice("0.000".length);
  expect(shown(...place)).toBe(shown("faq.csv", "-c", "question"));

  const vocabulary = ["--vocabulary", write("terms.json", '{ "synonyms": [["password", "shibboleth"]] }')];
  expect(fail(["index", "faq.csv", "-c", "question", ...vocabulary, ...place])).toContain("samesense rebuild");
  expect(succeed(["rebuild", "index", ...vocabulary, ...place]).stderr).toMatch(/^Rebuilt http:\/\/127/);
  expect(ids(json(["search", "shibboleth", ...place]))).toContain("password");
});

test("filters, and finds a document's passages, as a saved index does", () => {
  const place = newPlace();
  succeed(["index", "tickets.csv", "handbook.md", ...place]);
  expect(ids(json(["search", "order", "--filter", "team=shipping", ...place])).sort()).toEqual(["T2", "T4"]);
  const hits = json(["search", "doctor's note for my manager", "--passages", "2", "--min-confidence", "0", ...place]);
  expect(hits[0].passage.headings.at(-1)).toBe("Sickness");
  expect(ids(hits).filter((id) => id === "handbook.md")).toHaveLength(2);
});

test("a rebuild changes the kind of vectors only when it is told to", () => {
  const place = newPlace();
  const env = { HOME: process.env.HOME, XDG_CACHE_HOME: process.env.XDG_CACHE_HOME };
  const query = ["search", "I forgot my password", ...place];
  succeed(["index", "faq.csv", "--neural", ...place], { env });
  expect(ids(json([...query, "--neural"], { env }))[0]).toBe("password");
  expect(fail(query)).toContain("--neural");
  expect(fail(["rebuild", "index", ...place])).toContain("--no-neural");
  succeed(["rebuild", "index", "--no-neural", ...place]);
  expect(ids(json(query))[0]).toBe("password");
});

test("rows without ids do not replace those of an earlier run", () => {
  const place = newPlace();
  const index = (text) => succeed(["index", write("export.txt", text), ...place]).stderr;
  index("The parcel never arrived.\n");
  expect(index("The invoice is wrong.\n")).toContain("holds 2 records");
  expect(index("The lid is cracked.\nThe invoice is wrong.\n")).toContain("holds 3 records");
});

test("a saved index moves to the cluster", () => {
  const place = newPlace();
  succeed(["index", "faq.csv", "-c", "question", "--ignore", "number", "-o", "faq.index"]);
  succeed(["index", "faq.index", ...place]);
  expect(ids(json(["search", "money back", ...place]))).toEqual(ids(json(["search", "money back", "faq.index"])));
});

test("imports, translates and fills a file as a saved memory does", () => {
  const place = newPlace();
  const local = json(["memory", "import", "en-hi.tmx", "-o", "hi.memory"]);
  expect(json(["memory", "import", "en-hi.tmx", ...place])).toEqual(local);
  succeed(["rebuild", "memory", ...place]);
  const text = ["translate", "Raj goes to school."];
  expect(json([...text, ...place])).toEqual(json([...text, "-m", "hi.memory"]));
  succeed(["translate", "--file", "hi.po", "-o", "cluster.po", ...place]);
  succeed(["translate", "--file", "hi.po", "-o", "local.po", "-m", "hi.memory"]);
  expect(read("cluster.po")).toBe(read("local.po"));
  expect(read("cluster.po")).not.toBe(read("hi.po"));
  expect(json(["memory", "import", "hi.memory", ...place])[0].size).toBe(local[0].size);
  expect(fail([...text, "-l", "de", ...place])).toContain("translates into hi, not de");
});
