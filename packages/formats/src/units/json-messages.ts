import { parseError } from "../errors.js";
import type { Json, JsonValue } from "../json.js";
import type { Document, Edit } from "./types.js";

/** Every value of a file by its dotted path, which is how i18next looks up nested and flat keys alike. */
export function indexValues(json: Json, text: string) {
  const root = json.root(text);
  if (root && root.type !== "object")
    throw parseError(root.line, "an i18next file is one JSON object of keys and texts.");
  const values = new Map<string, JsonValue & { path: string[]; isListed: boolean }>();
  function visit(parent: JsonValue, path: string[], isListed: boolean) {
    for (const member of json.members(parent)) {
      const value = { ...member, path: [...path, member.key], isListed: isListed || parent.type === "array" };
      values.set(value.path.join("."), value);
      if (member.type === "object" || member.type === "array") visit(member, value.path, value.isListed);
    }
  }
  if (root) visit(root, [], false);
  return { root, values };
}

/** New members of an object. */
export type Tree = Map<string, Tree | string>;

export function renderMembers(tree: Tree, indent: string, step: string): string {
  const render = (value: Tree | string) =>
    typeof value === "string" ? JSON.stringify(value) : `{${renderMembers(value, indent + step, step)}${indent}}`;
  return [...tree].map(([key, value]) => `${indent}${JSON.stringify(key)}: ${render(value)}`).join(",");
}

/** Appends `tree` to an object of the file, in the file's own indentation. */
export function appendTo(
  json: Json,
  { text, lineEnd }: Document,
  object: JsonValue | undefined,
  depth: number,
  tree: Tree,
): Edit {
  const step = /[\r\n]([ \t]+)"/.exec(text)?.[1] ?? "  ";
  const outer = lineEnd + step.repeat(depth);
  const members = renderMembers(tree, outer + step, step);
  if (!object) return { start: text.length, end: text.length, text: `{${members}${outer}}${lineEnd}` };
  const last = json.members(object).at(-1);
  const at = last?.end ?? object.start + 1;
  return { start: at, end: at, text: last ? `,${members}` : members + (object.text.includes("\n") ? "" : outer) };
}
