import { readFileSync, writeFileSync } from "node:fs";
import { setImmediate as nextTurn } from "node:timers/promises";
import { MessageChannel } from "node:worker_threads";
import { createNeural } from "@samesense/neural";
import { expect, onTestFinished, test } from "vitest";
import { playground, RECORDS } from "../../test/client.js";
import { askVectors, serveVectors } from "./serve-vectors.js";

const { start, pathOf } = playground();

/** A model whose vector holds the text's number. */
function model() {
  const seen: string[] = [];
  const serve = serveVectors({
    name: "numbers",
    async embed(texts) {
      await nextTurn();
      if (texts.includes("fail")) throw new Error("No memory");
      seen.push(...texts);
      return texts.map((text) => Float32Array.of(Number(text)));
    },
  });
  function connect() {
    const { port1, port2 } = new MessageChannel();
    serve(port1);
    onTestFinished(() => port2.close());
    return { port: port2, embed: askVectors(port2) };
  }
  return { seen, connect };
}

const numbers = (length: number) => Array.from({ length }, (_, number) => String(length - number));

test("gives vectors in order, and keeps them for the next job", async () => {
  const { seen, connect } = model();
  expect((await connect().embed(numbers(600))).map(String)).toEqual(numbers(600));
  expect((await connect().embed(["7", "601"])).map(String)).toEqual(["7", "601"]);
  expect(seen).toHaveLength(601);
});

test("a small job passes a large one, which is given up when its port closes", async () => {
  const { seen, connect } = model();
  const large = connect();
  const answer = large.embed(numbers(50_000));
  await connect().embed(["0"]);
  large.port.close();
  await expect(answer).rejects.toMatchObject({ code: "UNAVAILABLE" });
  for (let turn = 0; turn < 300; turn++) await nextTurn();
  expect(seen.length).toBeLessThan(50_000);
});

test("a fault of the model fails its own job only", async () => {
  const { connect } = model();
  await expect(connect().embed(["fail"])).rejects.toThrow("No memory");
  expect(await connect().embed(["1"])).toHaveLength(1);
});

test("an index of other vectors is refused by name, and left as it was", async () => {
  const embed = async (texts: string[]) => texts.map(() => new Float32Array(384).fill(384 ** -0.5));
  const index = createNeural({ name: "even", embed }).createIndex();
  await index.addAll(RECORDS);
  const path = pathOf("even.index");
  writeFileSync(path, index.toBytes());
  await expect(start({ index: path })).rejects.toThrow(/even\.index: .*holds even vectors.*with --neural/);
  expect(readFileSync(path).equals(index.toBytes())).toBe(true);
});

test("a server whose model cannot be loaded does not start", async () => {
  await expect(start({ neural: { model: pathOf("absent") } })).rejects.toThrow(/npm install|does not hold the model/);
});
