import { readText } from "./files.js";

export interface TreebankWord {
  form: string;
  lemma: string;
  pos: string;
  start: number;
  end: number;
}

export interface TreebankSentence {
  text: string;
  /** "don't" is two words, each with its own span of `text`. */
  words: TreebankWord[];
  startsParagraph: boolean;
}

function sentenceOf(block: string): TreebankSentence {
  const text = /^# text = (.*)$/m.exec(block)?.[1] ?? "";
  const words: TreebankWord[] = [];
  let end = 0;
  // Ranges ("3-4") and empty nodes ("8.1") are not words.
  for (const [, form, lemma, pos] of block.matchAll(/^\d+\t([^\t]+)\t([^\t]+)\t([^\t]+)\t/gm)) {
    const start = Math.max(end, text.indexOf(form, end));
    end = start + form.length;
    words.push({ form, lemma, pos, start, end });
  }
  return { text, words, startsParagraph: /^# new(?:par|doc)\b/m.test(block) };
}

/** The sentences of a CoNLL-U file, such as "ud/ewt-dev.conllu.gz". */
export const readTreebank = (name: string): TreebankSentence[] =>
  readText(name)
    .split("\n\n")
    .map(sentenceOf)
    .filter(({ words }) => words.length > 0);

/** Sentences grouped by paragraph. */
export function paragraphsOf(sentences: readonly TreebankSentence[]): TreebankSentence[][] {
  const paragraphs: TreebankSentence[][] = [];
  for (const sentence of sentences) {
    if (sentence.startsParagraph || paragraphs.length === 0) paragraphs.push([]);
    paragraphs[paragraphs.length - 1].push(sentence);
  }
  return paragraphs;
}
