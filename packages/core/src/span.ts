/** A piece of the caller's text. Offsets are UTF-16 and `end` is exclusive, so `source.slice(start, end) === text`. */
export interface Span {
  text: string;
  start: number;
  end: number;
}

export function spanOf(source: string, start: number, end: number): Span {
  return { text: source.slice(start, end), start, end };
}

/** A Universal Dependencies part-of-speech tag. */
export type PartOfSpeech =
  | "ADJ"
  | "ADP"
  | "ADV"
  | "AUX"
  | "CCONJ"
  | "DET"
  | "INTJ"
  | "NOUN"
  | "NUM"
  | "PART"
  | "PRON"
  | "PROPN"
  | "PUNCT"
  | "SCONJ"
  | "SYM"
  | "VERB"
  | "X";
