import { h } from "../ui/dom.js";
import { markedText } from "../ui/marked-text.js";

const SYNTAX = /(?<string>"(?:[^"\\]|\\.)*")|(?<comment>\/\/.*)|\b(?:import|from|await|const)\b/g;

/** Colours the little syntax that the steps' own snippets use. */
export function codeBlock(code: string, label: string): HTMLElement {
  const marks = [...code.matchAll(SYNTAX)].map(({ 0: text, index, groups }) => ({
    start: index,
    end: index + text.length,
    kind: groups?.string ? "string" : groups?.comment ? "comment" : "keyword",
  }));
  const content = markedText(code, marks, (text, { kind }) => h("span", { class: kind }, text));
  return h("pre", { tabindex: 0, role: "group", "aria-label": label }, h("code", {}, content));
}
