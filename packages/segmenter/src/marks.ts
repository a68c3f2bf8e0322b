import { lazy, scan } from "@samesense/core";
import { type AbbreviationKind, abbreviationKind, LONGEST_ABBREVIATION, listedAbbreviations } from "./abbreviations.js";
import { startsWithBullet, startsWithMarker } from "./lists.js";
import {
  endsUnfinished,
  lastWord,
  startsWithCapital,
  startsWithLowerCase,
  startsWithOpener,
  wordCount,
} from "./words.js";

/** The surroundings of a run of end marks. */
export interface MarkContext {
  /** The sentence up to the marks. */
  before: string;
  marks: string;
  /** Closing quotes, brackets, tags and footnote numbers. */
  closers: string;
  after: string;
  /** The user's own, in lower case and without the last full stop. */
  abbreviations: ReadonlySet<string> | undefined;
}

const NAME_WITH_MARK = /^(?:Yahoo|Jeopardy|Wham|Panic|Yum|Joomla|Oklahoma|Mia|Airplane|Oliver|Ahoy|E|Guess|Which)$/;
const LETTER_LABEL =
  /\b(?:vitamin|plan|type|grade|class|option|appendix|annex|exhibit|section|part|figure|table|group|block|gate|platform|hepatitis|drive|column|row|size|letter|point|model|series|war|in|an?) \S$/i;
const AFTER_TIME = /^(?:(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day|[A-Z]{1,3}T|UTC|Eastern|Central|Pacific|Mountain)\b/;
const AFTER_COMPANY = /^(?:\(|[A-Z]{2,}\b|(?:Ltd|Inc|Co|Chief|Chair\w*|President|Vice|Director|Executive|Board)\b)/;
const DOTTED_STATE =
  /^(?:D\.C|N\.[CDHJMSY]|S\.[CD]|R\.I|P\.R|B\.C|U\.K|U\.S\.A|U\.A\.E|Calif|Colo|Fla|Mass|Mich|Minn|Tenn|Conn|Ariz|Ill|Pa|Va|Ga)$/;
const TOWN = /(?:\b[a-z]+ (?:[A-Z][a-z]+ )?[A-Z][a-z]+,|\bWashington,?) $/;
/** A preposition, or a verb that the place is the object of. */
const BEFORE_PLACE = /\b(?:in|to|from|near|around|outside|across|left|(?:visit|tour|reach|love|miss|like)(?:s|e?d)?) $/;
const AFTER_PLACE =
  /^(?:\(|(?:Mayor|Council\w*|Circuit|Court|Police|Metro\w*|Public|Superior|District|Department|Attorney|Area|State|Gov|Sen|Rep|United|National|City)\b)/;
const OPENING_PHRASE = /^(?:at|by|around|about|after|before|from|until|on|in|since|between)\b/i;
const REPORTING = "(?:said|says|asked|asks|cried|shouted|yelled|replied|whispered|exclaimed|called|wondered|demanded)";
const ATTRIBUTION = new RegExp(String.raw`^(?:[A-Z][\w.]* ){1,3}${REPORTING}(?:\.|,(?! ?["“])| (?!that)[a-z ]*\.)`);

const isLowerCase = (unit: number) => unit >= 0x61 && unit <= 0x7a;
const isCapital = (unit: number) => unit >= 0x41 && unit <= 0x5a;
const isDigit = (unit: number) => unit >= 0x30 && unit <= 0x39;

/** A closing bracket, a double quote or a per cent sign. */
const isCloser = (unit: number) => unit === 0x29 || unit === 0x22 || unit === 0x201d || unit === 0x25;
/** A space or a hyphen. */
const partsWords = (unit: number) => unit === 0x20 || unit === 0x2d;

export const isDecimalPoint = (text: string, index: number) =>
  index > 0 && index + 1 < text.length && isDigit(text.charCodeAt(index - 1)) && isDigit(text.charCodeAt(index + 1));

const FILTER_BITS = 15;
const nextHash = (hash: number, unit: number) => Math.imul(hash + (unit | 0x20), 0x9e3779b1) >>> (32 - FILTER_BITS);

/** Set for the hash, taken from the last letter back, of every word that may keep its full stop. */
const mayKeepFullStop = lazy(() => {
  const filter = new Uint8Array(1 << FILTER_BITS);
  for (const word of [...listedAbbreviations(), "in"]) {
    filter[[...word].reduceRight((hash, letter) => nextHash(hash, letter.charCodeAt(0)), 0)] = 1;
  }
  return filter;
});
const isRomanDigit = (unit: number) => unit === 0x69 || unit === 0x76 || unit === 0x78;

/** Whether a word of several letters, and no Roman numeral, ends at `index`. A bracket there closes no label. */
export function endsLongWord(text: string, sentenceStart: number, index: number): boolean {
  if (index - 2 < sentenceStart) return false;
  const last = text.charCodeAt(index - 1) | 0x20;
  return isLowerCase(last) && !isRomanDigit(last) && isLowerCase(text.charCodeAt(index - 2) | 0x20);
}

/** A quick answer for most full stops: after an ordinary word, a year or a closer, and before a capital or the end. */
export function isPlainFullStop(text: string, sentenceStart: number, index: number): boolean {
  const isLast = index + 1 === text.length;
  if (!isLast && (text.charCodeAt(index + 1) !== 0x20 || !isCapital(text.charCodeAt(index + 2)))) return false;
  if (index > sentenceStart && isCloser(text.charCodeAt(index - 1))) return true;
  let start = index;
  let hash = 0;
  let isRoman = true;
  const isYear = isDigit(text.charCodeAt(index - 1));
  while (start > sentenceStart && index - start <= LONGEST_ABBREVIATION) {
    const unit = text.charCodeAt(start - 1);
    if (isYear ? !isDigit(unit) : !isLowerCase(unit | 0x20)) break;
    hash = nextHash(hash, unit);
    isRoman &&= isRomanDigit(unit | 0x20);
    start--;
  }
  if (index - start > LONGEST_ABBREVIATION) return true;
  if (index - start < (isYear ? 4 : 2) || start === sentenceStart || !partsWords(text.charCodeAt(start - 1)))
    return false;
  return isYear || (!isRoman && mayKeepFullStop()[hash] === 0);
}

/** The same for most question and exclamation marks: those that close no name, before a capital or the end. */
export function isPlainExclamation(text: string, sentenceStart: number, index: number): boolean {
  if (index + 1 === text.length) return true;
  if (text.charCodeAt(index + 1) !== 0x20 || !isCapital(text.charCodeAt(index + 2))) return false;
  return (
    index > sentenceStart && !NAME_WITH_MARK.test(lastWord(text.slice(Math.max(sentenceStart, index - 12), index)))
  );
}

export function endsAtMark(context: MarkContext): boolean {
  const { before, marks, closers, after } = context;
  const next = after.trimStart();
  if (after === "" || /[।॥。！？]/.test(marks)) return true;
  if (next.length === after.length) return endsWithoutSpace(context);
  if (/^[,;:.!?)\]](?![-)(DP]|\w|\.\.| \. \.)/.test(next) || before === "" || isInsideAside(context)) return false;
  if (closers !== "") {
    if (startsWithLowerCase(next) || /^(?:[-–—]|\([^()]{1,40}\)[.,])/.test(next)) return false;
    if (/[[(]$/.test(before) || (marks !== "." && /["'”’]/.test(closers) && ATTRIBUTION.test(next))) return false;
  }
  if (marks === ".") return endsAtFullStop(context, next);
  if (/[!?‽]/.test(marks)) return endsAtExclamation(before, marks, next);
  const dots = marks.replaceAll("…", "...").replaceAll(" ", "").length;
  if (dots === 2 && abbreviationKind(lastWord(before))) return true;
  if (!startsWithCapital(next)) return false;
  if (dots !== 3 || closers !== "") return true;
  const isSpaced = before.endsWith(" ") || marks.includes(" ");
  if (/^I\b/.test(next)) return !isSpaced && wordCount(before) > 4 && !/\b(?:I|is|but|and|well|so)$/i.test(before);
  return !endsUnfinished(before) && (!isSpaced || startsWithOpener(next));
}

/** Brackets that open in the middle of a sentence, and close before it goes on, hold no boundary. */
function isInsideAside({ before, closers, after }: MarkContext): boolean {
  const open = before.lastIndexOf("(");
  if (open <= 0 || before.includes(")", open) || closers.includes(")")) return false;
  return /^[^(]*\)(?:[.,;:]| \p{Ll})/u.test(after);
}

function endsAtExclamation(before: string, marks: string, next: string): boolean {
  const word = lastWord(before);
  if (marks.length === 1 && NAME_WITH_MARK.test(word)) return startsWithOpener(next) && !/^At the Disco/i.test(next);
  if (!startsWithLowerCase(next) || marks.length > 1 || startsWithMarker(next)) return true;
  // After a capital, the mark belongs to a title or an interjection: "Oh! what a day".
  return !/^\p{Lu}\p{Ll}/u.test(word) || /^i\b/.test(next);
}

function kindOf(word: string, { before, abbreviations }: MarkContext): AbbreviationKind | undefined {
  const known = abbreviationKind(word);
  if (abbreviations?.has(word.toLowerCase())) return known === "leading" ? known : "inner";
  if (word === "no" && /\b(?:said|says?|is|was|or) no$/.test(before)) return undefined;
  if (word === "in" && /\d in$/.test(before.slice(-4))) return "trailing";
  return known ?? (/^\d/.test(word) ? abbreviationKind(word.replace(/^[\d.]+/, "")) : undefined);
}

function endsAtFullStop(context: MarkContext, next: string): boolean {
  const { before, closers } = context;
  const word = lastWord(before);
  const kind = kindOf(word, context);
  if (kind === undefined) {
    if (word.length === 1 && /(?<![%$])\p{L}$/u.test(before.slice(-2))) return endsAtLetter(before, word, next);
    // An unlisted abbreviation shows by having no vowel: "the pkg. arrived".
    return !(/^[B-DF-HJ-NP-TV-Zb-df-hj-np-tv-z][b-df-hj-np-tv-xz]{1,4}$/.test(word) && /^[a-z\d]/.test(next));
  }
  if (kind === "numbering") return !/^(?:[#(]?\d|[IVX]+\b(?! [a-z]|['’])|[A-Z]-?\d|of\b)/.test(next);
  if (kind === "leading") return closers !== "";
  if (startsWithBullet(next) && !/^[-–]/.test(next)) return true;
  // Metric units take no full stop of their own.
  if (/^\d/.test(next) && /^[\d.]*[kmc][gml]$/.test(word) && kind === "trailing") return true;
  if (!startsWithCapital(next)) return /^\d+[.)] [A-Z]/.test(next) && kind === "trailing";
  if (kind === "inner" && endsPlaceName(before, word, next)) return true;
  if (kind === "inner") return closers !== "" || (before.length > word.length && startsWithOpener(next));
  if (/[ap]\.m$/i.test(word)) return !AFTER_TIME.test(next) && !(OPENING_PHRASE.test(before) && wordCount(before) <= 4);
  return startsWithOpener(next) || !AFTER_COMPANY.test(next);
}

/** The state after a town ("in Washington, D.C.", "to Albany, N.Y.") modifies no next word, unlike "the D.C. Circuit". */
function endsPlaceName(before: string, word: string, next: string): boolean {
  const lead = before.slice(-word.length - 40, -word.length);
  const isState = DOTTED_STATE.test(word) && (TOWN.test(lead) || (word === "D.C" && BEFORE_PLACE.test(lead)));
  // "In Washington, D.C. Smith met the mayor" has had no verb yet.
  const isOpening = OPENING_PHRASE.test(before) && wordCount(before) <= 4;
  return isState && !isOpening && !AFTER_PLACE.test(next) && !AFTER_TIME.test(next);
}

function endsAtLetter(before: string, letter: string, next: string): boolean {
  if (!startsWithCapital(next)) return false;
  if (startsWithOpener(next)) return true;
  if (/^\p{Lu}\./u.test(next)) return false;
  if (letter === letter.toLowerCase() || LETTER_LABEL.test(before.slice(-14))) return true;
  return /(?:\b(?:and|am|do|did|than|was|have) I|[\d-]\S)$/.test(before.slice(-8)) && !/\.-\S$/.test(before.slice(-3));
}

/** "It rained.We left" is two sentences; "System.Console", "Ph.D" and an address are not. */
function endsWithoutSpace(context: MarkContext): boolean {
  const { before, marks, closers, after } = context;
  if (/<\/(?:p|li|div|h\d|td)>$/.test(closers) || /^<br ?\/?>/.test(after)) return true;
  if (!/^(?:\p{Lu}\p{Ll}+(?:['’]\p{Ll}+)?[\s,!?]|[IA] |I['’]|(?:Mrs?|Ms|Dr)\. |\p{Lu}\p{Ll}+\.$)/u.test(after))
    return false;
  if (closers === '"' || closers === "'" || (marks.length > 1 && !/[!?]/.test(marks))) return false;
  const chunk = before.slice(before.lastIndexOf(" ") + 1);
  const word = lastWord(chunk);
  if (!/[\p{L}\d)"”%]$/u.test(chunk) || /[/\\=]/.test(chunk) || /\p{L}\./u.test(word)) return false;
  const lexemes = scan(chunk + marks + after.slice(0, 32));
  if (lexemes.some(({ start, end }) => start < chunk.length && end > chunk.length)) return false;
  if (marks !== ".") return !NAME_WITH_MARK.test(word);
  if (word === before && /^\d+$/.test(word)) return false;
  const kind = kindOf(word, context);
  if (word.length === 1 || kind === "leading" || kind === "inner") return false;
  return (
    startsWithOpener(after) ||
    /^(?:Mrs?|Ms|Dr)\./.test(after) ||
    (/^\p{Ll}+$/u.test(word) && /^\S+ \p{Ll}/u.test(after) && chunk !== before)
  );
}
