import { lazy, memoize } from "@samesense/core";
import { isKnownName } from "@samesense/ner";
import { supportsLanguage, transliterate } from "@samesense/transliterator";
import type { Lexicon } from "../lexicon/lexicon.js";
import { capitalize } from "../lexicon/phrases.js";
import { isEnglishWord } from "../text/accelerator.js";
import { isCapitalized, type Sentence, type Token } from "../text/sentence.js";
import { soundLikeness } from "../text/sound.js";
import { t } from "../tune.js";
import type { ChangeKind } from "../types.js";
import { calendarNames, isCalendarWord } from "./calendar.js";
import type { Edit } from "./draft.js";
import { kindOf } from "./literals.js";

/** New words for the target. */
export interface Rendering extends Pick<Edit, "text" | "origin" | "confidence" | "alternatives" | "example"> {
  kind: ChangeKind;
  joined?: string;
}

const MAX_NAME_LENGTH = 40;
const SPELLING_COUNT = 4;

const dictionaryWords = lazy(() => memoize(20_000, isEnglishWord));

/** "PDF", "OpenGL", "x": written the same in every language. */
const isSymbolic = ({ text, isContent }: Token) => isContent && (text.length === 1 || /^.+\p{Lu}/u.test(text));

/** A capitalised word that no dictionary has is a name, whatever the name finder says. */
export const looksLikeName = ({ text, isContent, form }: Token) =>
  isContent && isCapitalized(text) && (!dictionaryWords()(form) || isKnownName(form));

/** "May" and "march" are ordinary words too, so those need a capital and a number or a preposition beside them. */
export function isDateWord(token: Token, { tokens }: Sentence): boolean {
  if (!isCapitalized(token.text) || !isCalendarWord(token.form)) return false;
  const index = tokens.indexOf(token);
  const isBesideNumber = [tokens[index - 1], tokens[index + 1]].some((other) => /^\d/.test(other?.text ?? ""));
  return token.form.length > 3 || isBesideNumber || /^(?:in|of|since|until|from|by)$/.test(tokens[index - 1]?.form ?? "");
}

export function renderPhrase(words: readonly Token[], lexicon: Lexicon): Rendering | undefined {
  const phrase = lexicon.phrase(words);
  const least = words.length > 1 ? t("phr", 0.35) : words[0].isContent ? t("conf", 0.2) : t("stopc", 0.35);
  return phrase && phrase.confidence >= least ? { ...phrase, kind: "word", origin: "memory" } : undefined;
}

/** The word that sounds like the name in most of the units that have it. */
function spellingInMemory(name: Token, lexicon: Lexicon): Rendering | undefined {
  const votes = new Map<string, { weight: number; rendering: Rendering }>();
  for (const example of lexicon.entry(name)?.examples ?? []) {
    if (!example.source.tokens.some(({ text }) => text === name.text)) continue;
    for (const { text, form, key, isContent } of example.target.tokens) {
      const likeness = isContent ? soundLikeness(name.form, form) : 0;
      if (likeness < 0.7) continue;
      const vote = votes.get(text) ?? { weight: 0, rendering: { text, kind: "name", origin: "memory", confidence: 0.9, example } };
      vote.weight += likeness * (lexicon.entry(name)?.strengths.get(key) ?? 0.1);
      votes.set(text, vote);
    }
  }
  const [best, ...others] = [...votes.values()].sort((a, b) => b.weight - a.weight).map(({ rendering }) => rendering);
  return best && { ...best, alternatives: others.slice(0, SPELLING_COUNT - 1).map(({ text }) => text) };
}

/** A spelling that costs time to make. `complete` fills it in, once its suggestion has been chosen. */
const UNSPELT = 0.6;

function renderName(name: Token, lexicon: Lexicon, spells: boolean): Rendering {
  const { language } = lexicon;
  const isLatin = language.script === "Latn";
  const learnt = renderPhrase([name], lexicon);
  const spelt = isLatin ? undefined : spellingInMemory(name, lexicon);
  if (learnt && learnt.confidence >= t("namec", 0.4) && (!spelt || (!learnt.text.split(" ").includes(spelt.text) && learnt.confidence > 0.7))) {
    return { ...learnt, text: isLatin ? capitalize(learnt.text) : learnt.text, kind: "name" };
  }
  if (spelt) return spelt;
  const copy: Rendering = { text: name.text, kind: "name", origin: "query", confidence: isLatin || isSymbolic(name) ? 0.85 : 0.3 };
  if (isSymbolic(name) || name.text.length > MAX_NAME_LENGTH || !supportsLanguage(language.tag)) return copy;
  if (!spells) return { ...copy, origin: "transliterator", confidence: UNSPELT };
  const [best, ...others] = transliterate(name.text, { language: language.tag, limit: SPELLING_COUNT });
  const alternatives = others.map(({ text }) => text);
  return { text: best.text, kind: "name", origin: "transliterator", confidence: Math.min(0.95, best.confidence), alternatives };
}

export interface RenderContext {
  query: Sentence;
  lexicon: Lexicon;
  isName: (token: Token) => boolean;
  /** Whether to run the transliterator, which is too slow for candidates that are only being ranked. */
  spells: boolean;
}

/** One query token in the target language, unless it is an ordinary word that the memory cannot translate. */
export function renderToken(token: Token, { query, lexicon, isName, spells }: RenderContext): Rendering | undefined {
  const copy: Rendering = { text: token.text, kind: kindOf(token), origin: "query", confidence: 0.85 };
  if (token.kind !== "word") return copy;
  const learnt = renderPhrase([token], lexicon);
  if (isDateWord(token, query)) {
    const names = calendarNames(token.form, lexicon.language.tag);
    const text = query.tokens.some(({ text }) => /^\d\d?(?:\D|$)/.test(text)) ? names[0] : names.at(-1);
    const isOwn = learnt && learnt.confidence > 0.6 && new Set(names).size < 2;
    if (isOwn) return { ...learnt, kind: "date" };
    if (text) return { text, kind: "date", origin: "locale", confidence: 0.9 };
  }
  if (isName(token) || looksLikeName(token)) return renderName(token, lexicon, spells);
  if (learnt) return learnt;
  if (t("loan", 0) && token.isContent) return renderName(token, lexicon, spells);
  const isForeign = token.isContent && !dictionaryWords()(token.form);
  return isSymbolic(token) || isForeign ? { ...copy, kind: "name", confidence: 0.6 } : undefined;
}
