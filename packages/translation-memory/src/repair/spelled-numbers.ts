import { type English, spelledNumber } from "../text/english.js";
import { literalToken, overlaps, type Sentence, totalWeight } from "../text/sentence.js";

/**
 * The query with each number in words as one token of digits, where the source has digits to give it a place. A word
 * that the source has too stays a word: the "lakh" of "5 lakh" is translated already if the source says "2 lakh".
 */
export function withDigits(query: English, source: Sentence): English {
  let { tokens } = query;
  for (const token of query.tokens) {
    const figure = spelledNumber(query, token);
    if (!figure || figure.end !== token.end) continue;
    const isShared = source.tokens.some(({ form }) => form === token.form);
    const hasDigits = source.tokens.some(({ kind }) => kind === "number");
    const isOneWord = figure.start === token.start;
    if (
      isOneWord ? isShared || !hasDigits : source.plain.includes(figure.text) || (isShared && /^\d/.test(figure.text))
    )
      continue;
    const locale = /lakh|crore/i.test(figure.text) ? "en-IN" : "en";
    const digits = literalToken("number", figure.value.toLocaleString(locale), figure.start);
    digits.end = figure.end;
    tokens = tokens.flatMap((each) => (each === token ? digits : overlaps(each, figure) ? [] : each));
  }
  return tokens === query.tokens ? query : { ...query, tokens, weight: totalWeight(tokens) };
}
