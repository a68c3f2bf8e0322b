import { h, redraw } from "./dom.js";
import { recall, remember } from "./storage.js";

const PREVIEW_CHARACTERS = 120;

type Texts = string | Record<string, string>;

const textsOf = (value: Texts) => (typeof value === "string" ? [value] : Object.values(value));
const isEqual = (x: Texts, y: Texts) => textsOf(x).every((text, index) => text === textsOf(y)[index]);
const isBlank = (value: Texts) => textsOf(value).every((text) => text.trim() === "");

/**
 * A button for each example, and one for each text of the visitor's own, which are kept for as long as the tab is.
 * Typing over an example starts a new text, so nothing but typing in a text ever changes it.
 */
export function drafts<Value extends Texts>(
  name: string,
  examples: Record<string, Value>,
  choose: (value: Value) => void,
) {
  const saved = recall<{ own: Value[]; current: Value }>(name) ?? { own: [], current: Object.values(examples)[0] };
  const element = h("div", { class: "examples", role: "group", "aria-label": "Examples" });
  let shown = saved.current;
  const ownIndex = () => saved.own.findIndex((own) => isEqual(own, shown));

  function mark(value: Value): void {
    shown = value;
    const button = (label: string, own: Value, title?: string) => {
      const pressed = String(isEqual(own, shown));
      return h("button", { "data-key": label, "aria-pressed": pressed, title, onclick: () => press(own) }, label);
    };
    const previewOf = (own: Value) => textsOf(own)[0].slice(0, PREVIEW_CHARACTERS);
    redraw(
      element,
      h("span", { class: "label" }, "Try"),
      Object.entries(examples).map(([label, example]) => button(label, example)),
      saved.own.map((own, index) => button(index === 0 ? "Your text" : `Your text ${index + 1}`, own, previewOf(own))),
    );
  }

  function keep(value: Value): void {
    saved.current = value;
    remember(name, saved);
    mark(value);
  }

  function press(value: Value): void {
    saved.own = saved.own.filter((own) => !isBlank(own));
    keep(value);
    choose(value);
  }

  function type(value: Value): void {
    const index = ownIndex();
    saved.own[index < 0 ? saved.own.length : index] = value;
    keep(value);
  }

  mark(shown);
  /** `mark` is for a value that is on show but is not the visitor's, such as that of a link. */
  return { element, current: () => saved.current, type, mark };
}
