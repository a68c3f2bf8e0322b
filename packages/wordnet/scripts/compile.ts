import { mkdirSync, writeFileSync } from "node:fs";
import { writeContainer } from "@samesense/core";
import { GLOSSES_FORMAT, GRAPH_FORMAT, WORDS_FORMAT } from "../src/layout.js";
import { compileGraph, LEXICOGRAPHER_FILES } from "./compile-graph.js";
import { compileWords } from "./compile-words.js";
import { readDatabase, startsOf } from "./database.js";

const database = readDatabase();
const glosses = database.synsets.map(({ gloss }) => Buffer.from(gloss));
const files = {
  "words.bin": writeContainer(WORDS_FORMAT, null, compileWords(database)),
  "graph.bin": writeContainer(GRAPH_FORMAT, LEXICOGRAPHER_FILES, compileGraph(database)),
  "glosses.bin": writeContainer(GLOSSES_FORMAT, null, { starts: startsOf(glosses), text: Buffer.concat(glosses) }),
};

const folder = new URL("../compiled/", import.meta.url);
mkdirSync(folder, { recursive: true });
for (const [name, bytes] of Object.entries(files)) writeFileSync(new URL(name, folder), bytes);
