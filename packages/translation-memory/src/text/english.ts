import { isStopWord, type Lexeme, lazy, memoize, scan, shortHash } from "@samesense/core";
import { Category, DEFAULT_READING, Document, type Word, wordSet } from "@samesense/document";
import { isValueCue, lemmatize, matchKey } from "@samesense/normalizer";
import { isAbbreviation } from "@samesense/segmenter";
import { tokenize } from "@samesense/tokenizer";
import { wordKey } from "../digest.js";
import { sourceAccelerator } from "./accelerator.js";
import {
  kindOfLexeme,
  literalToken,
  type Reading,
  readSentence,
  type Sentence,
  type Token,
  tokenOf,
} from "./sentence.js";
import { byStretches } from "./stretches.js";

/** Labels are too short to tag well, so the key of a form is the same wherever it stands. */
const lemmas = lazy(() => memoize(50_000, (form) => matchKey(lemmatize(form))));

function readWord(word: string): Reading {
  const form = matchKey(word);
  const isContent = !isStopWord(form);
  const weight = isContent ? 36 + 4 * Math.min(word.length, 12) : 33;
  const key = isContent ? lemmas()(form) : form;
  return { form, key, id: shortHash(key), storeKey: wordKey(key), isContent, weight };
}

const wordToken = (text: string, start: number, standsFor: string) => tokenOf("word", text, start, readWord(standsFor));

/** A word as a dictionary has it. */
export const baseOf = ({ key, start, id, storeKey, isContent, weight }: Token) =>
  tokenOf("word", key, start, { form: key, key, id, storeKey, isContent, weight });

const NEGATIVE_HALVES = new Map(Object.entries({ "n't": "not", "n’t": "not", ca: "can", wo: "will", sha: "shall" }));

/** A half and its lemma, and the word that it is short for. */
const LONG_FORMS = new Map(
  Object.entries({ "s be": "is", "m be": "am", "re be": "are", "s have": "has", "d have": "had", "s we": "us" }),
);

function unclipped(half: string, start: number, words: Document["words"]): string {
  const lower = half.toLowerCase();
  const key = NEGATIVE_HALVES.get(lower) ?? words.find((word) => word.start === start)?.key ?? half;
  return LONG_FORMS.get(`${lower.slice(1)} ${key}`) ?? key;
}

/** The document's tokens, with the halves of a contraction read as whole words and a date as its numbers. */
function tokensOf({
  text: prose,
  tokens: read,
  words,
  markup,
}: Pick<Document, "text" | "words" | "markup"> & { tokens: readonly Lexeme[] }): Token[] {
  const tokens: Token[] = [];
  for (let index = 0; index < read.length; index++) {
    const { start, end, kind: lexemeKind } = read[index];
    const text = prose.slice(start, end);
    const kind = kindOfLexeme(lexemeKind, text);
    if (kind === "word") {
      const touchesWord = read[index + 1]?.start === end && /^n['’]t$/i.test(prose.slice(end, read[index + 1].end));
      const isClipped = /^(?:n?['’])/i.test(text) || (touchesWord && /^(?:ca|wo|sha)$/i.test(text));
      tokens.push(wordToken(text, start, isClipped ? unclipped(text, start, words) : text));
    } else if (kind === "number" && /[-+/]/.test(text)) {
      for (const part of scan(text)) {
        const piece = text.slice(part.start, part.end);
        tokens.push(literalToken(kindOfLexeme(part.kind, piece), piece, start + part.start));
      }
    } else tokens.push(literalToken(kind, text, start));
  }
  if (markup.length === 0) return tokens;
  const marks = markup.filter((mark) => !tokens.some(({ start, end }) => start < mark.end && mark.start < end));
  return tokens
    .concat(marks.map(({ text, start }) => literalToken("punctuation", text, start)))
    .sort((a, b) => a.start - b.start);
}

/** Words, with no mark at which the tokenizer would join or split. A short word before a hyphen may be a prefix. */
const IS_PLAIN =
  /^[(["“‘'<=+/-]?(?:(?:[A-Za-z]{2,}[(/=;]|[A-Za-z]{5,}(?<!ter|ulti|tra)-)*[A-Za-z]+;?|\d+(?![^,:;)]))?[)\]"”'’]?[,:;?!]?$/;
const BEFORE_FULL_STOP = /^[A-Za-z]{2,}(?=\.$)/;
/** "Cannot" and "dont" are two words even so. */
const MAY_BE_TWO = /(?:nnot|[aos]nt|dnt|rent|vent|nna|tta|mme)\b/i;
/** The halves of a contraction such as "it's", which only a document reads as words. */
const HAS_CLITIC = /\p{L}['’](?!(?<=n.)t\b)\p{L}|\bain['’]t/iu;
/** Markup may reach across spaces, and only what follows tells "No." the answer from "No." the number. */
const NEEDS_CONTEXT = /<\/?\w|&#?\w+;|[*_~`](?<![\w*\\].)\S|\bno\. /i;

export const readDocument = (prose: string) => new Document(prose, DEFAULT_READING);

/** The tokens that a document would have. Reading each text as one would double a build's time. */
function readStretch(stretch: string): Token[] {
  const last = BEFORE_FULL_STOP.exec(stretch)?.[0];
  if ((last ? !isAbbreviation(last) : IS_PLAIN.test(stretch)) && !MAY_BE_TWO.test(stretch)) {
    return tokensOf({ text: stretch, tokens: scan(stretch), words: [], markup: [] });
  }
  // With a word after it, an abbreviation keeps its full stop.
  const text = `${stretch} of`;
  const reading = HAS_CLITIC.test(stretch)
    ? readDocument(text)
    : { text, tokens: tokenize(text, { phrases: false }), words: [], markup: [] };
  return tokensOf(reading).filter(({ end }) => end <= stretch.length);
}

const stretches = lazy(() => byStretches(readStretch));
const readProse = (prose: string) => (NEEDS_CONTEXT.test(prose) ? tokensOf(readDocument(prose)) : stretches()(prose));

export interface English extends Sentence {
  /** Read on first use. */
  document(): Document;
}

export function readEnglish(text: string, analyze: (plain: string) => Document): English {
  const sentence = readSource(text);
  return Object.assign(sentence, { document: lazy(() => analyze(sentence.plain)) });
}

/** As `readEnglish`, for the many texts whose documents are not worth keeping. */
export const readSource = (text: string): Sentence => readSentence(text, sourceAccelerator(text), readProse);

export const wordAt = ({ document }: English, { start }: Token): Word | undefined =>
  document().words.find((word) => word.start <= start && start < word.end);

export const isTaggedVerb = (english: English, token: Token) => wordAt(english, token)?.category === Category.Verb;

const NEGATORS = wordSet("not no never none nothing nobody neither nor without");

export const isNegator = ({ form }: Token) => NEGATORS.has(form);

const DETERMINERS = wordSet(
  "the a an this that these those all each every any some no other another same my your our his her its their me you us him them it",
);

/** The index of the last token of a preposition's object, if it has one: "in" has none in "log in". */
export function objectEnd({ tokens }: Sentence, preposition: number): number | undefined {
  const isPart = (token?: Token) =>
    token !== undefined &&
    token.kind !== "punctuation" &&
    (token.isContent || token.kind !== "word" || DETERMINERS.has(token.form));
  let end = preposition;
  while (isPart(tokens[end + 1]) || (end > preposition && tokens[end + 1]?.text === "-" && isPart(tokens[end + 2])))
    end++;
  return end > preposition ? end : undefined;
}

const valueCues = lazy(() => memoize(20_000, isValueCue));

/** The whole number that a token is part of, where words spell it: "twelve", "two hundred", "5 lakh". */
export function spelledNumber(english: English, token: Token) {
  const figure = token.isContent && valueCues()(token.form) ? wordAt(english, token)?.value?.figure : undefined;
  if (!figure || token.start < figure.start || token.end > figure.end || !Number.isSafeInteger(figure.value))
    return undefined;
  // "One" and "second" are ordinary words as often as numbers.
  return /^(?:one|once|twice|thrice|half|.*(?:st|ond|rd|th))$/i.test(figure.text) ? undefined : figure;
}
