export { type Cluster, startCluster } from "./cluster.js";
