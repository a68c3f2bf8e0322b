import { workerData } from "piscina";
import type { Job } from "./threads.js";

const { job }: { job: Job<unknown, unknown, unknown> } = await import(workerData.url);
const work = await job.prepare(workerData.setup);

export default (items: unknown[]) => Promise.all(items.map((item) => work(item)));
