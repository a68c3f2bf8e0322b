import { isStopWord, lazy } from "@samesense/core";

/** Besides function words, these are far more often the first word of a sentence than part of a name. */
const OPENERS = `please thanks thank yes yeah ok okay oh well sorry hello hi dear let maybe perhaps today tomorrow
  yesterday tonight later meanwhile instead otherwise finally unfortunately sometimes often usually recently currently
  actually first next last one two three people according see take make get give go come try use call ask tell send
  keep put bring look find click select choose enter press add remove open close save run install start stop check read
  write follow note remember contact visit wait turn set help`;
const openers = lazy(() => new Set(OPENERS.split(/\s+/)));

const FIRST_WORD = /^["'“‘([]*(\p{Lu}[\p{L}'’]*)(?![\p{L}'’]|-|(?<!\p{L}\p{L})\.)/u;

export const startsWithCapital = (text: string) => /^["'“‘([¿¡*_]*\p{Lu}/u.test(text);
export const startsWithLowerCase = (text: string) => /^["'“‘([]*(?!https?:|www\.)\p{Ll}(?!\p{Lu})/u.test(text);

/** Whether the text starts with a word that has its capital only because a sentence starts there. */
export function startsWithOpener(text: string): boolean {
  const word = FIRST_WORD.exec(text)?.[1].toLowerCase();
  if (word === undefined) return false;
  if (word === "will" || word === "may") return /^\S+ (?:I|you|he|she|it|we|they|the|this|that)\b/.test(text);
  if (word === "us") return false;
  return isStopWord(word) || (openers().has(word) && !/^\S+ \p{Lu}\p{Ll}/u.test(text));
}

const BINDING_WORD =
  /(?:^|\s)(?:an?|the|of|to|in|on|at|by|for|from|with|into|as|than|and|or|but|that|which|is|are|was|were|my|your|his|its|our|their|called|named|&)$/;

/** Whether the text ends in a word that needs a next one. */
export const endsUnfinished = (text: string) => BINDING_WORD.test(text.slice(-8));

export const wordCount = (text: string) => text.match(/\S+/g)?.length ?? 0;

/** The letters, digits and inner full stops that the text ends in. */
export function lastWord(text: string): string {
  let start = text.length;
  for (; start > 0; start--) {
    const unit = text.charCodeAt(start - 1);
    const isLetter = (unit | 0x20) >= 0x61 && (unit | 0x20) <= 0x7a;
    if (isLetter) continue;
    if (unit === 0x20 || !/[\p{L}\p{M}\d°.'’/&]/u.test(text[start - 1])) break;
  }
  const word = text.slice(start);
  return /^[.'’/&]|\.\./.test(word) ? word.replace(/^.*\.\.|^[.'’/&]+/, "") : word;
}
