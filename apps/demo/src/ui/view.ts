import { type Child, h } from "./dom.js";

export interface View {
  element: HTMLElement;
  /** Called each time the view is shown, with the parameters in the URL's fragment. */
  open?(parameters: URLSearchParams): void;
}

export const page = (title: string, lead: string, ...content: Child[]) =>
  h("div", { class: "view" }, h("h1", {}, title), h("p", { class: "lead" }, lead), content);

export const section = (name: string, title: string, hint: Child, ...content: Child[]) =>
  h("section", { class: name }, h("header", {}, h("h2", {}, title), hint && h("p", { class: "hint" }, hint)), content);

export const note = (...content: Child[]) => h("p", { class: "note" }, content);

/** The user's records or memory at the side, and the work on them beside it. */
export const workbench = (source: Child, work: Child) =>
  h("div", { class: "workbench" }, h("div", { class: "source" }, source), work);
