import { onProgress } from "../engine.js";
import { fill, h } from "./dom.js";

/** Shorter waits show nothing, so that the page does not flicker. */
const DELAY_MS = 300;

/** A bar that stands where the answer will be, for only as long as that place waits. */
export function progressBar() {
  const element = h("div", { class: "progress", hidden: true });
  const title = h("span");
  const detail = h("span", { class: "hint" });
  const bar = h("progress");
  let followed: string | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  onProgress((progress) => {
    if (progress.task !== followed) return;
    bar.value = progress.share;
    fill(detail, progress.detail);
  });

  function follow(task: string, label: string, cancel?: () => void): void {
    stop();
    followed = task;
    bar.ariaLabel = label;
    bar.removeAttribute("value");
    fill(title, label);
    fill(detail);
    fill(element, title, detail, bar, cancel && h("button", { onclick: cancel }, "Cancel"));
    timer = setTimeout(() => {
      element.hidden = false;
    }, DELAY_MS);
  }

  function stop(): void {
    clearTimeout(timer);
    followed = undefined;
    element.hidden = true;
  }

  return { element, follow, stop };
}
