import { h } from "../ui/dom.js";
import { live } from "../ui/live.js";

/** Long enough for any browser to have started saving. */
const KEEP_URL_MS = 60_000;

function save(file: File): void {
  const href = URL.createObjectURL(file);
  h("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}

/** The file is made only when it is asked for. */
export function downloadButton(label: string, make: () => Promise<File>): HTMLElement {
  const making = live({ answer: make, show: save });
  return h("div", {}, h("button", { onclick: () => making.ask(undefined) }, label), making.element);
}
