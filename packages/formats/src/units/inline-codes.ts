import { uniqueNames } from "../names.js";
import { textOf, type XmlElement } from "./xml.js";

/**
 * Every format's inline codes appear in a unit's text as `<g id="1">`…`</g>` or `<x id="2"/>`, numbered in the order of
 * the source. So one sentence is the same text in TMX and XLIFF, whatever ids and markup the files gave its codes.
 */
const CODE = /(<g id="\d+">|<\/g>|<x id="\d+"\/>)/;

interface Code {
  kind: "open" | "close" | "alone";
  /** The same for both halves of a pair, and for the same code in the source and the target. */
  key: string;
  element: XmlElement;
  /** The element encloses the text, as `<g>` does; otherwise it stands whole for this code, as `<bpt>` does. */
  encloses: boolean;
}

type Piece = string | Code;

const ANNOTATIONS = ["mrk", "sm", "em"];
/** An annotation that forbids translating its text is a pair of codes. Any other is passed over. */
export const isProtecting = ({ name, attributes: { translate, mtype } }: XmlElement) =>
  ANNOTATIONS.includes(name) && (translate === "no" || mtype === "protected");
const OPENERS = ["bpt", "bx", "sc", "sm"];
const CLOSERS = ["ept", "ex", "ec", "em"];
const STANDALONE = ["ph", "x", "it", "ut"];

function flatten(parent: XmlElement | undefined): Piece[] {
  const pieces: Piece[] = [];
  const unique = uniqueNames();
  /** Keys of opened pairs, by what their closing half calls them. */
  const opened = new Map<string | undefined, string>();
  function visit(element: XmlElement | string) {
    if (typeof element === "string") return void pieces.push(element);
    const { name, children, attributes } = element;
    const { x, i, id, rid, startRef, hex = "" } = attributes;
    const isCode = isProtecting(element) || (name === "em" && opened.has(startRef));
    if (ANNOTATIONS.includes(name) && !isCode) return children.forEach(visit);
    if (name === "cp")
      return void pieces.push(/^[\da-f]{1,4}$/i.test(hex) ? String.fromCharCode(Number.parseInt(hex, 16)) : "\uFFFD");
    const partner = startRef ?? rid ?? i ?? id;
    const closes = CLOSERS.includes(name) ? opened.get(partner) : undefined;
    const key = closes ?? unique(`${name} ${x ?? id ?? partner ?? textOf(element)}`);
    if (closes) {
      opened.delete(partner);
      pieces.push({ kind: "close", key, element, encloses: false });
    } else if (OPENERS.includes(name)) {
      opened.set(partner, key);
      pieces.push({ kind: "open", key, element, encloses: false });
    } else if (CLOSERS.includes(name) || STANDALONE.includes(name) || element.end === element.openEnd) {
      pieces.push({ kind: "alone", key, element, encloses: false });
    } else {
      pieces.push({ kind: "open", key, element, encloses: true });
      children.forEach(visit);
      pieces.push({ kind: "close", key, element, encloses: true });
    }
  }
  parent?.children.forEach(visit);
  const codes = codesIn(pieces);
  const closed = new Set(codes.filter(({ kind }) => kind === "close").map(({ key }) => key));
  for (const code of codes) if (!closed.has(code.key)) code.kind = "alone";
  return pieces;
}

const codesIn = (pieces: Piece[]) => pieces.filter((piece) => typeof piece !== "string");

function isWellNested(pieces: Piece[]): boolean {
  const open: string[] = [];
  return codesIn(pieces).every(({ kind, key }) =>
    kind === "open" ? open.push(key) : kind === "alone" || open.pop() === key,
  );
}

/** The texts of a source and its target, and the source's codes by the tag that stands for each. */
export function readSegment(sourceElement?: XmlElement, targetElement?: XmlElement) {
  const sides = [flatten(sourceElement), flatten(targetElement)];
  // `</g>` does not say which pair it closes, so the halves of overlapping pairs stand alone.
  if (!sides.every(isWellNested)) {
    for (const code of sides.flatMap(codesIn)) {
      if (!code.encloses) Object.assign(code, { key: `${code.kind} ${code.key}`, kind: "alone" });
    }
  }
  const numbers = new Map<string, number>();
  function tagOf({ kind, key }: Code): string {
    if (kind === "close") return "</g>";
    const number = numbers.get(kind + key) ?? numbers.size + 1;
    numbers.set(kind + key, number);
    return kind === "open" ? `<g id="${number}">` : `<x id="${number}"/>`;
  }
  const [source, target] = sides.map((pieces) =>
    pieces.map((piece) => (typeof piece === "string" ? piece : tagOf(piece))).join(""),
  );
  const [hasSource, hasTarget] = sides.map((pieces) =>
    pieces.some((piece) => typeof piece === "string" && piece.trim()),
  );
  return {
    source,
    target,
    hasSource,
    hasTarget,
    codes: codesIn(sides[0]).map((code) => ({ ...code, tag: tagOf(code) })),
  };
}

export type Segment = ReturnType<typeof readSegment>;

export interface CodeWriter {
  text(text: string): string;
  open(number: string): string;
  close(number: string): string;
  alone(number: string): string;
}

/** Writes a text with each of its codes in a format's own markup; undefined if they repeat or do not nest. */
export function renderCodes(text: string, writer: CodeWriter): string | undefined {
  const open: string[] = [];
  const seen = new Set<string>();
  let written = "";
  for (const [index, part] of text.split(CODE).entries()) {
    if (index % 2 === 0) written += writer.text(part);
    else if (part === "</g>") {
      const number = open.pop();
      if (!number) return undefined;
      written += writer.close(number);
    } else {
      const number = part.replace(/\D/g, "");
      if (seen.has(number)) return undefined;
      seen.add(number);
      if (part[1] === "g") open.push(number);
      written += part[1] === "g" ? writer.open(number) : writer.alone(number);
    }
  }
  return open.length === 0 ? written : undefined;
}

/** The range of the text between a pair's opening tag and its own closing one. */
export function insideOf(text: string, opening: string): { start: number; end: number } | undefined {
  if (!text.includes(opening)) return undefined;
  const start = text.indexOf(opening) + opening.length;
  let depth = 1;
  for (const { 0: tag, index } of text.slice(start).matchAll(/<g id="\d+">|<\/g>/g)) {
    depth += tag === "</g>" ? -1 : 1;
    if (depth === 0) return { start, end: start + index };
  }
  return undefined;
}

export const tagsIn = (text: string) => text.split(CODE).filter((_, index) => index % 2 === 1);

/** Writes both sides of a unit. Tags that would not read back as they are, such as unpaired ones, stay plain text. */
export function renderUnit(source: string, target: string, writer: CodeWriter): string[] {
  const sides = [source, target];
  const tags = [...new Set(sides.flatMap(tagsIn))].filter((tag) => tag !== "</g>");
  const rendered = sides.flatMap((side) => renderCodes(side, writer) ?? []);
  const isCanonical =
    rendered.length === 2 &&
    tags.every((tag, index) => tag.includes(`"${index + 1}"`)) &&
    sides.every((side) => side.split(CODE).some((part, index) => index % 2 === 0 && part.trim()));
  return isCanonical ? rendered : sides.map(writer.text);
}
