import { SearchIndex } from "@samesense/search";
import { expect, test } from "vitest";
import { useCluster } from "./cluster.js";
import { glosses, recordsOf } from "./corpus.js";
import { GUIDE } from "./twins.js";

const cluster = useCluster({ nodes: 1, knn: false });

test("a cluster without the k-NN plugin searches by words, with headings and filters", async () => {
  const records = [...recordsOf(glosses(100)), GUIDE];
  const [twin, index] = [new SearchIndex(), cluster.index({ name: cluster.newName() })];
  twin.addAll(records);
  await index.addAll(records);
  expect(await index.rebuild()).toEqual({ size: records.length });
  for (const query of ["are gift cards refunded", `${records[7].text} today`]) {
    const [[hit], [wanted]] = [await index.search(query), twin.search(query)];
    expect([hit.id, hit.passage, hit.highlights]).toEqual([wanted.id, wanted.passage, wanted.highlights]);
    expect(hit.confidence).toBeCloseTo(wanted.confidence, 1);
  }
  expect(await index.search("gift cards", { filter: { team: "billing" } })).toHaveLength(1);
  expect(await index.search("gift cards", { filter: { team: "sales" } })).toEqual([]);
});
