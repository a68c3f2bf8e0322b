import { lazy, memoize } from "@samesense/core";
import { isNominal, type Word, wordSet } from "@samesense/document";
import { supportsLanguage, transliterate } from "@samesense/transliterator";
import { strengthIn } from "../lexicon/entry.js";
import type { Lexicon } from "../lexicon/lexicon.js";
import { isEnglishWord } from "../text/accelerator.js";
import { capitalize, isCapitalized, isShouted, uncapitalize } from "../text/case.js";
import { type English, isTaggedVerb, objectEnd, spelledNumber, wordAt } from "../text/english.js";
import type { Token } from "../text/sentence.js";
import { MIN_LIKENESS, soundLikeness } from "../text/sound.js";
import { targetForm } from "../text/stem.js";
import type { ChangeKind } from "../types.js";
import type { RepairContext } from "./context.js";
import type { Edit } from "./draft.js";
import { quoted } from "./habits.js";
import { isPostposition } from "./hindi.js";
import { kindOf } from "./literals.js";
import { calendarNames, isDateWord, placeName } from "./locale-names.js";
import { postpositionFor } from "./postpositions.js";

/** New words for the target. */
export interface Rendering extends Pick<Edit, "text" | "origin" | "confidence" | "alternatives" | "example"> {
  kind: ChangeKind;
  joined?: string;
  goesLast?: boolean;
}

/** A less confident translation is more often noise than help. */
const MIN_CONFIDENCE = { phrase: 0.18, word: 0.15, functionWord: 0.3, fromSentence: 0.3, name: 0.4, stored: 0.4 };
const MAX_NAME_LENGTH = 40;
/** Other languages say these with an ending or with word order, so a gloss of one is noise. */
const AUXILIARIES = wordSet(
  "be am is are was were been being do does did have has had will would shall should can could may might must 's",
);
const SPELLING_COUNT = 4;

const dictionaryWords = lazy(() => memoize(20_000, isEnglishWord));

export const isArticle = ({ form }: Token) => form === "the" || form === "a" || form === "an";

/** "PDF", "OpenGL", "x": written the same in every language. */
const isSymbolic = ({ text, isContent }: Token) => isContent && (text.length === 1 || /^.+\p{Lu}/u.test(text));

export function renderPhrase(
  words: readonly Token[],
  lexicon: Lexicon,
  setting?: RepairContext,
): Rendering | undefined {
  const phrase = lexicon.phrase(words, setting?.neighbours);
  const least =
    words.length > 1 ? MIN_CONFIDENCE.phrase : words[0].isContent ? MIN_CONFIDENCE.word : MIN_CONFIDENCE.functionWord;
  if (!phrase || phrase.confidence < least) return undefined;
  const isFromSentence = phrase.example.source.tokens.length > words.length + 2;
  if (isFromSentence && phrase.confidence < MIN_CONFIDENCE.fromSentence) return undefined;
  const { joined, goesLast, confidence, example } = phrase;
  const isNoun = (word?: Word) => word !== undefined && isNominal(word) && word.isContent;
  // German's polite "Sie" and "Ihr" are the only function words with a capital.
  const isSmall = words[0].isContent
    ? !phrase.isCaseKnown && setting && !isNoun(wordAt(setting.query, words[0]))
    : words.length === 1 && !words[0].form.startsWith("you");
  const text = isSmall ? uncapitalize(phrase.text) : phrase.text;
  return { text, kind: "word", origin: "memory", confidence, example, joined, goesLast };
}

/** The word that sounds like the name in most of the units that have it. */
function spellingInMemory(name: Token, lexicon: Lexicon): Rendering | undefined {
  const votes = new Map<string, { weight: number; rendering: Rendering }>();
  for (const example of lexicon.entry(name)?.examples ?? []) {
    if (!example.source.tokens.some(({ text }) => text === name.text)) continue;
    for (const { text, form, id, isContent } of example.target.tokens) {
      const likeness = isContent ? soundLikeness(name.form, form) : 0;
      if (likeness < MIN_LIKENESS) continue;
      const vote = votes.get(text) ?? {
        weight: 0,
        rendering: { text, kind: "name", origin: "memory", confidence: 0.9, example },
      };
      vote.weight += likeness * (strengthIn(lexicon.entry(name), id) ?? 0.1);
      votes.set(text, vote);
    }
  }
  const [best, ...others] = [...votes.values()].sort((a, b) => b.weight - a.weight).map(({ rendering }) => rendering);
  return best && { ...best, alternatives: others.slice(0, SPELLING_COUNT - 1).map(({ text }) => text) };
}

export function renderPlace(english: string, { language }: Lexicon): Rendering | undefined {
  const text = placeName(english, language.tag);
  return text === undefined ? undefined : { text, kind: "name", origin: "locale", confidence: 0.85 };
}

function renderName(name: Token, lexicon: Lexicon, spells: boolean): Rendering {
  const { language } = lexicon;
  const isLatin = language.script === "Latn";
  const learnt = renderPhrase([name], lexicon);
  const spelt = isLatin ? undefined : spellingInMemory(name, lexicon);
  if (
    learnt &&
    learnt.confidence >= MIN_CONFIDENCE.name &&
    (!spelt || (!learnt.text.split(" ").includes(spelt.text) && learnt.confidence > 0.7))
  ) {
    const words = learnt.text.split(" ").filter((word, index) => index === 0 || !isPostposition(word));
    return { ...learnt, text: capitalize(words.join(" ")), kind: "name" };
  }
  const known = spelt ?? renderPlace(name.text, lexicon);
  if (known) return known;
  const copy: Rendering = {
    text: name.text,
    kind: "name",
    origin: "query",
    confidence: isLatin || isSymbolic(name) ? 0.85 : 0.3,
  };
  if (isSymbolic(name) || name.text.length > MAX_NAME_LENGTH || !supportsLanguage(language.tag)) return copy;
  if (!spells) return { ...copy, origin: "transliterator", confidence: 0.6 };
  const [best, ...others] = transliterate(name.text, { language: language.tag, limit: SPELLING_COUNT });
  const alternatives = others.map(({ text }) => text);
  return {
    text: best.text,
    kind: "name",
    origin: "transliterator",
    confidence: Math.min(0.95, best.confidence),
    alternatives,
  };
}

/** "Due" is mostly seen before "date", and so may seem to be translated as that is. */
function isNeighbours({ text, confidence }: Rendering, token: Token, { tokens }: English, lexicon: Lexicon): boolean {
  const index = tokens.indexOf(token);
  const stem = targetForm(text).id;
  const own = strengthIn(lexicon.entry(token), stem) ?? confidence;
  return tokens.some(
    (other, at) =>
      Math.abs(at - index) === 1 && other.key !== token.key && (strengthIn(lexicon.entry(other), stem) ?? 0) > own,
  );
}

/** The apostrophe of "the icons' size". */
const isPossessiveMark = ({ text, start }: Token, { plain }: English) =>
  /^['’]$/.test(text) && plain[start - 1] === "s" && !/(?<!\p{L})['‘`]/u.test(plain.slice(0, start));

/** The stored target's own word, where its source has the token too. */
function renderAsStored(token: Token, { draft, spots }: RepairContext): Rendering | undefined {
  const { pair } = draft;
  const index = token.isContent ? pair.source.tokens.findIndex(({ form }) => form === token.form) : -1;
  const [spot, other] = index < 0 ? [] : spots.of(index);
  // A part of a compound has a form of its own, and the first word may have a capital only for being first.
  const word = other ? undefined : pair.target.tokens.find((each) => each === spot);
  if (!word || (word === pair.target.tokens[0] && isCapitalized(word.text))) return undefined;
  if (spots.strength(index) < MIN_CONFIDENCE.stored) return undefined;
  return { text: word.text, kind: "word", origin: "memory", confidence: 0.9 * spots.strength(index), example: pair };
}

function renderPostposition(token: Token, query: English): Rendering | undefined {
  const usual = postpositionFor(token.form);
  const at = query.tokens.indexOf(token);
  if (!usual || objectEnd(query, at) === undefined) return undefined;
  const next = query.tokens[at + 1];
  const isPurpose = token.form === "to" && next.isContent && next.form === next.key && isTaggedVerb(query, next);
  return { text: isPurpose ? "के लिए" : usual, kind: "word", origin: "rule", confidence: 0.5 };
}

/** One query token in the target language, unless it is an ordinary word that the memory cannot translate. */
export function renderToken(token: Token, context: RepairContext): Rendering | undefined {
  const { query, draft, lexicon, isName, spells } = context;
  const copy: Rendering = { text: token.text, kind: kindOf(token), origin: "query", confidence: 0.85 };
  if (isPossessiveMark(token, query)) return undefined;
  if (token.kind !== "word") return token.quotes ? { ...copy, text: quoted(token.text, token.quotes, lexicon) } : copy;
  if (isArticle(token) && lexicon.language.isHeadFinal) return undefined;
  if (AUXILIARIES.has(token.form) && !isName(token)) return undefined;
  const postposition = lexicon.language.base === "hi" ? renderPostposition(token, query) : undefined;
  if (postposition) return postposition;
  const learnt = renderAsStored(token, context) ?? renderPhrase([token], lexicon, context);
  if (isDateWord(token, query)) {
    const names = calendarNames(token.form, lexicon.language.tag);
    const text = query.tokens.some(({ text }) => /^\d\d?(?:\D|$)/.test(text)) ? names[0] : names.at(-1);
    const isOwn = learnt && learnt.confidence > 0.6 && new Set(names).size < 2;
    if (isOwn) return { ...learnt, kind: "date" };
    if (text) return { text, kind: "date", origin: "locale", confidence: 0.9 };
  }
  // A target that keeps its acronyms in Latin letters keeps this one so too.
  const isKept = (other: Token) =>
    other.text.length > 1 && isSymbolic(other) && draft.pair.target.plain.includes(other.text);
  if (
    isSymbolic(token) &&
    !isShouted(query) &&
    ((learnt && token.form.startsWith(learnt.text.toLowerCase())) || draft.pair.source.tokens.some(isKept))
  )
    return { ...copy, kind: "name" };
  if (isName(token)) return renderName(token, lexicon, spells);
  if (learnt) return isNeighbours(learnt, token, query, lexicon) ? undefined : learnt;
  const figure = spelledNumber(query, token);
  if (figure?.text === token.text)
    return { text: String(figure.value), kind: "number", origin: "rule", confidence: 0.8 };
  const isForeign = token.isContent && !dictionaryWords()(token.form);
  if (isForeign && isCapitalized(token.text)) return renderName(token, lexicon, spells);
  return isSymbolic(token) || (isForeign && lexicon.language.script === "Latn")
    ? { ...copy, kind: "name", confidence: 0.6 }
    : undefined;
}
