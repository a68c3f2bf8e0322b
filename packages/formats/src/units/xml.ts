import { MAX_DEPTH, parseError, tooDeep } from "../errors.js";

/** A declaration that can be read as ASCII is not in UTF-16, whatever it says. */
export const XML_ENCODING = /^<\?xml[^>]*encoding\s*=\s*["'](?!utf-?16)([^"']+)/i;

export interface XmlElement {
  /** Without its namespace prefix. */
  name: string;
  prefix: string;
  attributes: Record<string, string | undefined>;
  /** Collected only within an item. */
  children: (XmlElement | string)[];
  parent?: XmlElement;
  line: number;
  /** Offsets just past the opening tag and past the whole element; equal for `<a/>`. */
  openEnd: number;
  end: number;
}

/**
 * A streaming parser that builds a tree only for the elements named `itemNames`, and hands each to `onItem`.
 * saxes skips a DTD unread, so no entity is ever fetched or expanded.
 */
export async function xmlParser(
  itemNames: string[],
  onOpen: (element: XmlElement) => void,
  onItem: (item: XmlElement) => void,
) {
  const { SaxesParser } = await import("saxes");
  const parser = new SaxesParser();
  let current: XmlElement | undefined;
  let item: XmlElement | undefined;
  let depth = 0;
  parser.on("error", (error) => {
    const reason = error.message.replace(/^\d+:\d+: /, "").replace(/\.$/, "");
    const hint = reason.includes("entity") ? " Write & as &amp;. Entities from a DTD are never expanded." : "";
    throw parseError(parser.line, `this is not valid XML (${reason}).${hint}`, error);
  });
  parser.on("opentag", ({ name, attributes }) => {
    if (++depth > MAX_DEPTH) throw tooDeep(parser.line);
    const split = name.indexOf(":") + 1;
    const { line, position } = parser;
    current = {
      name: name.slice(split),
      prefix: name.slice(0, split),
      attributes,
      children: [],
      parent: current,
      line,
      openEnd: position,
      end: position,
    };
    if (item) current.parent?.children.push(current);
    else if (itemNames.includes(current.name)) item = current;
    else onOpen(current);
  });
  const onText = (text: string) => item && current?.children.push(text);
  parser.on("text", onText);
  parser.on("cdata", onText);
  parser.on("closetag", () => {
    const closed = current as XmlElement;
    closed.end = parser.position;
    current = closed.parent;
    depth--;
    if (closed !== item) return;
    item = undefined;
    onItem(closed);
  });
  return parser;
}

export const childrenNamed = (parent: XmlElement | undefined, name: string) =>
  (parent?.children ?? []).filter((child): child is XmlElement => typeof child !== "string" && child.name === name);

export const childNamed = (parent: XmlElement | undefined, name: string): XmlElement | undefined =>
  childrenNamed(parent, name)[0];

export const textOf = (node: XmlElement | string): string =>
  typeof node === "string" ? node : node.children.map(textOf).join("");

/** The text of the child `name` whose `attribute` has the given value. */
export function labelledText(parent: XmlElement | undefined, name: string, attribute: string, value: string) {
  const match = childrenNamed(parent, name).find(({ attributes }) => attributes[attribute] === value);
  return match && textOf(match);
}

/** An attribute of the element, or of its nearest ancestor that has it. */
export const inherited = (element: XmlElement | undefined, name: string): string | undefined =>
  element && (element.attributes[name] ?? inherited(element.parent, name));

/** No "<" can stand inside a tag, so the last one before its end is its start. */
export const startOf = (text: string, { openEnd }: XmlElement) => text.lastIndexOf("<", openEnd - 1);

export const openingTag = (text: string, element: XmlElement) => text.slice(startOf(text, element), element.openEnd);
export const closingTag = ({ prefix, name }: XmlElement) => `</${prefix}${name}>`;

export const reference = (char: string) => `&#${char.codePointAt(0)};`;

export const escapeText = (text: string) =>
  text
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;")
    .replace(/[\r\x85\u2028]/g, reference);

/** ` name="value"`, or nothing for an undefined value. */
export const attribute = (name: string, value?: string) =>
  value === undefined ? "" : ` ${name}="${escapeText(value).replace(/["\t\n]/g, reference)}"`;

/** Sets attributes in an opening tag, or removes those that are undefined, and leaves the rest as written. */
export function withAttributes(tag: string, values: Record<string, string | undefined>): string {
  const remaining = new Map(Object.entries(values));
  const changed = tag.replace(/(?<!\s)(\s+)([^\s=]+)\s*=\s*(?:"[^"]*"|'[^']*')/g, (written, space, name) => {
    const value = remaining.get(name);
    if (!remaining.delete(name)) return written;
    return value === undefined ? "" : space + attribute(name, value).slice(1);
  });
  const added = [...remaining].map(([name, value]) => attribute(name, value)).join("");
  return changed.replace(/(?<!\s)\s*\/?>$/, (end) => added + end);
}
