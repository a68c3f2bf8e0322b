import { readFileSync } from "node:fs";
import { readContainer } from "@samesense/core";
import { MODEL_FORMAT, type ModelSections, openModel } from "../src/model.js";
import { tableChecksums } from "./tables.js";

// Beside other tables the model would still run, only worse, so the build stops instead.
const bytes = readFileSync(new URL("../data/names.bin", import.meta.url));
const { meta } = readContainer<Record<string, number>, ModelSections>(MODEL_FORMAT, bytes);
const { lexicon, gazetteer } = openModel(bytes);
for (const [table, checksum] of Object.entries(tableChecksums(lexicon, gazetteer))) {
  if (meta[table] === checksum) continue;
  throw new Error(
    `The ${table} changed after data/names.bin was trained. Undo that, or train again as packages/ner/README.md shows.`,
  );
}
