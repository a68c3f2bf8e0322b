import type { PartOfSpeech } from "@samesense/core";
import { baseForms } from "@samesense/wordnet/words";
import { lexiconFile } from "./load.js";
import { numberEnd } from "./numbers.js";
import type { Sentence } from "./sentences.js";
import { type Match, matchPhrasalVerb, matchTerm, termLimit } from "./terms.js";
import type { Token } from "./token.js";
import { HYPHEN, NUMBER_WORD, PARTICLE, WEAK_PARTICLE } from "./traits.js";
import { matchUserPhrase, type PhraseTree } from "./user-lists.js";

const isPart = ({ kind }: Token) => kind === "word" || kind === "number";

function compoundTag(tokens: readonly Token[], first: number, end: number): PartOfSpeech {
  const last = tokens[end - 1].pos;
  if (last === "PROPN" || (last === "NUM" && tokens[first].pos === "PROPN")) return "PROPN";
  let compound = "";
  for (let index = first; index < end; index++) compound += tokens[index].text;
  const isListedAs = (wordClass: "noun" | "verb" | "adjective") => baseForms(compound, wordClass).length > 0;
  const modifiesNoun = /^(?:NOUN|PROPN|ADJ)$/.test(tokens[end]?.pos ?? "");
  if (isListedAs("adjective") && (modifiesNoun || !isListedAs("noun"))) return "ADJ";
  if (last === "VERB" && !modifiesNoun && isListedAs("verb")) return "VERB";
  if (last === "NOUN" || last === "X" || isListedAs("noun")) return "NOUN";
  if (last === "VERB") return /(?:ed|en|ing)$/.test(compound) || modifiesNoun ? "ADJ" : "VERB";
  return last === "ADJ" || last === "ADV" ? last : "NOUN";
}

/** Words joined by hyphens. Numbers alone are a range. */
function matchCompound({ tokens, words }: Sentence, first: number, limit: number): Match | undefined {
  let end = first + 1;
  let hasWord = tokens[first].kind === "word";
  while (end + 1 < limit && words[end].traits & HYPHEN && isPart(tokens[end + 1])) {
    if (tokens[end + 1].start !== tokens[end - 1].end + 1) break;
    hasWord ||= tokens[end + 1].kind === "word";
    end += 2;
  }
  return end > first + 1 && hasWord ? { end, pos: compoundTag(tokens, first, end) } : undefined;
}

const longer = (a: Match | undefined, b: Match | undefined) => (b && b.end > (a?.end ?? 0) ? b : a);

function matchNumber(sentence: Sentence, first: number, limit: number): Match | undefined {
  const end = numberEnd(sentence, first, limit);
  const isOrdinal = end > first && /(?:st|second|rd|th)$/.test(sentence.words[end - 1].folded);
  return end > first ? { end, pos: isOrdinal ? "ADJ" : "NUM" } : undefined;
}

function matchPhrase(sentence: Sentence, first: number, termEnd: number, limit: number): Match | undefined {
  if (!isPart(sentence.tokens[first])) return undefined;
  const { traits } = sentence.words[first + 1];
  const mayOpenNumber =
    sentence.words[first].traits & NUMBER_WORD ||
    (sentence.tokens[first].kind === "number" && traits & (NUMBER_WORD | HYPHEN));
  let match = mayOpenNumber ? matchNumber(sentence, first, limit) : undefined;
  if (traits & HYPHEN) match = longer(match, matchCompound(sentence, first, limit));
  if (termEnd > 0) match = longer(match, matchTerm(sentence, first, termEnd));
  return match ?? (traits & (PARTICLE | WEAK_PARTICLE) ? matchPhrasalVerb(sentence, first) : undefined);
}

/** Every phrase but a term has one of these as its second token, or else opens with a number word. */
const SECOND_TRAITS = NUMBER_WORD | HYPHEN | PARTICLE | WEAK_PARTICLE;

/** The sentence's tokens with each phrase as one. The user's phrases come before all others. */
export function joinPhrases(text: string, sentence: Sentence, userPhrases: PhraseTree | undefined): Token[] {
  const { tokens, words } = sentence;
  const { terms } = lexiconFile.get();
  let output: Token[] | undefined;
  let limit = userPhrases ? -1 : tokens.length;
  let userMatch: Match | undefined;
  for (let index = 0; index < tokens.length; ) {
    if (userPhrases && limit < index) {
      for (limit = index; limit < tokens.length; limit++) {
        userMatch = matchUserPhrase(sentence, limit, userPhrases);
        if (userMatch) break;
      }
    }
    let match = index === limit ? userMatch : undefined;
    if (index + 1 < limit) {
      const termEnd = tokens[index].isStopWord ? 0 : termLimit(terms, sentence, index, limit);
      if (termEnd > 0 || words[index + 1].traits & SECOND_TRAITS || words[index].traits & NUMBER_WORD) {
        match = matchPhrase(sentence, index, termEnd, limit);
      }
    }
    if (!match) {
      output?.push(tokens[index]);
      index++;
      continue;
    }
    output ??= tokens.slice(0, index);
    const { start, kind } = tokens[index];
    const { end } = tokens[match.end - 1];
    const joinedKind = match.pos === "NUM" ? kind : "word";
    output.push({ text: text.slice(start, end), start, end, pos: match.pos, isStopWord: false, kind: joinedKind });
    index = match.end;
  }
  return output ?? tokens;
}
