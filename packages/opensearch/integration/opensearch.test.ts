import { describe } from "vitest";
import { useCluster } from "./cluster.js";
import { testRebuilding } from "./rebuilding.js";
import { testTwins } from "./twins.js";

// One file, since a cluster takes most of a minute to start.
const cluster = useCluster();
describe("beside the embedded classes", () => testTwins(cluster));
describe("rebuilding", () => testRebuilding(cluster));
