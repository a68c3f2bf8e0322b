import { fill, h } from "./dom.js";

const CONFIRMATION_MS = 2500;

/** `otherwise` is shown where the browser keeps its clipboard from the page. */
export function copyButton(label: string, text: () => string, otherwise: string): HTMLElement {
  const button = h("button", { onclick: copy, "aria-live": "polite" }, label);
  async function copy(): Promise<void> {
    const copied = text();
    try {
      await navigator.clipboard.writeText(copied);
      fill(button, "Copied");
    } catch {
      fill(button, otherwise);
    }
    setTimeout(() => fill(button, label), CONFIRMATION_MS);
  }
  return button;
}
