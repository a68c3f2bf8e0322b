// Fails the build of the package in the current folder if its models were fitted to another table of vectors.
import { readFileSync } from "node:fs";
import { readContainer } from "@samesense/core";
import { modelChecksum } from "@samesense/vectors";
import { MODEL_FORMAT } from "../src/score/model.js";
import { VERDICT_FORMAT } from "../src/verdict/network.js";

for (const [file, format] of [
  ["data/aligned.bin", MODEL_FORMAT],
  ["data/verdict.bin", VERDICT_FORMAT],
] as const) {
  const { meta } = readContainer<{ vectorsChecksum?: number }, Record<string, never>>(format, readFileSync(file));
  if (meta.vectorsChecksum !== modelChecksum())
    throw new Error(`${file} was fitted to another table of vectors. Run \`npm run train\` in this package.`);
}
