import { both } from "../ranges.js";
import { h } from "../ui/dom.js";
import type { CompareRequest } from "../worker/compare.js";
import { isMethod } from "./methods.js";

type Linked = Pick<CompareRequest, "texts" | "method">;

const LABEL = "Copy link";
const CONFIRMATION_MS = 2500;

export function readLink(parameters: URLSearchParams): Linked | undefined {
  if (!parameters.has("a") && !parameters.has("b")) return undefined;
  const method = parameters.get("method") ?? "";
  return { texts: both((side) => parameters.get(side) ?? ""), method: isMethod(method) ? method : "aligned" };
}

/** Keeps the address bar from naming a comparison that is no longer on show. */
export function forgetLink(): void {
  if (location.hash.includes("?")) history.replaceState(null, "", "#compare");
}

/** Texts enter the URL only on request, since a browser keeps its history and may sync it. */
export function linkButton(current: () => Linked): HTMLElement {
  const button = h("button", { onclick: copy, "aria-live": "polite" }, LABEL);
  async function copy(): Promise<void> {
    const { texts, method } = current();
    history.replaceState(null, "", `#compare?${new URLSearchParams({ ...texts, method })}`);
    try {
      await navigator.clipboard.writeText(location.href);
      button.textContent = "Link copied";
    } catch {
      button.textContent = "Link is in the address bar";
    }
    setTimeout(() => button.replaceChildren(LABEL), CONFIRMATION_MS);
  }
  return button;
}
