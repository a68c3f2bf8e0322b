import { memoize, type PartOfSpeech } from "@samesense/core";
import { baseForms, hasClass, hasWord, isProperName, mayBeInflected, wordId } from "@samesense/wordnet/words";
import { IS_TERM, joinHashes, OPENS_TERM, termPlace } from "./lexicon.js";
import type { Sentence } from "./sentences.js";
import { INSIDE_TERMS, WEAK_PARTICLE } from "./traits.js";
import { LOWER, type Word } from "./word.js";

export interface Match {
  /** The index after the last token. */
  end: number;
  pos: PartOfSpeech;
}

const CACHED_WORDS = 20_000;
const MAX_TERM_TOKENS = 10;
const MONTH = /^(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w* \d+$/;
export const AFTER_HEAD = /^(?:general|martial|laureate)$/;

/** The folded word itself, then the nouns that it is a plural of. */
export function stemsOf(word: Word): string[] {
  if (!word.stems) {
    word.stems = [word.folded];
    if (/(?:s|men|[aei]|eet|eeth|ren)$/.test(word.folded) && mayBeInflected(word.folded)) {
      for (const base of baseForms(word.folded, "noun")) if (base !== word.folded) word.stems.push(base);
    }
  }
  return word.stems;
}

export const verbBases = memoize(CACHED_WORDS, (word) => baseForms(word, "verb"));

// WordNet lists "young man", "good time" and "black cat" (a marten), but in a text such words nearly always just meet.
const PLAIN_PAIR =
  /^(?:(?:young|old|little|small|big|large|good|bad|great|long|new|last|first|second|best|one|two) |(?:black|white|red|blue|green|yellow|brown|gr[ae]y) (?:cat|dog|horse|man|woman|person|people|bird|fish|sheep|hat|shirt|coat|book|paper|line|water|eye)$)/;
const FIXED_PAIR =
  /^(?:old age|small (?:talk|intestine|print)|large intestine|big (?:bang|toe)|good (?:faith|will)|great ape|long (?:jump|division)|new (?:year|moon)|last (?:name|resort)|first (?:aid|name|lady|class|base)|second (?:hand|base)|best man|little finger)/;

const isNominal = (pos: PartOfSpeech) => pos === "NOUN" || pos === "PROPN";

function canOpenTerm({ tokens, words }: Sentence, first: number): boolean {
  const { pos, isStopWord } = tokens[first];
  if (isNominal(pos)) return true;
  if (pos !== "VERB") return !isStopWord && (pos === "ADJ" || pos === "NUM" || pos === "ADV" || pos === "X");
  // "A washing machine", but not "is washing machines".
  const before = first > 0 ? tokens[first - 1].pos : "X";
  return (
    before === "DET" ||
    before === "ADJ" ||
    (before !== "AUX" && before !== "PRON" && !isNominal(before) && /(?:ing|ed|en)$/.test(words[first].folded))
  );
}

function termTag({ tokens, words }: Sentence, first: number, last: number, term: string): PartOfSpeech | undefined {
  const id = wordId(term);
  if (id < 0 || !hasClass(id, "noun")) return undefined;
  const { pos } = tokens[last];
  // WordNet lists the dates of holidays ("june 14") and some amounts ("24 hours"). A number stays a number.
  if (tokens[first].kind === "number" || (tokens[last].kind === "number" && MONTH.test(term))) return undefined;
  if (isProperName(id)) {
    const [opensWithCapital, endsWithCapital] = [words[first].casing !== LOWER, words[last].casing !== LOWER];
    if ((opensWithCapital && endsWithCapital) || pos === "PROPN" || last - first > 2) return "PROPN";
    // "Parkinson's disease" and "vitamin C", but not "a white house".
    const hasName = endsWithCapital || (opensWithCapital && (first > 0 || tokens[first].pos !== "ADJ"));
    return hasName && pos !== "VERB" ? "NOUN" : undefined;
  }
  const isUnderDeterminer = !isNominal(pos) && tokens[first - 1]?.pos === "DET" && tokens[last + 1]?.pos === "AUX";
  const isHead = isNominal(pos) || isUnderDeterminer || AFTER_HEAD.test(words[last].folded);
  if (!isHead || (last === first + 1 && PLAIN_PAIR.test(term) && !FIXED_PAIR.test(term))) return undefined;
  return pos === "PROPN" && tokens[first].pos === "PROPN" ? "PROPN" : "NOUN";
}

function canContinueTerm({ tokens, words }: Sentence, index: number): boolean {
  const { kind, isStopWord, start } = tokens[index];
  const word = words[index];
  const touches = start === tokens[index - 1].end && words[index - 1].folded !== "-";
  if (touches) return (word.traits & INSIDE_TERMS) !== 0 && /^[-']/.test(word.folded);
  if (kind !== "word" && kind !== "number") return false;
  return !isStopWord || word.casing !== LOWER || (word.traits & INSIDE_TERMS) !== 0;
}

/** The index after the longest stretch from `first` that may be a term, or 0. It spares nearly all looks at WordNet. */
export function termLimit(terms: Uint8Array, sentence: Sentence, first: number, limit: number): number {
  if (!canOpenTerm(sentence, first)) return 0;
  const { words } = sentence;
  let end = 0;
  let hash = words[first].form;
  for (let i = first + 1, bits = OPENS_TERM; i < limit && bits & OPENS_TERM && canContinueTerm(sentence, i); i++) {
    hash = joinHashes(hash, words[i].form, words[i].shift);
    const place = termPlace(hash);
    bits = terms[place >> 3] >> (place & 7);
    if (bits & IS_TERM) end = i + 1;
    if (i + 1 - first === MAX_TERM_TOKENS) break;
  }
  return end;
}

/** The longest WordNet noun or name from `first`, up to its `termLimit`. Its first or last word may be a plural. */
export function matchTerm(sentence: Sentence, first: number, limit: number): Match | undefined {
  const { tokens, words } = sentence;
  // A plural inside a term is its head, which a noun cannot follow: "points of view", but not "dogs house".
  const canBeHead = tokens[first + 1].isStopWord || AFTER_HEAD.test(words[first + 1].folded);
  let match: Match | undefined;
  for (let prefix of canBeHead ? stemsOf(words[first]) : [words[first].folded]) {
    for (let i = first + 1; i < limit; i++) {
      if (tokens[i].start > tokens[i - 1].end) prefix += " ";
      if (i >= (match?.end ?? 0) && !(tokens[i].isStopWord && words[i].casing === LOWER)) {
        let pos = termTag(sentence, first, i, prefix + words[i].folded);
        for (let stem = 1; !pos && stem < stemsOf(words[i]).length; stem++) {
          pos = termTag(sentence, first, i, prefix + stemsOf(words[i])[stem]);
        }
        if (pos) match = { end: i + 1, pos };
      }
      prefix += words[i].folded;
    }
  }
  return match;
}

/** Verbs that take an object after a particle that is more often a preposition. */
const TAKES_OBJECT =
  /^(?:(?:turn|switch|put|try|take|pass|carry|log|sign) on|(?:log|sign|check|fill|plug|hand|turn|bring|let|zoom) in|(?:take|hand|turn|knock|think) over)$/;
const MOTION = /^(?:go|come|walk|run|climb|fall|jump|ride|drive|swim|fly|move|roll|slide|ski|sail|march|step|float)$/;
const OPENS_OBJECT = /^(?:DET|NOUN|PROPN|PRON|ADJ|NUM|X|SYM)$/;

/** A verb with its particle: "turn on the light", but not "sit in the car" or "walk down the street". */
export function matchPhrasalVerb({ tokens, words }: Sentence, first: number): Match | undefined {
  const nextTag = tokens[first + 1].pos;
  if ((tokens[first].pos !== "VERB" && first > 0) || nextTag === "DET" || nextTag === "PUNCT") return undefined;
  const particle = words[first + 1];
  if (tokens[first].end === tokens[first + 1].start || tokens[first + 2]?.text === "-") return undefined;
  const after = tokens[first + 2];
  const hasObject = after !== undefined && OPENS_OBJECT.test(after.pos);
  for (const verb of verbBases(words[first].folded)) {
    const term = `${verb} ${particle.folded}`;
    if (verb === "be" || !hasWord(term, "verb")) continue;
    const isCommand =
      first === 0 && verb === words[0].folded && (!hasObject || TAKES_OBJECT.test(term)) && after?.pos !== "AUX";
    if (tokens[first].pos !== "VERB" && !isCommand) continue;
    const isPreposition =
      particle.traits & WEAK_PARTICLE
        ? (hasObject && !TAKES_OBJECT.test(term)) || term === "live in"
        : MOTION.test(verb) && hasObject && /^(?:up|down|off)$/.test(particle.folded);
    if (!isPreposition) return { end: first + 2, pos: "VERB" };
  }
  return undefined;
}
