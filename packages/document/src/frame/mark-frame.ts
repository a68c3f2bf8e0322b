import { Category } from "../words/term.js";
import { type DraftWord, isCapitalized, isVerbal, type Word } from "../words/word.js";
import {
  ADDRESSEES,
  COURTESY,
  FOOTER_START,
  FOOTER_WORDS,
  GREETING,
  NUMBERING,
  QUOTE_START,
  SIGN_OFF,
  THANKS,
} from "./phrases.js";

/** The words between two commas, stops or line breaks. */
type Chunk = DraftWord[];

const MAX_PHRASE_WORDS = 16;
const MAX_ADDRESSEE_WORDS = 4;
const MAX_SIGNATURE_WORDS = 60;

const phraseOf = (words: readonly Word[]) => words.map(({ lower }) => lower.replace("’", "'")).join(" ");

function mark(words: readonly DraftWord[]): void {
  for (const word of words) word.isFrame = true;
}

/** A text that is all frame keeps it. */
export function unmarkIfAllFrame(words: readonly DraftWord[]): void {
  if (words.every(({ isFrame }) => isFrame)) for (const word of words) word.isFrame = false;
}

/** False for the first word of most sentences, which then need no `markNumbering`. */
export const mayBeNumbering = (text: string, { category, lower, end }: Word) =>
  category === Category.Number || (lower.length <= 4 && end < text.length && text.charCodeAt(end) !== 0x20);

/** Marks the list number, if any, at the start of a sentence. */
export function markNumbering(text: string, start: number, words: readonly DraftWord[], first: number): void {
  const { sentence } = words[first];
  NUMBERING.lastIndex = start;
  if (NUMBERING.test(text) && words[first].end <= NUMBERING.lastIndex && words[first + 1]?.sentence === sentence) {
    words[first].isFrame = true;
  }
}

/** Marks what a message says out of form and not as its matter. */
export function markFrame(text: string, words: readonly DraftWord[]): void {
  markQuotedReply(text, words);
  markFooters(words);
  const chunks: Chunk[] = [];
  words.forEach((word, index) => {
    const opensLine = index === 0 || text.slice(words[index - 1].end, word.start).includes("\n");
    if (opensLine || word.pause === "comma" || word.pause === "stop") chunks.push([]);
    chunks[chunks.length - 1].push(word);
  });
  let hasMatter = false;
  chunks.forEach((chunk, index) => {
    if (chunk[0].isFrame && chunk[chunk.length - 1].isFrame) return;
    const phrase = chunk.length <= MAX_PHRASE_WORDS ? phraseOf(chunk) : "";
    const isFormal = SIGN_OFF.test(phrase) && (hasMatter || phrase !== "best");
    if (isFormal || THANKS.test(phrase)) {
      mark(chunk);
      if (hasMatter) markSignature(chunks, index + 1, isFormal);
    } else if (COURTESY.test(phrase) || (/^(?:re|fwd?)$/.test(phrase) && text[chunk[0].end] === ":")) mark(chunk);
    else if (!hasMatter || chunk[0].pause === "stop") markGreeting(chunk, chunks[index + 1] !== undefined);
    markPoliteness(chunk);
    hasMatter ||= chunk.some(({ isFrame }) => !isFrame);
  });
}

function markGreeting(chunk: Chunk, isClosed: boolean): void {
  const length = chunk[0].lower === "good" ? 2 : 1;
  if (!GREETING.test(phraseOf(chunk.slice(0, length)))) return;
  const rest = chunk.slice(length);
  const isAddressee = (word: Word) =>
    ADDRESSEES.has(word.lower) || (isCapitalized(word) && word.isContent && !word.value);
  if (rest.length === 0 || (isClosed && rest.length <= MAX_ADDRESSEE_WORDS && rest.every(isAddressee))) mark(chunk);
  else if (chunk[0].lower !== "dear") {
    // "Hi team my card is lost", but not "hello world in C".
    const next = rest.findIndex(({ lower }) => !ADDRESSEES.has(lower));
    if (
      next >= 0 &&
      (rest[next].isStopWord || rest[next].lower === "please") &&
      rest[next].category !== Category.Preposition
    ) {
      mark(chunk.slice(0, length + next));
    }
  }
}

function markPoliteness(chunk: Chunk): void {
  chunk.forEach((word, index) => {
    const before = index > 0 ? chunk[index - 1].key : "";
    if (/^(?:please|pls|plz)$/.test(word.lower))
      word.isFrame ||= !/^(?:to|not|can|will|would|always|never)$/.test(before);
    else if (word.lower === "kindly") word.isFrame ||= /^(?:you|please|)$/.test(before);
    else if (/^(?:thanks|thx)$/.test(word.lower) && index === chunk.length - 1)
      word.isFrame ||= !/^(?:say|give|of|my|for)$/.test(before);
  });
}

/** Names, titles and ways of contact. A line with a verb, or with any number but a telephone's, may be the matter. */
function markSignature(chunks: readonly Chunk[], first: number, isFormal: boolean): void {
  let wordCount = 0;
  for (let index = first; index < chunks.length; index++) {
    const chunk = chunks[index];
    const phrase = phraseOf(chunk);
    wordCount += chunk.length;
    if (wordCount > MAX_SIGNATURE_WORDS || /^p\.? ?s\b/.test(phrase)) return;
    const isTelephone =
      /^(?:(?:tel|phone|mobile|fax|[tmp]) )?\+? ?(?:\d[ -]?){9,15}$/.test(phrase) &&
      (chunk.length > 1 || phrase.includes("-"));
    const isLoose = isFormal && index === first;
    const fits = (word: Word) =>
      word.kind === "address" ||
      (!word.value &&
        word.category !== Category.Negator &&
        word.category !== Category.Question &&
        (isCapitalized(word) ||
          (!isVerbal(word) && (word.isStopWord || isLoose || (index === first && chunk.length === 1)))));
    if (!isTelephone && !(chunk.length <= 6 && chunk.every(fits))) return;
    mark(chunk);
  }
}

/** A footer runs on while its sentences keep to its subject. */
function markFooters(words: readonly DraftWord[]): void {
  let isInFooter = false;
  for (let start = 0, end = 0; start < words.length; start = end) {
    while (end < words.length && words[end].sentence === words[start].sentence) end++;
    if (start === 0) continue;
    const sentence = words.slice(start, end);
    const phrase = phraseOf(sentence);
    isInFooter = FOOTER_START.test(phrase) || (isInFooter && FOOTER_WORDS.test(phrase));
    if (isInFooter) mark(sentence);
  }
}

/** Where the quoted lines are marked with ">", the writer's own may stand between them. */
function markQuotedReply(text: string, words: readonly DraftWord[]): void {
  const found = QUOTE_START.exec(text);
  if (!found) return;
  const end = found.index + found[0].length;
  const isMarked = /^\s*>/.test(text.slice(end, end + 20));
  let isQuoted = true;
  words.forEach((word, index) => {
    if (word.start < found.index) return;
    const gap = text.slice(index > 0 ? words[index - 1].end : 0, word.start);
    if (isMarked && word.start >= end && gap.includes("\n")) isQuoted = /\n[ \t]*>[^\n]*$/.test(gap);
    word.isFrame ||= isQuoted;
  });
}
