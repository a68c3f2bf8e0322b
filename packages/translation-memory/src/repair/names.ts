import { lazy, memoize } from "@samesense/core";
import { isKnownName, nameGender } from "@samesense/ner";
import type { Lexicon } from "../lexicon/lexicon.js";
import { isEnglishWord } from "../text/accelerator.js";
import { isCapitalized } from "../text/case.js";
import { type English, readDocument } from "../text/english.js";
import { overlaps, type Sentence, type Token } from "../text/sentence.js";
import { MIN_LIKENESS, soundLikeness } from "../text/sound.js";
import type { Step } from "./diff.js";

const FREQUENT = 4;

/** What a word is likely to be, wherever it stands. Only of a word that may be `either` must its text be read. */
const kinds = lazy(() =>
  memoize(20_000, (word) => {
    if (isKnownName(word)) return "name";
    return isEnglishWord(word) && !nameGender(word) ? "ordinary" : "either";
  }),
);

/** A label may give every word a capital, and any text its first. */
function mayOweCapitalToPlace(token: Token, { tokens }: Sentence, lexicon: Lexicon): boolean {
  const isTitleCase = tokens.every(({ isContent, text }) => !isContent || isCapitalized(text));
  return isTitleCase || (token === tokens[0] && !mayStandForName(token, lexicon));
}

/** Finding names in a text is slow, so it is not done for words that the memory knows as ordinary. */
function isName(
  token: Token | undefined,
  sentence: Sentence,
  document: English["document"],
  lexicon: Lexicon,
): boolean {
  if (token?.kind !== "word" || !token.isContent || !isCapitalized(token.text)) return false;
  const entry = lexicon.entry(token);
  // "Returns" may be seen only at the start of a text.
  if (entry?.isCommonWord || (token.start === 0 && token.form !== token.key && (entry?.count ?? 0) >= FREQUENT))
    return false;
  const kind = kinds()(token.text);
  if (kind === "name") return true;
  if (kind === "ordinary" && (entry?.count ?? 0) > 1 && mayOweCapitalToPlace(token, sentence, lexicon)) return false;
  return document().names.some((name) => overlaps(name, token));
}

/** "Rose" is a name where it stands for one, unless the memory translates it. */
function mayStandForName(token: Token | undefined, lexicon: Lexicon): boolean {
  if (!token || !isCapitalized(token.text)) return false;
  if (!token.isContent) return token.start > 0 && (token.form === "will" || token.form === "may");
  const words = lexicon.phrase([token])?.text.toLowerCase().split(" ");
  return words?.some((word) => soundLikeness(token.form, word) >= MIN_LIKENESS) ?? true;
}

/** The names among the words that differ. */
export function namesOf(steps: readonly Step[], query: English, source: Sentence, lexicon: Lexicon): Token[] {
  const names: Token[] = [];
  const sourceDocument = lazy(() => readDocument(source.plain));
  for (const step of steps) {
    const next = query.tokens[step.query];
    const old = source.tokens[step.source];
    if (next?.form === old?.form) continue;
    const isNew = isName(next, query, query.document, lexicon);
    const wasOld = isName(old, source, sourceDocument, lexicon);
    if (isNew || (wasOld && mayStandForName(next, lexicon))) names.push(next);
    if (wasOld || (isNew && mayStandForName(old, lexicon))) names.push(old);
  }
  return names;
}
