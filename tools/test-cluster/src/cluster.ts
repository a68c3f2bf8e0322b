import { installOpenSearch } from "./install.node.js";
import { freePorts, HOST, type Member, startMember } from "./member.node.js";

const START_TIMEOUT_MS = 480_000;

export interface Cluster {
  /** The first node, which is the cluster manager. */
  url: string;
  /** Every node. They are named `node-0` and `node-1`. */
  urls: string[];
  /** With SIGKILL. */
  killSecondNode(): Promise<void>;
  stop(): Promise<void>;
}

/**
 * Starts OpenSearch on free ports of 127.0.0.1. To spare the wait while developing, set `SAMESENSE_TEST_CLUSTER` to
 * the URLs of a running cluster: that one is then used, unless the test needs its own to kill a node of, or one
 * without the k-NN plugin.
 */
export async function startCluster({
  nodes = 2,
  own = false,
  knn = true,
}: {
  nodes?: 1 | 2;
  own?: boolean;
  /** Whether it has the k-NN plugin. */
  knn?: boolean;
} = {}): Promise<Cluster> {
  const running = process.env.SAMESENSE_TEST_CLUSTER;
  if (running && !own && knn) return clusterOf(running.split(","), []);

  const installation = await installOpenSearch(knn);
  const ports = await freePorts(2 * nodes);
  const httpPorts = ports.splice(nodes);
  const members = ports.map((port, index) =>
    startMember(installation, {
      "cluster.name": `samesense-${ports[0]}`,
      "node.name": `node-${index}`,
      // Two nodes cannot elect a new manager, so the one that tests kill must never be it.
      "node.roles": index === 0 ? ["cluster_manager", "data"] : ["data"],
      "network.host": HOST,
      "http.port": httpPorts[index],
      "transport.port": port,
      "discovery.seed_hosts": [`${HOST}:${ports[0]}`],
      "cluster.initial_cluster_manager_nodes": ["node-0"],
      "cluster.routing.allocation.disk.threshold_enabled": false,
      // It counts garbage too, and the serial collector lets the heap fill.
      "indices.breaker.total.use_real_memory": false,
    }),
  );
  const cluster = clusterOf(
    httpPorts.map((port) => `http://${HOST}:${port}`),
    members,
  );
  try {
    for (const url of cluster.urls) await waitUntilJoined(url, members);
  } catch (error) {
    await cluster.stop();
    throw error;
  }
  return cluster;
}

function clusterOf(urls: string[], members: Member[]): Cluster {
  return {
    url: urls[0],
    urls,
    async killSecondNode() {
      if (members.length < 2) throw new Error("Start the cluster with { nodes: 2, own: true } to kill a node of it.");
      await members[1].kill();
    },
    async stop() {
      await Promise.all(members.map((member) => member.kill()));
    },
  };
}

async function waitUntilJoined(url: string, members: Member[]): Promise<void> {
  const health = `${url}/_cluster/health?wait_for_nodes=${members.length}&wait_for_status=green&timeout=5s`;
  for (const deadline = Date.now() + START_TIMEOUT_MS; Date.now() < deadline; ) {
    for (const member of members) member.assertRunning();
    const response = await fetch(health).catch(() => undefined);
    await response?.body?.cancel();
    if (response?.ok) return;
    await new Promise((resolve) => setTimeout(resolve, 500));
  }
  throw new Error(`OpenSearch did not start at ${url} within ${START_TIMEOUT_MS / 1000} seconds.`);
}
