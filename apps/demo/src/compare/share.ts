import { both } from "../ranges.js";
import { copyButton } from "../ui/copy-button.js";
import type { MethodRequest } from "../worker/compare.js";
import { isMethod } from "./methods.js";

export function readLink(parameters: URLSearchParams): MethodRequest | undefined {
  if (!parameters.has("a") && !parameters.has("b")) return undefined;
  const method = parameters.get("method") ?? "";
  return { texts: both((side) => parameters.get(side) ?? ""), method: isMethod(method) ? method : "aligned" };
}

/** Keeps the address bar from naming a comparison that is no longer on show. */
export function forgetLink(): void {
  if (location.hash.includes("?")) history.replaceState(null, "", "#compare");
}

/** Texts enter the URL only on request, since a browser keeps its history and may sync it. */
export function linkButton(current: () => MethodRequest): HTMLElement {
  function link(): string {
    const { texts, method } = current();
    history.replaceState(null, "", `#compare?${new URLSearchParams({ ...texts, method })}`);
    return location.href;
  }
  return copyButton("Copy link", link, "It is in the address bar");
}
