import { describeValue, type LexemeKind, type PartOfSpeech, SamesenseError, type Span } from "@samesense/core";

export interface Token extends Span {
  pos: PartOfSpeech;
  isStopWord: boolean;
  /** What the characters are. A number in words is a "word" whose `pos` is NUM. */
  kind: LexemeKind;
}

/** Drops stop words, punctuation and markup tags. */
export function contentWords<Each extends Token>(tokens: readonly Each[]): Each[] {
  if (!Array.isArray(tokens) || !tokens.every((token) => typeof token?.pos === "string")) {
    throw new SamesenseError("INVALID_INPUT", `tokens must be a result of tokenize, but is ${describeValue(tokens)}.`);
  }
  return tokens.filter(
    ({ isStopWord, kind, pos }) => !isStopWord && pos !== "PUNCT" && kind !== "punctuation" && kind !== "tag",
  );
}
