import { type Both, both } from "../ranges.js";
import { type Child, svg } from "../ui/dom.js";
import type { Link } from "./links.js";

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
  isPhrase: boolean;
}

export interface Line extends Pick<Link, "style" | "label"> {
  ends: Both<Box>;
  isSelected: boolean;
}

type Point = [x: number, y: number];

const GAP_PX = 4;
const LABEL_HEIGHT_PX = 14;
const LETTER_WIDTH_PX = 6.5;
/** Places along a line to try for its label, best first. */
const LABEL_PLACES = [0.5, 0.3, 0.7, 0.18, 0.82];

/** The two corners of the edge that faces the other text. */
function facingEdge({ left, top, right, bottom }: Box, isFirst: boolean, isTurned: boolean): [Point, Point] {
  const x = isFirst ? right + GAP_PX : left - GAP_PX;
  const y = isFirst ? bottom + GAP_PX : top - GAP_PX;
  const corner = (alongX: number, alongY: number): Point => (isTurned ? [x, alongY] : [alongX, y]);
  return [corner(left + GAP_PX, top + GAP_PX), corner(right - GAP_PX, bottom - GAP_PX)];
}

const between = (from: Point, to: Point, t: number): Point => [
  from[0] + (to[0] - from[0]) * t,
  from[1] + (to[1] - from[1]) * t,
];

/** De Casteljau's construction of a point on a Bézier curve. */
function pointOn(curve: Point[], t: number): Point {
  if (curve.length === 1) return curve[0];
  const reduced = curve.slice(1).map((point, index) => between(curve[index], point, t));
  return pointOn(reduced, t);
}

/** A curve for each link, a bracket along each phrase, and labels wherever they cover no other. */
export function drawLines(lines: readonly Line[], isTurned: boolean): Child {
  const paths: Child[] = [];
  const labels: Child[] = [];
  const taken: { at: Point; width: number }[] = [];
  for (const { ends, style, label, isSelected } of lines) {
    const edges = both((side) => facingEdge(ends[side], side === "a", isTurned));
    const { a, b } = both((side) => between(...edges[side], 0.5));
    const [middleX, middleY] = between(a, b, 0.5);
    const handle = ([x, y]: Point): Point => (isTurned ? [middleX, y] : [x, middleY]);
    const curve = [a, handle(a), handle(b), b];
    const brackets = both((side) => (ends[side].isPhrase ? `M${edges[side].join("L")}` : ""));
    const name = `link ${style}${isSelected ? " selected" : ""}`;
    paths.push(svg("path", { class: name, d: `M${a}C${curve.slice(1).join(" ")}${brackets.a}${brackets.b}` }));
    if (style === "same") continue;

    const width = label.length * LETTER_WIDTH_PX;
    // In a narrow window it would cover the words. Their titles still name the link.
    if (isTurned && width > b[0] - a[0]) continue;
    const isFree = ([x, y]: Point) =>
      taken.every(
        (other) => Math.abs(other.at[0] - x) > (other.width + width) / 2 || Math.abs(other.at[1] - y) > LABEL_HEIGHT_PX,
      );
    const at = LABEL_PLACES.map((t) => pointOn(curve, t)).find(isFree);
    if (!at) continue;
    taken.push({ at, width });
    labels.push(svg("text", { class: name, x: at[0], y: at[1] }, label));
  }
  return [paths, labels];
}
