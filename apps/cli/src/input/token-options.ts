import type { Token } from "@samesense/tokenizer";
import type { Command } from "commander";
import { commaSeparated } from "./flags.js";

export interface TokenFlags {
  phrases?: string[] | false;
  stopWords?: string[];
  content?: boolean;
}

export const addTokenOptions = (command: Command) =>
  command
    .option("--phrases <terms>", "your own terms of several words (comma-separated)", commaSeparated)
    .option("--no-phrases", "single words only")
    .option("--stop-words <words>", "your own list of stop words (comma-separated)", commaSeparated)
    .option("--content", "leave out stop words and punctuation");

/** `keep` is a step of its own, since lemmas depend on the words that it drops. */
export async function tokenizerFor({ phrases, stopWords, content }: TokenFlags) {
  const { contentWords, tokenize } = await import("@samesense/tokenizer");
  const options = { phrases, stopWords };
  return {
    tokenize: (text: string) => tokenize(text, options),
    keep: <Each extends Token>(tokens: Each[]): Each[] => (content ? contentWords(tokens) : tokens),
  };
}
