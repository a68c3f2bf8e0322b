import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { workspace } from "../../test/run.js";

const { succeed, fail, json, write } = workspace();

test("shows three measures, the senses and their ancestor", () => {
  const { stdout } = succeed(["words", "dogs", "cats"]);
  expect(stdout).toMatch(/^Trigram +0\.\d+.*\nSOC-PMI +0\.\d+.*\nWu-Palmer +0\.857 +common ancestor: carnivore\.n\.01/);
  expect(stdout).toContain("dog.n.01 > canine.n.02 > carnivore.n.01");
});

test("tells an unknown word from an unrelated one", () => {
  expect(succeed(["words", "zxqvt", "dog"]).stdout).toContain("not in WordNet: zxqvt\n");
  expect(json(["words", "zxqvt", "dog"])[0]).toMatchObject({ socPmi: null, wup: null });
});

test("a model trained on a folder and a gzipped file serves --model", () => {
  const about = (word: string) => `The ${word} pumps cold coolant.\nEngineers tighten each ${word} daily.\n`;
  write("corpus/one.txt", `${about("zorb")}Violins play sweet music. Children eat ripe apples.\n`.repeat(20));
  succeed(["train", "corpus", write("two.txt.gz", gzipSync(about("quux").repeat(20))), "-o", "own.model"]);
  const [{ socPmi }] = json(["words", "zorb", "quux", "--model", "own.model"]);
  expect(socPmi.neighbours.map(({ word }) => word)).toContain("coolant");
  expect(socPmi.score).toBeGreaterThan(0);
});

test("train refuses a bad output or input", () => {
  expect(fail(["train", "notes.txt", "-o", "notes.txt"])).toContain("would overwrite");
  expect(fail(["train", "notes.txt", "-o", "nowhere/model"])).toContain("folder does not exist");
  expect(fail(["train", write("plain.gz", "text"), "-o", "model"])).toContain("plain.gz: This is no gzip file");
});
