import type { PartOfSpeech } from "@samesense/core";
import { baseForms } from "@samesense/wordnet";
import { numberEnd } from "./numbers.js";
import type { Sentence } from "./sentences.js";
import { type Match, matchPhrasalVerb, matchTerm } from "./terms.js";
import type { Token } from "./token.js";
import { matchUserPhrase, type PhraseTree } from "./user-lists.js";

const isHyphen = (text: string) => text === "-" || text === "\u2010" || text === "\u2011";
const isPart = ({ kind }: Token) => kind === "word" || kind === "number";

function compoundTag(tokens: readonly Token[], first: number, end: number): PartOfSpeech {
  const parts = tokens.slice(first, end);
  const last = tokens[end - 1].pos;
  if (last === "PROPN" || (last === "NUM" && tokens[first].pos === "PROPN")) return "PROPN";
  const compound = parts.map(({ text }) => text).join("");
  const isListedAs = (wordClass: "noun" | "verb" | "adjective") => baseForms(compound, wordClass).length > 0;
  const modifiesNoun = /^(?:NOUN|PROPN|ADJ)$/.test(tokens[end]?.pos ?? "");
  if (isListedAs("adjective") && (modifiesNoun || !isListedAs("noun"))) return "ADJ";
  if (last === "VERB" && !modifiesNoun && isListedAs("verb")) return "VERB";
  if (last === "NOUN" || last === "X" || isListedAs("noun")) return "NOUN";
  if (last === "VERB") return /(?:ed|en|ing)$/.test(compound) || modifiesNoun ? "ADJ" : "VERB";
  return last === "ADJ" || last === "ADV" ? last : "NOUN";
}

/** Words joined by hyphens. Numbers alone are a range. */
function matchCompound({ tokens }: Sentence, first: number, limit: number): Match | undefined {
  let end = first + 1;
  let hasWord = tokens[first].kind === "word";
  while (end + 1 < limit && isHyphen(tokens[end].text) && isPart(tokens[end + 1])) {
    if (tokens[end + 1].start !== tokens[end - 1].end + 1) break;
    hasWord ||= tokens[end + 1].kind === "word";
    end += 2;
  }
  return end > first + 1 && hasWord ? { end, pos: compoundTag(tokens, first, end) } : undefined;
}

const longer = (a: Match | undefined, b: Match | undefined) => (b && b.end > (a?.end ?? 0) ? b : a);

function matchPhrase(sentence: Sentence, first: number, limit: number): Match | undefined {
  if (first + 1 >= limit || !isPart(sentence.tokens[first])) return undefined;
  const end = numberEnd(sentence, first, limit);
  const isOrdinal = end > first && /(?:st|second|rd|th)$/.test(sentence.words[end - 1].folded);
  const number: Match | undefined = end > first ? { end, pos: isOrdinal ? "ADJ" : "NUM" } : undefined;
  const compound = longer(number, matchCompound(sentence, first, limit));
  return longer(compound, matchTerm(sentence, first, limit)) ?? matchPhrasalVerb(sentence, first);
}

/** Appends the sentence's tokens to `output`, each phrase as one. The user's phrases come before all others. */
export function joinPhrases(
  text: string,
  sentence: Sentence,
  userPhrases: PhraseTree | undefined,
  output: Token[],
): void {
  const { tokens } = sentence;
  let limit = userPhrases ? -1 : tokens.length;
  let userMatch: Match | undefined;
  for (let index = 0; index < tokens.length; ) {
    if (userPhrases && limit < index) {
      for (limit = index; limit < tokens.length; limit++) {
        userMatch = matchUserPhrase(sentence, limit, userPhrases);
        if (userMatch) break;
      }
    }
    const match = index === limit ? userMatch : matchPhrase(sentence, index, limit);
    if (!match) {
      output.push(tokens[index++]);
      continue;
    }
    const { start, kind } = tokens[index];
    const { end } = tokens[match.end - 1];
    const joinedKind = match.pos === "NUM" ? kind : "word";
    output.push({ text: text.slice(start, end), start, end, pos: match.pos, isStopWord: false, kind: joinedKind });
    index = match.end;
  }
}
