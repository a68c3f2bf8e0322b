import { EXAMPLE_LIMIT } from "./lookup.js";
import { negatorIn, wordsLacking } from "./meaning.js";
import { isCapitalized } from "./text/case.js";
import { overlaps, type Sentence, type Token } from "./text/sentence.js";
import type { Query, Tools } from "./tools.js";

const MAX_REWORDED = 3;

/** Whether a source may say the same as the query: each word of either is in the other, as itself, a synonym or a name. */
export function mayParaphrase(query: Query, source: Sentence, { lexicon }: Tools): boolean {
  const { sentence } = query;
  const lacking = wordsLacking(sentence, source).filter(({ isContent }) => isContent);
  let extra = wordsLacking(source, sentence).filter(({ isContent }) => isContent);
  // "Unable" and "failed" stand for "could not".
  const spare = Number(!negatorIn(source)) - Number(!negatorIn(sentence));
  const mayLack = Math.max(0, -spare);
  if (Math.max(lacking.length, extra.length) > MAX_REWORDED || Math.abs(lacking.length - extra.length) > 1)
    return false;
  if (extra.length === 0 && lacking.length > mayLack) return false;
  const others = extra;
  let unmatched = 0;
  let maySpare = spare > 0;
  for (const token of lacking) {
    const close = query.relatedTo(token).filter(({ isOpposite }) => !isOpposite || spare !== 0);
    const mayBeName = isCapitalized(token.text) && lexicon.examples(token.storeKey).count < EXAMPLE_LIMIT;
    const standsFor = (other: Token) =>
      close.some(({ parts }) => parts.includes(other.key) || parts.includes(other.form)) ||
      (mayBeName && isCapitalized(other.text) && sentence.document().names.some((name) => overlaps(name, token)));
    if (!others.some(standsFor) && ++unmatched > mayLack) return false;
    // "Incorrect" has taken up the "not" already.
    if (close.some(({ parts, isOpposite }) => isOpposite && extra.some(({ key }) => parts.includes(key))))
      maySpare = false;
    extra = extra.filter((other) => !standsFor(other));
  }
  return extra.length <= Number(maySpare);
}
