import type { Lexeme, LexemeKind } from "@samesense/core";
import { isAbbreviation } from "@samesense/segmenter";
import { ALWAYS_DOTTED, traitsOf } from "./traits.js";

const EXTENSIONS = `txt md rst pdf docx? xlsx? pptx? od[tspg] rtf csv tsv jsonl? ya?ml toml ini cfg conf xml html? s?css
  [cm]?jsx? tsx? vue py ipynb rb rs java kt php sh bat ps1 cpp cs sql db log tmp bak lock exe dll msi dmg apk deb rpm iso
  bin dat jar zip tar gz tgz bz2 xz rar 7z png jpe?g gif svg webp bmp tiff? ico psd mp[34] wav ogg flac avi mov mkv ttf
  pot? tmx xlf xliff tex epub pem env c h NET`.split(/\s+/);
const PREFIXES = "e|non|anti|co|pre|post|re|mid|multi|semi|ex|pro|sub|inter|intra|neo|un|de|mis|bi|tri|over|counter";
const WORD_END = String.raw`(?:['’][sS])?(?![\p{L}\p{N}])`;

const sticky = (source: string, flags = "") => new RegExp(source, `uy${flags}`);
const FILE_NAME = sticky(
  String.raw`[\p{L}\p{N}_][\p{L}\p{N}_.-]{0,48}(?<!\.)\.(?:${EXTENSIONS.join("|")})${WORD_END}`,
  "i",
);
const INNER_DOT = /[^ ]{1,50}\.\w/y;
const DOTTED = sticky(String.raw`\p{L}(?:\.\p{L}){1,8}(?![\p{L}\p{N}'’])`);
const DEGREE = /[A-Za-z]{1,2}\.[A-Za-z]{1,4}\b/y;
const PREFIXED = sticky(String.raw`(?:${PREFIXES})-[\p{L}\p{N}]{2,40}${WORD_END}`, "i");
const SIGNED_NAME = sticky(
  String.raw`(?:\p{Lu}{1,3}&\p{Lu}{1,3}s?|[Cc]\+\+|[CFcf]#|[bB]/[cC]|[wW]/[oO]|[nN]/[aA]|I/O|\p{L}+[\x60´](?:s|t|m|d|re|ve|ll))${WORD_END}`,
);
/** Dates, fractions and telephone numbers, but not ranges. */
const DIGIT_GROUPS = /\d{1,4}(?:\/\d{1,4}){1,2}(?![\w/])|\d{1,4}(?:-\d{1,4}){2,4}(?![\w-])|\d{3}-\d{4}\b/y;
const CLITIC = /(?<=\S)['’](?:s|S|ll|d|re|ve)\b(?!['’])/y;
const CLIPPED = /(?<!\S)(?:['’](?:\d0s|\d\d|em|til)\b(?!['’])|\.(?:[a-z]{2,20}|NET)\b|[@#][A-Za-z_]\w{0,63})/y;
const NEGATIVE = /(?<![^\s(=])[-−]\d[\d.,]{0,30}(?<=\d)/y;
const FACE = /(?:[:;=]-?[)(]{1,5}|(?<!\w)[:;]-?[DPp]|\^_\^|<3)(?![^\s.,!])/y;
const RUN = /[.!?]{2,}|([-*=_+~<>#/])\1+|''|’’|‘‘|``|[-=]>|<-|[<>!]=/y;

const isAlwaysDotted = (stem: string) => stem.includes(".") || (traitsOf(stem.toLowerCase()) & ALWAYS_DOTTED) !== 0;

function endOf(pattern: RegExp, text: string, start: number): number {
  pattern.lastIndex = start;
  return pattern.test(text) ? pattern.lastIndex : 0;
}

/** The first test spares most texts the compiling of the second, which takes milliseconds. */
const fileEnd = (text: string, start: number) => endOf(INNER_DOT, text, start) && endOf(FILE_NAME, text, start);

const joined = (kind: LexemeKind, start: number, end: number) => (end ? { kind, start, end } : undefined);

function dottedEnd(text: string, { start, end }: Lexeme, sentenceEnd: number): number {
  let stemEnd = end;
  if (end + 1 < sentenceEnd && text[end + 1] !== " ") {
    const degreeEnd = endOf(DEGREE, text, start);
    stemEnd = endOf(DOTTED, text, start) || (isAbbreviation(text.slice(start, degreeEnd)) ? degreeEnd : 0);
    const nameEnd = fileEnd(text, start);
    if (nameEnd > stemEnd) return nameEnd;
    stemEnd ||= end;
  }
  if (text[stemEnd] !== "." || text.startsWith("...", stemEnd)) return stemEnd;
  const stem = text.slice(start, stemEnd);
  const isLast =
    stemEnd + 1 >= sentenceEnd || /^["'”’)]+$/.test(text.slice(stemEnd + 1, Math.min(sentenceEnd, stemEnd + 5)));
  const keepsStop = isLast ? isAlwaysDotted(stem) : /^\p{Lu}$/u.test(stem) || isAbbreviation(stem);
  return keepsStop ? stemEnd + 1 : stemEnd;
}

/** The longer token, if any, that starts with this lexeme and takes in those that touch it. */
export function joinFrom(text: string, lexeme: Lexeme, sentenceEnd: number): Lexeme | undefined {
  const { kind, start, end } = lexeme;
  const next = text[end];
  if (kind === "word") {
    if (next === ".") return joined(kind, start, dottedEnd(text, lexeme, sentenceEnd));
    if (next === "-") return joined(kind, start, fileEnd(text, start) || endOf(PREFIXED, text, start));
    return "&+#/`´".includes(next) ? joined(kind, start, endOf(SIGNED_NAME, text, start)) : undefined;
  }
  if (kind === "number") {
    if (next !== "/" && next !== "-" && next !== ".") return undefined;
    return joined("word", start, fileEnd(text, start)) ?? joined(kind, start, endOf(DIGIT_GROUPS, text, start));
  }
  if ((kind !== "punctuation" && kind !== "symbol") || '()[]",'.includes(text[start])) return undefined;
  return (
    joined("word", start, endOf(CLITIC, text, start) || endOf(CLIPPED, text, start)) ??
    joined("number", start, endOf(NEGATIVE, text, start)) ??
    joined("emoji", start, endOf(FACE, text, start)) ??
    joined(kind, start, endOf(RUN, text, start))
  );
}
