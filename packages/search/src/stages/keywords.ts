import type { Document, Word } from "@samesense/document";
import { addTermsOf } from "./terms.js";

function termsOfWord(word: Word): string[] {
  const terms = new Set<string>();
  if (!word.isStopWord && !word.ignoredAs) addTermsOf(word, terms);
  return [...terms];
}

/** Sees what an alignment leaves out: a repeated word, "acme" in "help@acme.com", "kubernets" for "Kubernetes". */
export function keywordsIn(passage: Document, query: Document): Word[] {
  const wanted = new Set(query.words.filter(({ isFrame }) => !isFrame).flatMap(termsOfWord));
  return passage.words.filter((word) => termsOfWord(word).some((term) => wanted.has(term)));
}
