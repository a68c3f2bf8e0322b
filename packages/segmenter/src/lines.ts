import { isStopWord } from "@samesense/core";
import { isMarker, startsWithBullet, startsWithMarker } from "./lists.js";
import { endsUnfinished, startsWithCapital, startsWithLowerCase, startsWithOpener, wordCount } from "./words.js";

const RULE = /^(?:[-=_*~]{3,}|```\w*)$/;
const SALUTATION =
  /^(?:dear|hi|hello|hey|thanks|thank you|regards|sincerely|cheers|yours|best|kind|warm|many thanks)\b/i;
const LOWER_CASE_WORD = /(?:^|\s)(?!(?:an?|the|of|to|in|on|at|by|for|and|or|with|from)\s)\p{Ll}/u;
const HAS_END_MARK = /[.!?।](?:\s|$|["”)])/;
/** A wrapped line is at least this share of its neighbours' width, once the word that did not fit is counted. */
const MIN_WRAPPED_SHARE = 0.7;
const MAX_ITEM_WORDS = 4;

const lastLineStart = (text: string) =>
  1 + Math.max(text.lastIndexOf("\n"), text.lastIndexOf("\r"), text.lastIndexOf("\u2028"));

/**
 * Whether a line break with no end mark before it ends a sentence, as it does after a heading or an item, or only
 * wraps it. `before` is the sentence so far, and `after` starts with the line break.
 */
export function endsAtLineBreak(before: string, after: string): boolean {
  const rest = after.trimStart();
  const gap = after.slice(0, after.length - rest.length);
  if (rest === "" || /[\f\u2029]|(?:\n|\r(?!\n)|\u2028)\s*[\n\r\u2028]/.test(gap)) return true;
  const lineStart = lastLineStart(before);
  const isFirstLine = lineStart === 0;
  const line = before.slice(lineStart).trim();
  const next = rest.split(/[\n\r\u2028]/, 1)[0].trimEnd();
  if (isMarker(line) && isFirstLine) return startsWithMarker(next);
  if (/^#{1,6} /.test(line) || RULE.test(line) || RULE.test(next) || startsWithBullet(next)) return true;
  if (line.includes("\t") || (line.startsWith("|") && next.startsWith("|"))) return true;
  if (startsWithMarker(next) && !/^[A-Z]\./.test(next)) return !endsUnfinished(line) || startsWithMarker(before);
  if (line.endsWith(",")) return wordCount(before) <= MAX_ITEM_WORDS && SALUTATION.test(line);
  if (endsUnfinished(line) || /[-–—(/;]$/.test(line)) return false;

  const isShort = isFirstLine && wordCount(line) <= MAX_ITEM_WORDS;
  const isBareList = isShort && wordCount(next) <= MAX_ITEM_WORDS && !HAS_END_MARK.test(rest.split(/\n\s*\n/, 1)[0]);
  if (startsWithLowerCase(next)) {
    if (!isBareList || line.endsWith(":")) return isBareList;
    return !startsWithCapital(line) && !line.split(" ").some(isStopWord);
  }
  if (isBareList || line.endsWith(":") || /^[A-Z][\w-]*(?: [\w-]+)?: /.test(next)) return true;
  if (/^\(/.test(next) && !startsWithOpener(next)) return false;
  if (startsWithOpener(next) && !/^I\b/.test(next)) return true;
  if (isFirstLine && startsWithCapital(next) && /\p{Lu}/u.test(line) && !LOWER_CASE_WORD.test(line)) {
    // A heading, unless all the text is in capitals.
    if (/\p{Ll}/u.test(line + next)) return true;
  }
  const above = before.slice(0, lineStart).trimEnd();
  const width = Math.max(next.length, above.length - lastLineStart(above));
  return line.length + 1 + next.search(/\s|$/) < MIN_WRAPPED_SHARE * width;
}
