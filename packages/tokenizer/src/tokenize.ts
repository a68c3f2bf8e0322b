import { assertOptions, assertText, rule } from "@samesense/core";
import { fold } from "./clitics.js";
import { joinPhrases } from "./phrases.js";
import { forEachSentence, type Sentence } from "./sentences.js";
import { tagSentence } from "./tagger.js";
import type { Token } from "./token.js";
import { phraseTree, stopWordSet } from "./user-lists.js";

export interface TokenizeOptions {
  /**
   * `true` (the default) makes one token of each WordNet term, hyphenated compound and number in several words. A list
   * adds your own terms to those. `false` gives single words, split as UD English splits them.
   */
  phrases?: boolean | readonly string[];
  /** Replaces `STOP_WORDS`. Case does not matter. */
  stopWords?: readonly string[];
  /** Your own abbreviations, after which no sentence ends. */
  abbreviations?: readonly string[];
}

const RULES = {
  phrases: rule.either(rule.boolean, rule.listOf(rule.string)),
  stopWords: rule.listOf(rule.string),
  abbreviations: rule.listOf(rule.string),
};

/** A contraction in the list covers its pieces, and a word covers its clipped form: the "ca" of "can't". */
function flagListed(sentence: Sentence, tokens: readonly Token[], stopWords: ReadonlySet<string>): void {
  for (const token of tokens) token.isStopWord = stopWords.has(fold(token.text).normalize());
  sentence.words.forEach(({ standsFor, whole }, index) => {
    if (whole !== "" && (stopWords.has(standsFor) || stopWords.has(whole))) sentence.tokens[index].isStopWord = true;
  });
}

/** As `tokenize`, with the tokens of each sentence in a list of their own. */
export function tokenizeSentences(text: string, options?: TokenizeOptions): Token[][] {
  assertText(text);
  assertOptions(options, RULES);
  const phrases = options?.phrases ?? true;
  const userPhrases = typeof phrases === "boolean" || phrases.length === 0 ? undefined : phraseTree(phrases);
  const stopWords = options?.stopWords && stopWordSet(options.stopWords);
  const sentences: Token[][] = [];
  forEachSentence(text, options?.abbreviations, (sentence) => {
    if (sentence.tokens.length === 0) return;
    tagSentence(sentence);
    const tokens = phrases ? joinPhrases(text, sentence, userPhrases) : sentence.tokens;
    if (stopWords) flagListed(sentence, tokens, stopWords);
    sentences.push(tokens);
  });
  return sentences;
}

/** What the tokens of one spelling share. An address, placeholder, tag or emoji has a stand-in, with another `text`. */
export interface Spelling {
  readonly text: string;
  /** For `@samesense/document` to keep what it knows of the spelling, which spares it a look-up for each token. */
  memo: unknown;
}

/** `words[i]` is the spelling of `tokens[i]`. */
export interface TaggedSentence {
  tokens: Token[];
  words: readonly Spelling[];
}

/** As `tokenizeSentences` with `phrases: false`, with each token's spelling. */
export function tagSentences(text: string, abbreviations?: readonly string[]): TaggedSentence[] {
  const sentences: Sentence[] = [];
  forEachSentence(text, abbreviations, (sentence) => {
    if (sentence.tokens.length === 0) return;
    tagSentence(sentence);
    sentences.push(sentence);
  });
  return sentences;
}

/** Tokens that cover all of the text but its white space, in order, each with its Universal Dependencies tag. */
export function tokenize(text: string, options?: TokenizeOptions): Token[] {
  const sentences = tokenizeSentences(text, options);
  const tokens = sentences[0] ?? [];
  for (let i = 1; i < sentences.length; i++) for (const token of sentences[i]) tokens.push(token);
  return tokens;
}
