import { assertText, describeValue, type PartOfSpeech, SamesenseError, type Span } from "@samesense/core";
import { baseForms, isPhraseStart } from "@samesense/wordnet/words";
import { listedLemma } from "./closed-class.js";

/** What `normalize` needs of a token. */
export interface TaggedSpan extends Span {
  pos: PartOfSpeech;
}

export function assertTokens(tokens: unknown): void {
  if (Array.isArray(tokens)) return;
  const message = `tokens must be an array of tokens, but is ${describeValue(tokens)}. Tokenize a text first.`;
  throw new SamesenseError("INVALID_INPUT", message);
}

export function assertToken(tokens: readonly TaggedSpan[], index: number): void {
  if (typeof tokens[index]?.text !== "string") assertText(tokens[index]?.text, `tokens[${index}].text`);
}

export const CONTEXT_WORDS =
  "her am pm s d m re ve ll nt ca wo ai sha gon wan na ta found saw fell wound ground bore".split(" ");
const CONTEXT_WORD = new RegExp(`^(?:${CONTEXT_WORDS.join("|")}|['’\`][sd])$`, "i");

/** Whether the word's lemma can depend on its neighbours. */
export const needsContext = (word: string) => word.length < 7 && CONTEXT_WORD.test(word);

const lowerCaseAt = (tokens: readonly TaggedSpan[], index: number) => tokens[index]?.text?.toLowerCase?.() ?? "";

/** The next word after any adverbs and "not": the "been" of "she's never been". */
function nextVerbIndex(tokens: readonly TaggedSpan[], index: number): number {
  let next = index + 1;
  while (next < index + 4 && (tokens[next]?.pos === "ADV" || lowerCaseAt(tokens, next) === "not")) next++;
  return next;
}

function isPastForm(word: string): boolean {
  const bases = baseForms(word, "verb");
  return bases.length > 0 && !bases.includes(word) && !/(?:ing|s)$/.test(word);
}

function lemmaOfS(tokens: readonly TaggedSpan[], index: number): string | undefined {
  const before = lowerCaseAt(tokens, index - 1);
  if (before === "let") return "we";
  const { pos } = tokens[index];
  const isVerb = pos === "AUX" || pos === "VERB" || /^(?:it|he|she|that|there|here|what|who|where|how)$/.test(before);
  if (!isVerb) return pos === "PRON" ? "'s" : undefined;
  const next = nextVerbIndex(tokens, index);
  const verb = lowerCaseAt(tokens, next);
  // A participle with an object is perfect, not passive: "she's written a book".
  const hasObject = tokens[next + 1]?.pos === "DET" && tokens[next].pos === "VERB" && verb !== "called";
  return /^(?:been|got|gotten|had)$/.test(verb) || (hasObject && isPastForm(verb)) ? "have" : "be";
}

/** Taggers call "CA", "AI" and "Re" auxiliaries even where they are no piece of a contraction. */
const unlessPiece = ({ text, pos }: TaggedSpan) =>
  pos === "AUX" && /^[A-Z]/.test(text) ? text.toLowerCase() : undefined;

/** Whether the word looks like a participle, and has the tag that taggers often give one by mistake. */
export const mayBeParticiple = (word: string, pos: string) =>
  (pos === "NOUN" || pos === "ADJ") && (word.endsWith("g") || word.endsWith("d")) && /[a-z]{2}(?:ing|ed)$/.test(word);

const PROGRESSIVE = /^(?:am|is|are|was|were|be|been|['’](?:m|re)|while|when)$/;
const PERFECT = /^(?:has|have|had|been|being|['’]ve)$/;
const OBJECT = /^(?:the|an?|my|your|his|her|our|their|me|him|us|them)$/;

/** Whether the neighbours show such a word to be a verb: "is reading", "meeting the mayor", "revised by". */
export function isUsedAsVerb(tokens: readonly TaggedSpan[], index: number): boolean {
  const { text, pos } = tokens[index];
  if (tokens[index - 1]?.pos === "DET") return false;
  const before = lowerCaseAt(tokens, index - 1);
  const after = lowerCaseAt(tokens, index + 1);
  if (text.endsWith("ing")) return OBJECT.test(after) || (pos === "NOUN" && PROGRESSIVE.test(before));
  return after === "by" || OBJECT.test(after) || (PERFECT.test(before) && tokens[index + 1]?.pos !== "NOUN");
}

/** Whether the word may be a surname that its lemma would cut short: "Waters". */
export const mayBeSurname = (word: string, pos: string, lemma: string) =>
  pos === "PROPN" && lemma !== word && word.endsWith("s");

const TITLE = /^(?:(?:Mrs?|Ms|Dr|Prof|Sen|Rev)\.?|[A-Z]\.|Miss|Sir|Professor|Senator|President|Judge|Captain)$/;

/** A title, an initial or a given name stands before a surname. WordNet lists few given names but in whole names. */
export function isUsedAsSurname(tokens: readonly TaggedSpan[], index: number): boolean {
  const before: TaggedSpan | undefined = tokens[index - 1];
  if (typeof before?.text !== "string") return false;
  if (TITLE.test(before.text)) return true;
  const given = before.text.toLowerCase();
  const isName = before.pos === "PROPN" && /^[A-Z][a-z]+$/.test(before.text) && tokens[index - 2]?.pos !== "DET";
  return isName && isPhraseStart(given) && baseForms(given).length === 0;
}

/** Whether the token is the "second" of "wait a second" or "a 5 second delay", whatever its tag. */
export function isUnitOfTime(tokens: readonly TaggedSpan[], index: number): boolean {
  if (tokens[index].text.length !== 6 || lowerCaseAt(tokens, index) !== "second") return false;
  if (tokens[index - 1]?.pos === "NUM") return true;
  const isBeforeNoun = /^(?:NOUN|PROPN|ADJ)$/.test(tokens[index + 1]?.pos ?? "");
  return !isBeforeNoun && /^(?:a|per|each|every|split)$/.test(lowerCaseAt(tokens, index - 1));
}

/** The lemma that the neighbours give a word for which `needsContext` holds, if they decide it. */
export function lemmaInContext(tokens: readonly TaggedSpan[], index: number): string | undefined {
  const token = tokens[index];
  const before: TaggedSpan | undefined = tokens[index - 1];
  const after: TaggedSpan | undefined = tokens[index + 1];
  const word = token.text.toLowerCase().replace(/^['’`]/, "");
  const isSuffix = before?.end === token.start && /[a-z]$/i.test(before.text);
  switch (word) {
    case "her":
      return /^(?:NOUN|PROPN|ADJ|NUM)$/.test(after?.pos ?? "") ? "her" : "she";
    case "am":
    case "pm":
      return /^\d/.test(before?.text ?? "") ? `${word[0]}.m.` : undefined;
    case "s":
      return isSuffix ? lemmaOfS(tokens, index) : undefined;
    case "d": {
      if (!isSuffix) return undefined;
      const isPerfect =
        lowerCaseAt(tokens, index + 1) === "better" || isPastForm(lowerCaseAt(tokens, nextVerbIndex(tokens, index)));
      return isPerfect ? "have" : "would";
    }
    case "nt":
    case "na":
    case "ta":
      return isSuffix ? listedLemma(word, "PART") : undefined;
    case "m":
    case "re":
    case "ve":
    case "ll":
      return isSuffix || before?.pos === "PRON" ? listedLemma(word, "AUX") : unlessPiece(token);
    case "ca":
    case "wo":
    case "ai":
    case "sha":
    case "gon":
    case "wan":
      return after?.start === token.end && /^n(?:['’`]?t|a)$/i.test(after.text)
        ? listedLemma(word, "AUX")
        : unlessPiece(token);
    default:
      // The past tense of one verb is the infinitive of another: "to found a school".
      return /^(?:to|will|would|shall|should|must|can|could|might)$/.test(lowerCaseAt(tokens, index - 1))
        ? word
        : undefined;
  }
}
