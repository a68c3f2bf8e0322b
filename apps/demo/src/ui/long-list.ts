import { fill, focusOn, h } from "./dom.js";
import { count } from "./numbers.js";

/** Fills `list` with the first items, and adds more on request, so that a long result is as quick as a short one. */
export function longList<Item>(
  list: HTMLElement,
  items: readonly Item[],
  pageSize: number,
  render: (item: Item) => HTMLElement,
): [list: HTMLElement, more: HTMLElement] {
  const more = h("button", { class: "more", onclick: () => focusOn(showMore()[0]) });
  function showMore(): HTMLElement[] {
    const shown = list.childElementCount;
    const added = items.slice(shown, shown + pageSize).map((item) => render(item));
    list.append(...added);
    const left = items.length - list.childElementCount;
    more.hidden = left === 0;
    fill(more, `Show more (${count(left)} left)`);
    return added;
  }
  showMore();
  return [list, more];
}
