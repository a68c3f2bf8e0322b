import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { readCorpusSentences, seededRandom } from "@samesense/datasets";
import { findDuplicates } from "@samesense/search";
import { recordsOf } from "../search/engines.js";
import type { ScaleFigures, ScaleJob } from "../search/measure-scale.js";
import type { Suite, Table } from "../suite.js";
import { secondsOf } from "../timing.js";

const SIZES = [10_000, 100_000, 1_000_000];
const CONTENDERS = ["samesense", "minisearch, stop list"];
const QUERY_COUNT = 500;
const FILE_RECORDS = 10_000;

function measure(job: ScaleJob): ScaleFigures {
  const script = fileURLToPath(new URL("../search/measure-scale.js", import.meta.url));
  return JSON.parse(execFileSync(process.execPath, [script, JSON.stringify(job)], { encoding: "utf8" }));
}

function searchTable(sentences: readonly string[], queries: readonly string[], folder: string): Table {
  const write = (name: string, texts: readonly string[]) => {
    const file = join(folder, `${name}.json`);
    writeFileSync(file, JSON.stringify(texts));
    return file;
  };
  const queryFile = write("queries", queries);
  const files = Array.from({ length: sentences.length / FILE_RECORDS }, (_, part) =>
    write(String(part), sentences.slice(part * FILE_RECORDS, (part + 1) * FILE_RECORDS)),
  );
  const rows = SIZES.flatMap((size) =>
    CONTENDERS.map((engine) => {
      const figures = measure({ engine, queryFile, recordFiles: files.slice(0, size / FILE_RECORDS) });
      const { buildSeconds, residentMb, medianMs, p95Ms, queryCount } = figures;
      return [size, engine, buildSeconds, Math.round(residentMb), medianMs, p95Ms, queryCount];
    }),
  );
  return {
    title: "Search at scale: Wikipedia sentences, with others as queries, on one thread",
    columns: ["Sentences", "Engine", "Build (s)", "Peak resident (MB)", "p50 (ms)", "p95 (ms)", "Queries timed"],
    rows,
  };
}

function duplicatesTable(sentences: readonly string[]): Table {
  const inputs = {
    "Wikipedia sentences": (size: number) => sentences.slice(size, 2 * size),
    "One sentence, repeated": (size: number) => new Array<string>(size).fill(sentences[0]),
  };
  // Loads the models and warms the compiler, which would otherwise flatter the ratio.
  findDuplicates(recordsOf(sentences.slice(0, 5000)));
  return {
    title: "De-duplication at scale, on one thread",
    columns: ["Input", "10,000 (s)", "100,000 (s)", "Ratio"],
    rows: Object.entries(inputs).map(([name, textsOf]) => {
      const [small, large] = [10_000, 100_000].map((size) => {
        const records = recordsOf(textsOf(size));
        return secondsOf(() => findDuplicates(records));
      });
      return [name, small, large, large / small];
    }),
  };
}

export const suite: Suite = {
  async tables() {
    const sentences = seededRandom(1).shuffle(readCorpusSentences(Math.max(...SIZES) + QUERY_COUNT + 1));
    const queries = sentences.splice(Math.max(...SIZES));
    const folder = mkdtempSync(join(tmpdir(), "samesense-scale-"));
    try {
      return [searchTable(sentences, queries, folder), duplicatesTable(sentences)];
    } finally {
      rmSync(folder, { recursive: true });
    }
  },
};
