import { type Child, h } from "./dom.js";

/** Some browsers check spelling on a server, so it is off. */
export const PRIVATE_FIELD = { spellcheck: "false", autocomplete: "off", autocapitalize: "off" };

export const textBox = (oninput: () => void) => h("textarea", { ...PRIVATE_FIELD, rows: 2, oninput });

export const field = (label: Child, control: HTMLElement) =>
  h("label", { class: "field" }, h("span", { class: "label" }, label), control);
