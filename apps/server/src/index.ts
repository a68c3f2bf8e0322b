export type { ClusterChoice, ServerOptions } from "./options.js";
export { type RunningServer, startServer } from "./server.js";
export { readWithJournal } from "./storage/follow.js";
