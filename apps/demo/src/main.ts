import { lazy } from "@samesense/core";
import { compareView } from "./compare/view.js";
import { pipelineView } from "./pipeline/view.js";
import { searchView } from "./search/view.js";
import { translateView } from "./translate/view.js";
import type { View } from "./ui/view.js";

// A view is made when it is first opened, so that it fetches nothing before, and then keeps its state.
const views = new Map<string, () => View>([
  ["compare", lazy(compareView)],
  ["pipeline", lazy(pipelineView)],
  ["search", lazy(searchView)],
  ["translate", lazy(translateView)],
]);

const main = document.querySelector("main") as HTMLElement;

/** The fragment is a view's name, then its parameters: `#compare?a=…&b=…`. */
function route(event?: HashChangeEvent): void {
  const [asked, ...query] = location.hash.slice(1).split("?");
  const name = views.has(asked) ? asked : "compare";
  const view = (views.get(name) as () => View)();
  main.replaceChildren(view.element);
  view.open?.(new URLSearchParams(query.join("?")));
  const left = event ? new URL(event.oldURL).hash : "";
  for (const link of document.querySelectorAll<HTMLAnchorElement>("nav a")) {
    // The link to a view that is left keeps its parameters, and so leads back to what was on show.
    if (link.ariaCurrent && left.startsWith(`${link.hash}?`)) link.setAttribute("href", left);
    link.ariaCurrent = link.hash.split("?")[0] === `#${name}` ? "page" : null;
    if (!link.ariaCurrent) continue;
    link.setAttribute("href", `#${name}`);
    document.title = `${link.text} · samesense`;
  }
}

addEventListener("hashchange", route);
route();
