// Teaches the table to imitate all-MiniLM-L6-v2, and writes data/english.bin.
import { writeFileSync } from "node:fs";
import { writeContainer } from "@samesense/core";
import { createSimd, seededRandom } from "@samesense/datasets";
import { TABLE_FORMAT } from "../src/layout.js";
import { fit } from "./fit.js";
import { prepareLessons } from "./lessons.js";

const simd = await createSimd(160);
const table = fit(await prepareLessons(simd, seededRandom(1)), simd, seededRandom(2));
writeFileSync(new URL("../data/english.bin", import.meta.url), writeContainer(TABLE_FORMAT, null, table));
