import { h } from "../ui/dom.js";

/** Long enough for any browser to have started saving. */
const KEEP_URL_MS = 60_000;

export function downloadButton(label: string, file: File): HTMLElement {
  function save(): void {
    const href = URL.createObjectURL(file);
    h("a", { href, download: file.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
  }
  return h("button", { onclick: save }, label);
}
