import { SearchIndex } from "@samesense/search";
import * as builtIn from "@samesense/similarity";
import { describe, expect, it } from "vitest";
import { standIn } from "../test/stand-in.js";
import * as api from "./index.js";
import { VectorSupply } from "./vector-supply.js";

const { createNeural } = api;
const RECORDS = [
  { id: "refund", text: "Refunds are paid within five days.", data: { team: "billing" } },
  { id: "password", text: "Reset your password from the sign-in page.", data: { team: "accounts" } },
  { id: "guide", text: "# Parcels\n\n## Tracking\n\nFollow the link in the e-mail.", format: "markdown" as const },
];

it("exports its API", () => {
  expect(Object.keys(api).sort()).toEqual(["MODEL_NAME", "createNeural", "load", "loadEmbedder", "loadNeural"]);
});

describe("comparing", () => {
  it("gives the built-in results' fields and conflicts, both ways round", async () => {
    const [a, b] = ["The fee is 5 dollars.", "The fee is 7 dollars."];
    const comparison = await createNeural(standIn()).compare(a, b);
    expect(Object.keys(comparison)).toEqual(Object.keys(builtIn.compare(a, b)));
    expect(comparison).toMatchObject({ isSame: false, conflicts: builtIn.compare(a, b).conflicts });
    expect(comparison.scoreParts?.vectors).toBeGreaterThan(0);
    expect(await createNeural(standIn()).similarity(b, a)).toBe(comparison.score);
  });

  it("shows the model no frame, markup or ignored word", async () => {
    const embedder = standIn();
    const message = "Hi team,\n\nOrder 1234 <b>didn't</b> arrive.\n\nThanks,\nAnna";
    await createNeural(embedder).compare(message, "Where is **my** parcel?", { ignore: ["number"] });
    expect(embedder.calls).toEqual([["Order number didn't arrive.", "Where is my parcel?"]]);
  });

  it("diffs with progress, and checks answers", async () => {
    const neural = createNeural(standIn());
    const seen: number[] = [];
    const changes = await neural.diff("It opens at 9. Dogs are welcome.", "It opens at 10. Dogs are welcome.", {
      onProgress: ({ done, total }) => seen.push(done / total),
    });
    expect(changes.map(({ status }) => status)).toEqual(["changed", "unchanged"]);
    expect(seen).toEqual([1]);
    const check = await neural.checkAnswer("It costs $5.", "It costs $8.", { question: "What does it cost?" });
    expect(check.claims.map(({ status }) => status)).toEqual(["contradicted"]);
  });

  it.each(["", " ", "👍", "e\u0301", "?!"])("takes %j", async (text) => {
    const neural = createNeural(standIn());
    expect(await neural.similarity(text, "A cat.")).toBeLessThan(0.5);
    const index = neural.createIndex();
    await index.add({ id: "1", text });
    expect((await index.search(text)).length).toBeLessThanOrEqual(1);
  });

  it("refuses what the built-in functions refuse", async () => {
    const neural = createNeural(standIn());
    const wrong = { matrix: true } as never;
    for (const call of [neural.similarity, neural.diff, neural.checkAnswer]) {
      await expect(call("a", "b", wrong)).rejects.toMatchObject({ code: "INVALID_OPTION" });
      await expect(call("a", 1 as never)).rejects.toMatchObject({ code: "INVALID_INPUT" });
    }
    await expect(api.loadNeural({ modle: "x" } as never)).rejects.toMatchObject({ code: "INVALID_OPTION" });
  });
});

describe("an index", () => {
  it("gives hits as plain data, and filters", async () => {
    const index = createNeural(standIn()).createIndex();
    await index.addAll(RECORDS);
    const [hit] = await index.search("reset my password");
    expect(structuredClone(hit)).toMatchObject({
      id: "password",
      highlights: [{ text: "Reset" }, { text: "password" }],
    });
    expect(hit.scoreParts?.vectors).toBeGreaterThan(0);
    const filtered = await index.search("reset my password within days", { filter: { team: "billing" }, minScore: 0 });
    expect(filtered.map(({ id }) => id)).toEqual(["refund"]);
  });

  it("keeps its vectors when saved, and is rebuilt for the other kind", async () => {
    const index = createNeural(standIn()).createIndex();
    await index.addAll(RECORDS);
    const embedder = standIn();
    const reopened = await createNeural(embedder).openIndex(index.toBytes());
    expect(embedder.calls).toEqual([]);
    expect(await reopened.search("tracking parcels")).toEqual(await index.search("tracking parcels"));

    expect(SearchIndex.open(index.toBytes())).toMatchObject({ savedVectors: "stand-in", staleRecords: RECORDS });
    const rebuilt = await createNeural(standIn()).openIndex(SearchIndex.fromBytes(index.toBytes()).toBytes());
    expect(rebuilt.toBytes()).toEqual(index.toBytes());
  });

  it("never stores a vector that was not awaited", () => {
    const index = new SearchIndex(undefined, createNeural(standIn()).encoder);
    expect(() => index.add(RECORDS[0])).toThrow(/inside the engine's run/);
  });

  it("finds duplicates", async () => {
    const records = [...RECORDS, { id: "again", text: "Refunds are paid within 5 days" }];
    const groups = await createNeural(standIn()).findDuplicates(records, { threshold: 0.8 });
    expect(groups.map(({ members }) => members.map(({ id }) => id))).toEqual([["refund", "again"]]);
  });
});

describe("the supply of vectors", () => {
  it("embeds each text once, in one round, for calls made together", async () => {
    const embedder = standIn();
    const neural = createNeural(embedder);
    await Promise.all(["A dog.", "A bird.", "A dog."].map((text) => neural.similarity("A cat.", text)));
    expect(embedder.calls).toEqual([["A bird.", "A cat.", "A dog."]]);
  });

  it("serves rival calls that each need more than the cache holds", async () => {
    let count = 0;
    const embed = async (texts: string[]) => {
      count += texts.length;
      return texts.map((text) => new Float32Array(384).fill(Number(text)));
    };
    const supply = new VectorSupply({ name: "numbers", embed });
    const lists = [1, 100_000].map((first) => Array.from({ length: 25_000 }, (_, at) => first + at));
    const runs = lists.map((list) => supply.run(() => list.map((number) => supply.vectorOf(String(number))[0])));
    expect(await Promise.all(runs)).toEqual(lists);
    expect(count).toBe(50_000);
  });

  it("passes a failure on, and works afterwards", async () => {
    const { name, embed } = standIn();
    let calls = 0;
    const neural = createNeural({ name, embed: (texts) => (calls++ ? embed(texts) : Promise.reject(Error("Down"))) });
    const index = neural.createIndex();
    await expect(index.addAll(RECORDS)).rejects.toThrow("Down");
    await index.addAll(RECORDS);
    expect(index.size).toBe(3);
  });
});
