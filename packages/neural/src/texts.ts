import type { Document, Word } from "@samesense/document";

/** What is read of a passage of `@samesense/similarity`. */
interface Passage {
  document: Document;
  words: readonly Word[];
  parts?: readonly Passage[];
}

const PAUSE_MARKS = { "": " ", hyphen: "-", comma: ", ", stop: "; " };

/** What stands between two words, unless it is more than punctuation: a tag, or a part of the frame. */
const marksIn = (gap: string, otherwise: string) =>
  /[\p{L}\p{N}]/u.test(gap) ? otherwise : gap.replace(/[*_`~]/g, "");

/** Some words of one sentence, in order, as a reader would take them in. */
function textOfWords({ text, sentences }: Document, words: readonly Word[]): string {
  const { body, start, end, ending } = sentences[words[0].sentence];
  let result = "";
  let at = words[0] === body[0] ? start : words[0].start;
  for (const word of words) {
    result +=
      marksIn(text.slice(at, word.start), result && PAUSE_MARKS[word.pause]) + (word.ignoredAs ?? word.spelling);
    at = word.end;
  }
  return words.at(-1) === body.at(-1) ? result + marksIn(text.slice(at, end), ending) : result;
}

const joined = (texts: readonly string[]) => texts.join(" ").replace(/\s+/g, " ").trim();

/** What the transformer is shown of a passage: no frame, no markup, and only the kind of a word that is ignored. */
export const textOfPassage = (passage: Passage): string =>
  joined((passage.parts ?? [passage]).map(({ document, words }) => textOfWords(document, words)));

export function textOfDocument(document: Document): string {
  const stated = document.sentences.filter(({ body }) => body.length > 0);
  return joined(stated.length > 0 ? stated.map(({ body }) => textOfWords(document, body)) : [document.text]);
}
