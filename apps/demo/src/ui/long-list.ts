import { type Child, fill, h } from "./dom.js";
import { count } from "./numbers.js";

/** Fills `list` with the first items, and adds more on request, so that a long result is as quick as a short one. */
export function longList<Item>(
  list: HTMLElement,
  items: readonly Item[],
  pageSize: number,
  render: (item: Item) => HTMLElement,
): Child {
  const more = h("button", { class: "more", onclick: showMore });
  function showMore(): void {
    const shown = list.childElementCount;
    list.append(...items.slice(shown, shown + pageSize).map(render));
    const left = items.length - list.childElementCount;
    more.hidden = left === 0;
    fill(more, `Show more (${count(left)} left)`);
  }
  showMore();
  return [list, more];
}
