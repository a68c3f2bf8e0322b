import { baseOf, isTaggedVerb } from "../text/english.js";
import type { Range, Token } from "../text/sentence.js";
import type { RepairContext } from "./context.js";
import { COMMAND, DO, isNegation, readVerb, takesBareStem, writeVerb } from "./hindi-verbs.js";
import type { Rendering } from "./render.js";

// The memory shows most verbs as commands. In Hindi, these put one into the form that its new place needs.

interface Translated {
  tokens: readonly Token[];
  rendering: Rendering;
}

/** New words, and where the stretch of the target that they replace ends. */
export interface Fit {
  text: string;
  end: number;
}

export const lastWord = (text: string) => text.slice(text.lastIndexOf(" ") + 1);

/** The tagger takes the first word of many a label for a noun, so the memory's word order is asked too. */
const hasVerb = ({ tokens, rendering }: Translated, context: RepairContext) =>
  (tokens[0] === context.query.tokens[0] && rendering.goesLast) ||
  tokens.some((word) => (word.form.endsWith("ing") && word.form !== word.key) || isTaggedVerb(context.query, word));

/** A verb's stem, and the `noun` that comes before it, with its space. */
function partsOf(translated: Translated, context: RepairContext): { noun: string; stem: string } | undefined {
  const { lexicon } = context;
  const { tokens, rendering } = translated;
  const [word] = tokens;
  const base = tokens.length === 1 ? lexicon.phrase([baseOf(word)])?.text : undefined;
  for (const text of [rendering.text, base ?? ""]) {
    const verb = readVerb(lastWord(text));
    if (verb?.ending === COMMAND || verb?.stem === DO)
      return { noun: text.slice(0, -lastWord(text).length), stem: verb.stem };
  }
  const isNoun = tokens.length === 1 && !rendering.text.includes(" ") && !readVerb(rendering.text);
  return isNoun && hasVerb(translated, context) ? { noun: `${rendering.text} `, stem: DO } : undefined;
}

/** The verb with one of the endings of `writeVerb`, if the language is Hindi and it is known to be a verb. */
export function withEnding(translated: Translated, ending: string, context: RepairContext): string | undefined {
  const verb = context.lexicon.language.base === "hi" ? partsOf(translated, context) : undefined;
  return verb && verb.noun + writeVerb({ stem: verb.stem, ending });
}

/** A new verb in the form of the one at `place`, which may go on past it: "प्राप्त नहीं कर" becomes "नहीं भेज". */
export function conjugated(translated: Translated, place: Range, context: RepairContext): Fit | undefined {
  const { draft, lexicon } = context;
  if (lexicon.language.base !== "hi") return undefined;
  const { plain, tokens } = draft.pair.target;
  const following = tokens.filter(({ start }) => start >= place.end);
  const negation = following[0] && isNegation(following[0].text) ? following.shift() : undefined;
  const next = following[0]?.text ?? "";
  const helper = readVerb(next);
  const hasHelper = helper?.stem === DO && draft.isFree({ start: place.end, end: following[0].end });
  const own = takesBareStem(next) ? "" : readVerb(lastWord(plain.slice(place.start, place.end)))?.ending;
  const ending = hasHelper ? helper.ending : own;
  if (ending === undefined) return undefined;
  // Nouns and adjectives end in these vowels too, but no auxiliary follows them.
  const mayBeNoun = /^[ाेी]$/.test(ending) && !/^(?:जा|गय|गई|गए|है|था)/.test(next);
  const verb = hasHelper || (!mayBeNoun && hasVerb(translated, context)) ? partsOf(translated, context) : undefined;
  if (!verb) return undefined;
  if (hasHelper && verb.stem === DO) return verb.noun ? { text: verb.noun.trimEnd(), end: place.end } : undefined;
  const movesNegation = negation && (hasHelper || verb.noun !== "") && draft.isFree(negation);
  const text = verb.noun + (movesNegation ? `${negation.text} ` : "") + writeVerb({ stem: verb.stem, ending });
  return { text, end: hasHelper ? following[0].end : movesNegation ? negation.end : place.end };
}
