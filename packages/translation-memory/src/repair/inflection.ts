import type { Phrase } from "../lexicon/phrases.js";
import { isCapitalized } from "../text/case.js";
import type { Range, Token } from "../text/sentence.js";
import { stemOf } from "../text/stem.js";
import type { RenderedChunk } from "./chunks.js";
import { conjugated, type Fit, lastWord } from "./conjugation.js";
import type { RepairContext } from "./context.js";

const MAX_ENDING = 4;

function sharedStart(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** "रोकें" is to "रोकने" as "पढ़ें" is to "पढ़ने": the new word gets the ending that the old one has in this place. */
function byAnalogy(text: string, usual: Phrase | undefined, written: string): string | undefined {
  const [base, inPlace] = [lastWord(usual?.text ?? "").toLowerCase(), lastWord(written).toLowerCase()];
  const shared = sharedStart(base, inPlace);
  const [dropped, added] = [base.slice(shared), inPlace.slice(shared)];
  const isEnding =
    shared >= 2 &&
    (dropped !== "" || (!isCapitalized(written) && !isCapitalized(text))) &&
    Math.max(dropped.length, added.length) <= MAX_ENDING;
  return isEnding && text.endsWith(dropped) ? text.slice(0, text.length - dropped.length) + added : undefined;
}

function inflected(text: string, place: Range, old: Token | undefined, { draft, lexicon }: RepairContext): string {
  const { plain, tokens } = draft.pair.target;
  // "सेट करें" brings its own verb, and the target may go on with that: "नहीं कर सकता".
  const following = tokens.filter(({ start }) => start >= place.end).slice(0, 2);
  if (text.includes(" ") && following.some(({ key }) => key === stemOf(lastWord(text))))
    return text.slice(0, text.lastIndexOf(" "));
  if (!old) return text;
  const written = plain.slice(place.start, place.end);
  const made = byAnalogy(text, lexicon.phrase([old]), written);
  // The form is taken only if it is still the same word, as far as the stems tell.
  return made && stemOf(lastWord(made)) === stemOf(lastWord(text)) ? made : text;
}

/** New words in the form that suits the place in the stored target which they take from `old`. */
export function fitted(chunk: RenderedChunk, place: Range, old: Token | undefined, context: RepairContext): Fit {
  const verb = old && conjugated(chunk, place, context);
  return verb ?? { text: inflected(chunk.rendering.text, place, old, context), end: place.end };
}
