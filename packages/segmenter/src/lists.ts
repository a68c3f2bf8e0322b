import { endsUnfinished, startsWithCapital } from "./words.js";

const BULLET = "[•‣⁃◦▪●■►➤✓✔]";
const LABEL = String.raw`\d{1,3}(?:\.\d{1,2}){0,3}|[a-zA-Z]|[ivx]{2,4}|[IVX]{2,4}`;
const MARKER = new RegExp(String.raw`^(?:${BULLET} ?|[-*#]+ )?\(?(${LABEL})(\.\)|[.)])(?=\s|$)`);
const LAST_MARKER = new RegExp(String.raw`\s(\(?(${LABEL})(\.\)|[.)]))$`);
const BULLETED = new RegExp(String.raw`^(?:${BULLET}|[-*+–·]\s|#{1,6} |\[\d+\] |\d+(?:\.\d+)+ [A-Z])`);
const ROMAN = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii"];

export const startsWithMarker = (text: string) => MARKER.test(text);
export const startsWithBullet = (text: string) => BULLETED.test(text);

/** Whether the text is a list item's number or letter, and no more. */
export const isMarker = (text: string) => text.length < 16 && MARKER.exec(text)?.[0] === text;

/** "i" is followed by "j" or "ii". */
function successors(label: string): string[] {
  if (/^\d/.test(label)) return [label.replace(/\d+$/, (last) => String(Number(last) + 1))];
  const labels = label.length === 1 ? [String.fromCharCode(label.charCodeAt(0) + 1)] : [];
  const roman = ROMAN[ROMAN.indexOf(label.toLowerCase()) + 1 || ROMAN.length];
  return roman ? [...labels, label === label.toLowerCase() ? roman : roman.toUpperCase()] : labels;
}

const NUMBERED_THING = /\b(?:step|page|chapter|section|figure|table|item|number|version|level|plan|vitamin|type)$/i;

/**
 * In a list run into one line, the length of the marker that `before` ends in, or 0. A marker counts when it continues
 * the one that `head` starts with, or opens a list whose second item follows.
 */
export function inlineMarkerLength(head: string, before: string, after: string): number {
  const found = LAST_MARKER.exec(before.slice(-16));
  if (!found || !/^\s+\S/.test(after)) return 0;
  const [, marker, label, closer] = found;
  const lead = before.slice(0, -marker.length).trimEnd();
  const isCapitalised = startsWithCapital(after.trimStart());
  const first = MARKER.exec(head);
  if (first?.[2] === closer && successors(first[1]).includes(label)) {
    // "A. B. Rao" is a name.
    if (isMarker(lead) || endsUnfinished(lead) || NUMBERED_THING.test(lead.slice(-12))) return 0;
    return isCapitalised || !lead.endsWith(",") ? marker.length : 0;
  }
  const opensList = /^[1aAi]$/.test(label) && lead.endsWith(":") && isCapitalised;
  return opensList && successors(label).some((next) => after.includes(` ${marker.replace(label, next)} `))
    ? marker.length
    : 0;
}
