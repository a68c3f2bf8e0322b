import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, it, vi } from "vitest";
import { readText, trainingFiles } from "./index.js";

const folder = mkdtempSync(join(tmpdir(), "samesense-data-"));
vi.stubEnv("SAMESENSE_DATA", folder);
afterAll(() => rmSync(folder, { recursive: true }));

it("reads no file that differs from the manifest, or that it lacks", () => {
  mkdirSync(join(folder, "words"));
  for (const name of ["rg65", "new"]) writeFileSync(join(folder, `words/${name}.tsv`), "a\tb\tscore\n");
  expect(() => readText("words/rg65.tsv")).toThrow(/is not the file that is pinned/);
  expect(() => readText("words/new.tsv")).toThrow(/is not listed/);
});

it("takes the training files from the manifest, so that a missing one is noticed", () => {
  expect(trainingFiles("sts")).toEqual(["sts/paws-train.tsv", "sts/stsb-train.tsv"]);
  expect(() => readText("sts/paws-train.tsv")).toThrow(/is missing/);
});
