import { isStopWord, lazy, memoize, scan } from "@samesense/core";
import { DEFAULT_READING, Document, type Word, wordSet } from "@samesense/document";
import { isValueCue, lemmatize, matchKey } from "@samesense/normalizer";
import { tokenize } from "@samesense/tokenizer";
import { wordKey } from "../digest.js";
import { sourceAccelerator } from "./accelerator.js";
import { kindOfLexeme, literalToken, readSentence, type Sentence, type Token, tokenOf } from "./sentence.js";

/** Labels are too short to tag well, so the key of a form is the same wherever it stands. */
const forms = lazy(() =>
  memoize(50_000, (word) => {
    const form = matchKey(word);
    const isContent = !isStopWord(form);
    const weight = isContent ? 0.6 + Math.min(word.length, 12) / 15 : 0.55;
    const key = isContent ? matchKey(lemmatize(form)) : form;
    return { form, key, storeKey: wordKey(key), isContent, weight };
  }),
);

const wordToken = (text: string, start: number, standsFor: string) => tokenOf("word", text, start, forms()(standsFor));

const NEGATIVE_HALVES = new Map(Object.entries({ "n't": "not", "n’t": "not", ca: "can", wo: "will", sha: "shall" }));

const unclipped = (half: string, start: number, words: Document["words"]) =>
  NEGATIVE_HALVES.get(half.toLowerCase()) ?? words.find((word) => word.start === start)?.key ?? half;

/** The document's tokens, with the halves of a contraction read as whole words and a date as its numbers. */
function tokensOf({
  text: prose,
  tokens: read,
  words,
  markup,
}: Pick<Document, "text" | "tokens" | "words" | "markup">): Token[] {
  const tokens: Token[] = [];
  for (let index = 0; index < read.length; index++) {
    const { text, start, end, kind: lexemeKind } = read[index];
    const kind = kindOfLexeme(lexemeKind, text);
    if (kind === "word") {
      const touchesWord = read[index + 1]?.start === end && /^n['’]t$/i.test(read[index + 1].text);
      const isClipped = /^(?:n?['’])/i.test(text) || (touchesWord && /^(?:ca|wo|sha)$/i.test(text));
      tokens.push(wordToken(text, start, isClipped ? unclipped(text, start, words) : text));
    } else if (kind === "number" && /[-+/]/.test(text)) {
      for (const part of scan(text)) {
        const piece = text.slice(part.start, part.end);
        tokens.push(literalToken(kindOfLexeme(part.kind, piece), piece, start + part.start));
      }
    } else tokens.push(literalToken(kind, prose.slice(start, end), start));
  }
  if (markup.length === 0) return tokens;
  const marks = markup.filter((mark) => !tokens.some(({ start, end }) => start < mark.end && mark.start < end));
  return tokens
    .concat(marks.map(({ text, start }) => literalToken("punctuation", text, start)))
    .sort((a, b) => a.start - b.start);
}

/** Has no mark at which the tokenizer would join or split, and no markup. */
const ONLY_WORDS = /^(?:[A-Za-z ,()"“”‘]|[:;?!'’](?![^ ,)])|(?<![^ (])'|(?<![^ ])\d+(?![^ ]))*$/;
/** What may be markup, or a contraction such as "it's", whose halves only the document reads. */
const NEEDS_WORDS = /<|&#?\w+;|(?<![\w*\\])[*_~`]|\p{L}['’](?!(?<=n.)t\b)\p{L}|\bain['’]t/iu;
/** "Cannot" and "dont" are two words even so. Only words with such an ending are asked about. */
const MAY_BE_TWO = /(?:not|[aos]nt|dnt|rent|vent|nna|tta|mme)\b/i;
const isOneWord = lazy(() => memoize(5000, (word) => tokenize(word, { phrases: false }).length === 1));

/** The same tokens as the document's, for a text that needs no whole document to tell them. Those would double a build's time. */
function plainTokens(prose: string): Token[] | undefined {
  if (!ONLY_WORDS.test(prose)) {
    if (NEEDS_WORDS.test(prose) || MAY_BE_TWO.test(prose)) return undefined;
    return tokensOf({ text: prose, tokens: tokenize(prose, { phrases: false }), words: [], markup: [] });
  }
  const maySplit = MAY_BE_TWO.test(prose);
  const tokens: Token[] = [];
  for (const { kind, start, end } of scan(prose)) {
    const text = prose.slice(start, end);
    if (kind === "word" && maySplit && MAY_BE_TWO.test(text) && !isOneWord()(text)) return undefined;
    tokens.push(kind === "word" ? wordToken(text, start, text) : literalToken(kindOfLexeme(kind, text), text, start));
  }
  return tokens;
}

const read = (prose: string) => new Document(prose, DEFAULT_READING);

export interface English extends Sentence {
  /** Read on first use. It has blanks where the text has placeholders. */
  document(): Document;
}

export function readEnglish(text: string): English {
  let document!: () => Document;
  const sentence = readSentence(text, sourceAccelerator(text), (prose) => {
    document = lazy(() => read(prose));
    return plainTokens(prose) ?? tokensOf(document());
  });
  return { ...sentence, document };
}

/** As `readEnglish`, for the many texts whose documents are not worth keeping. */
export const readSource = (text: string): Sentence =>
  readSentence(text, sourceAccelerator(text), (prose) => plainTokens(prose) ?? tokensOf(read(prose)));

export const wordAt = ({ document }: English, { start }: Token): Word | undefined =>
  document().words.find((word) => word.start <= start && start < word.end);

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
