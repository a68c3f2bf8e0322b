export type { ClusterChoice, ServerOptions } from "./options.js";
export { type RunningServer, startServer } from "./server.js";
export { type Replayable, readWithJournal } from "./storage/follow.js";
