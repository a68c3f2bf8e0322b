import { EXTRAS, writable } from "./extras.js";
import { insideOf, isProtecting, readSegment, renderCodes, type Segment, tagsIn } from "./inline-codes.js";
import type { Answer, Document, Edit, PendingEntry, Slot } from "./types.js";
import {
  attribute,
  childNamed,
  closingTag,
  escapeText,
  openingTag,
  reference,
  startOf,
  withAttributes,
  type XmlElement,
} from "./xml.js";

export interface XliffPlace {
  holder: XmlElement;
  source?: XmlElement;
  target?: XmlElement;
}

/** These mark our own guesses, so that they never come back into a memory as translations. */
const QUALIFIER = `x-${EXTRAS}-suggestion`;
const SUBSTATE = `${EXTRAS}:needs-review`;

export const isSuggestion = ({ holder, target }: XliffPlace) =>
  (holder.attributes.subState === SUBSTATE && holder.attributes.state === "initial") ||
  (target?.attributes["state-qualifier"] === QUALIFIER &&
    target.attributes.state === "needs-review-translation" &&
    holder.attributes.approved !== "yes");

export const retag = ({ text }: Document, element: XmlElement, values: Record<string, string | undefined>): Edit => ({
  start: startOf(text, element),
  end: element.openEnd,
  text: withAttributes(openingTag(text, element), values),
});

/** The answer as XML, with the entry's own markup for each code; undefined if it does not have exactly those codes. */
function restoreCodes({ text, lineEnd, canHold }: Document, { source, codes }: Segment, answer: string) {
  if (tagsIn(answer).sort().join() !== tagsIn(source).sort().join()) return undefined;
  const writeText = (part: string) =>
    escapeText(part)
      .replaceAll("\n", lineEnd)
      .replace(/\P{ASCII}/gu, (char) => (canHold(char) ? char : reference(char)));
  if (codes.length === 0) return writeText(answer);
  const byTag = new Map(codes.map((code) => [code.tag, code]));
  const closers = new Map(codes.filter(({ kind }) => kind === "close").map((code) => [code.key, code]));
  const markup = (code: Segment["codes"][number] | undefined, lookAlike: string) => {
    if (!code) return writeText(lookAlike);
    if (!code.encloses) return text.slice(startOf(text, code.element), code.element.end);
    return code.kind === "open" ? openingTag(text, code.element) : closingTag(code.element);
  };
  const restore = (tag: string) => markup(byTag.get(tag), tag);
  return renderCodes(answer, {
    text: writeText,
    open: (number) => restore(`<g id="${number}">`),
    close: (number) => markup(closers.get(byTag.get(`<g id="${number}">`)?.key ?? ""), "</g>"),
    alone: (number) => restore(`<x id="${number}"/>`),
  });
}

/** The answer with the source's own text in each protected span. */
function restoreProtected({ source, codes }: Segment, answer: string): string {
  return codes
    .filter(({ kind, element }) => kind === "open" && isProtecting(element))
    .reduce((text, { tag }) => {
      const [own, given] = [insideOf(source, tag), insideOf(text, tag)];
      return own && given
        ? text.slice(0, given.start) + source.slice(own.start, own.end) + text.slice(given.end)
        : text;
    }, answer);
}

const segmentMarks = (parent?: XmlElement): XmlElement[] =>
  (parent?.children ?? []).flatMap((child) =>
    typeof child === "string" ? [] : child.attributes.mtype === "seg" ? [child] : segmentMarks(child),
  );

const contentEnd = (text: string, element: XmlElement) => text.lastIndexOf("<", element.end - 1);

/** The line end and indentation before an element that starts its line. */
function indentBefore(text: string, element: XmlElement): string {
  const start = startOf(text, element);
  return /(?:\r\n?|\n)[ \t]*$/.exec(text.slice(Math.max(0, start - 200), start))?.[0] ?? "";
}

/** The slot for an entry's target, or the reason why it cannot have one. */
export function xliffSlot(document: Document, place: XliffPlace, entry: PendingEntry): Slot | string {
  const { text } = document;
  const { holder, target } = place;
  const source = place.source as XmlElement;
  const segmented = childNamed(holder, "seg-source");
  const marks = segmentMarks(segmented);
  if (marks.length > 1 && segmentMarks(target).length > 0) return "its target is split into segments by another tool";
  // A target mirrors a <seg-source> of one segment: the mark and whatever stands around it.
  const mark = marks.length === 1 && readSegment(marks[0]).hasSource ? marks[0] : undefined;
  const segment = readSegment(mark ?? source);
  const [before, after] =
    mark && segmented
      ? [text.slice(segmented.openEnd, mark.openEnd), text.slice(contentEnd(text, mark), contentEnd(text, segmented))]
      : ["", ""];

  function write({ targets: [answer], needsReview }: Answer): Edit[] | string {
    if (writable(answer) !== answer) return "it has a character that XML forbids";
    const content = restoreCodes(document, segment, answer);
    if (content === undefined) return "its inline codes differ from the source's";
    const edits: Edit[] = [];
    let tag = target
      ? openingTag(text, target).replace(/\/>$/, ">")
      : `<${source.prefix}target${attribute("xml:space", source.attributes["xml:space"])}>`;
    if (holder.name === "segment") {
      edits.push(
        retag(
          document,
          holder,
          needsReview ? { state: "initial", subState: SUBSTATE } : { state: "translated", subState: undefined },
        ),
      );
    } else {
      tag = withAttributes(tag, {
        state: needsReview ? "needs-review-translation" : "translated",
        "state-qualifier": needsReview ? QUALIFIER : undefined,
      });
      if (needsReview && holder.attributes.approved === "yes") edits.push(retag(document, holder, { approved: "no" }));
    }
    const element = `${tag}${before}${content}${after}</${(target ?? source).prefix}target>`;
    const { end } = segmented ?? source;
    return [
      ...edits,
      target
        ? { start: startOf(text, target), end: target.end, text: element }
        : { start: end, end, text: indentBefore(text, source) + element },
    ];
  }
  return { entry: { ...entry, source: segment.source }, write, protect: (answer) => restoreProtected(segment, answer) };
}
