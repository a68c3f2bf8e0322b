import { lazy } from "@samesense/core";
import { compareView } from "./compare/view.js";
import { onProgress } from "./engine.js";
import { pipelineView } from "./pipeline/view.js";
import { searchView } from "./search/view.js";
import { translateView } from "./translate/view.js";
import { progressPanel } from "./ui/progress.js";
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
function route(): void {
  const [asked, ...query] = location.hash.slice(1).split("?");
  const name = views.has(asked) ? asked : "compare";
  const view = (views.get(name) as () => View)();
  main.replaceChildren(view.element);
  view.open?.(new URLSearchParams(query.join("?")));
  for (const link of document.querySelectorAll<HTMLAnchorElement>("nav a")) {
    link.ariaCurrent = link.hash === `#${name}` ? "page" : null;
    if (link.ariaCurrent) document.title = `${link.text} · samesense`;
  }
}

const progress = progressPanel();
onProgress(progress.update);
main.after(progress.element);
addEventListener("hashchange", route);
route();
