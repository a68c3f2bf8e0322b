import { describeValue, SamesenseError } from "@samesense/core";

export type WordClass = "noun" | "verb" | "adjective" | "adverb";

/** In the order of the compiled files, which is also the order of synset ids. */
export const WORD_CLASSES: readonly WordClass[] = ["noun", "verb", "adjective", "adverb"];

/** The WordNet class of a Universal Dependencies tag, or `undefined` for a tag that WordNet does not cover. */
export function wordClassOf(tag: string | undefined): WordClass | undefined {
  switch (tag) {
    case "NOUN":
    case "PROPN":
      return "noun";
    case "VERB":
    case "AUX":
      return "verb";
    case "ADJ":
      return "adjective";
    case "ADV":
      return "adverb";
    default:
      return undefined;
  }
}

/** The position of `choice` in `choices`, or `INVALID_INPUT`. */
export function codeOf<Choice>(choices: readonly Choice[], choice: Choice): number {
  const code = choices.indexOf(choice);
  if (code >= 0) return code;
  throw new SamesenseError("INVALID_INPUT", `Expected one of ${choices.join(", ")}, but got ${describeValue(choice)}.`);
}

export const classCode = (wordClass: WordClass) => codeOf(WORD_CLASSES, wordClass);
