import { randomUUID } from "node:crypto";
import { type Cluster, startCluster } from "@samesense/test-cluster";
import { afterAll, beforeAll, onTestFinished } from "vitest";
import { OpenSearchIndex, OpenSearchMemory } from "../src/index.js";

/** A busy machine can stall a node for a long time. */
const PATIENCE = { timeoutMs: 180_000, retryMs: 180_000 };

export async function collect(items) {
  const list = [];
  for await (const item of items) list.push(item);
  return list;
}

/** Starts a cluster for the tests of one file. */
export function useCluster(options?) {
  let cluster: Cluster;
  beforeAll(async () => {
    cluster = await startCluster(options);
  });
  afterAll(() => cluster?.stop());

  async function call(method, path, body?) {
    const headers = { "content-type": "application/json" };
    const response = await fetch(cluster.url + path, { method, headers, body: body && JSON.stringify(body) });
    const answer = await response.json();
    if (!response.ok) throw new Error(JSON.stringify(answer));
    return answer;
  }
  const indexesOf = async (name) => Object.keys(await call("GET", `/${name}.*/_settings`));
  const open = (Class, given) => {
    const opened = new Class({ url: cluster.urls, shards: 2, replicas: 0, ...PATIENCE, ...given });
    onTestFinished(() => opened.close());
    return opened;
  };
  return {
    call,
    indexesOf,
    killSecondNode: () => cluster.killSecondNode(),
    index: (given) => open(OpenSearchIndex, given),
    memory: (given) => open(OpenSearchMemory, given),
    /** A name whose indexes are deleted after the test. */
    newName() {
      const name = `test-${randomUUID()}`;
      onTestFinished(async () => {
        for (const index of await indexesOf(name)) await call("DELETE", `/${index}`);
      });
      return name;
    },
  };
}
