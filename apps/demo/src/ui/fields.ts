import { type Child, h } from "./dom.js";

/** Some browsers check spelling on a server, so it is off. */
export const PRIVATE_FIELD = { spellcheck: "false", autocomplete: "off", autocapitalize: "off" };

export const textBox = (oninput: () => void) => h("textarea", { ...PRIVATE_FIELD, rows: 2, oninput });

export const field = (label: Child, control: HTMLElement) =>
  h("label", { class: "field" }, h("span", { class: "label" }, label), control);

/** A button for each example. `mark` shows which of them, if any, the fields now hold. */
export function exampleButtons<Example>(examples: Record<string, Example>, choose: (example: Example) => void) {
  const entries = Object.entries(examples);
  const buttons = entries.map(([name, example]) => h("button", { onclick: () => choose(example) }, name));
  const title = h("span", { class: "label" }, "Try");
  const element = h("div", { class: "examples", role: "group", "aria-label": "Examples" }, title, buttons);
  function mark(isCurrent: (example: Example) => boolean): void {
    entries.forEach(([, example], index) => {
      buttons[index].ariaPressed = String(isCurrent(example));
    });
  }
  return { element, mark };
}
