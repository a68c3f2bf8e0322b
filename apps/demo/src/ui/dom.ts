/** A string always becomes a text node, so nothing that a user types is ever read as markup. */
export type Child = Node | string | false | undefined | readonly Child[];

type Attributes = Record<string, string | number | boolean | undefined | EventListener>;

const nodesOf = (child: Child): (Node | string)[] =>
  Array.isArray(child) ? child.flatMap(nodesOf) : child ? [child as Node | string] : [];

export function fill(parent: Element, ...children: Child[]): void {
  parent.replaceChildren(...nodesOf(children));
}

/** As `fill`, but focus passes to the new control that has the same `data-key` as the old. */
export function redraw(parent: Element, ...children: Child[]): void {
  const key = (document.activeElement as HTMLElement | null)?.dataset.key;
  fill(parent, children);
  if (key !== undefined) parent.querySelector<HTMLElement>(`[data-key="${CSS.escape(key)}"]`)?.focus();
}

/** Moves focus to what is no control, such as the first of some new items. */
export function focusOn(element: HTMLElement | undefined): void {
  if (!element) return;
  element.tabIndex = -1;
  element.focus();
}

function build<Built extends Element>(element: Built, attributes: Attributes, children: Child[]): Built {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice("on".length), value);
    else if (value !== undefined && value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  fill(element, children);
  return element;
}

/** An HTML element. A function, as in `onclick`, is added as a listener. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
) {
  return build(document.createElement(tag), attributes, children);
}

export function svg<Tag extends keyof SVGElementTagNameMap>(tag: Tag, attributes: Attributes, ...children: Child[]) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}
