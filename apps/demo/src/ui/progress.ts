import type { JobProgress } from "../worker/progress.js";
import { fill, h } from "./dom.js";
import { count } from "./numbers.js";

const megabytes = (bytes: number) => (bytes / 1e6).toFixed(1);

function row({ label, unit, done, total }: JobProgress): HTMLElement {
  const amount =
    unit === "bytes" ? `${megabytes(done)} of ${megabytes(total)} MB` : `${count(done)} of ${count(total)}`;
  return h("div", {}, label, h("span", {}, amount), h("progress", { value: done, max: total, "aria-label": label }));
}

/** A bar for each download or long job. It floats, so that the page does not move when one starts. */
export function progressPanel() {
  const element = h("aside", { class: "progress", "aria-label": "Progress" });
  const jobs = new Map<string, JobProgress>();
  function update(progress: JobProgress): void {
    if (progress.isOver) jobs.delete(progress.label);
    else jobs.set(progress.label, progress);
    fill(element, [...jobs.values()].map(row));
  }
  return { element, update };
}
