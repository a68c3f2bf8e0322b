import { memoize, type PartOfSpeech } from "@samesense/core";
import { baseForms, hasClass, hasWord, isPhraseStart, isProperName, wordId } from "@samesense/wordnet";
import type { Sentence } from "./sentences.js";
import { LOWER, type Stems, type Word } from "./word.js";

export interface Match {
  /** The index after the last token. */
  end: number;
  pos: PartOfSpeech;
}

const CACHED_WORDS = 20_000;
const MAX_TERM_TOKENS = 10;
const MONTH = /^(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w* \d+$/;
const AFTER_HEAD = /^(?:general|martial|laureate)$/;

export function stemsOf(word: Word): Stems {
  if (!word.stems) {
    const plurals = /(?:s|men|[aei]|eet|eeth|ren)$/.test(word.folded) ? baseForms(word.folded, "noun") : [];
    const nouns = [word.folded, ...plurals.filter((base) => base !== word.folded)];
    word.stems = { nouns, opensTerm: nouns.some(isPhraseStart) };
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
  const before = tokens[first - 1]?.pos;
  return (
    before === "DET" ||
    before === "ADJ" ||
    (/(?:ing|ed|en)$/.test(words[first].folded) && before !== "AUX" && before !== "PRON" && !isNominal(before))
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
  const isUnderDeterminer = tokens[first - 1]?.pos === "DET" && tokens[last + 1]?.pos === "AUX";
  const isHead = isNominal(pos) || isUnderDeterminer || AFTER_HEAD.test(words[last].folded);
  if (!isHead || (last === first + 1 && PLAIN_PAIR.test(term) && !FIXED_PAIR.test(term))) return undefined;
  return pos === "PROPN" && tokens[first].pos === "PROPN" ? "PROPN" : "NOUN";
}

const INNER_WORD = /^(?:of|in|on|at|to|for|and|the|an?|with|by|per|'s?|-)$/;

function canContinueTerm({ tokens, words }: Sentence, index: number): boolean {
  const { kind, isStopWord, start } = tokens[index];
  const { folded, casing } = words[index];
  const touches = start === tokens[index - 1].end && words[index - 1].folded !== "-";
  if (touches) return folded === "-" || folded === "'s" || folded === "'";
  return (kind === "word" || kind === "number") && (!isStopWord || casing !== LOWER || INNER_WORD.test(folded));
}

/** The longest WordNet noun or name that starts at `first`. Its first or last word may be a plural. */
export function matchTerm(sentence: Sentence, first: number, limit: number): Match | undefined {
  const { tokens, words } = sentence;
  if (!canOpenTerm(sentence, first) || !canContinueTerm(sentence, first + 1)) return undefined;
  const { nouns, opensTerm } = stemsOf(words[first]);
  if (!opensTerm && tokens[first].end < tokens[first + 1].start) return undefined;
  // A plural inside a term is its head, which a noun cannot follow: "points of view", but not "dogs house".
  const canBeHead = tokens[first + 1].isStopWord || AFTER_HEAD.test(words[first + 1].folded);
  let match: Match | undefined;
  for (let opening = 0; opening < (canBeHead ? nouns.length : 1); opening++) {
    let prefix = nouns[opening];
    for (let i = first + 1; i < Math.min(limit, first + MAX_TERM_TOKENS) && canContinueTerm(sentence, i); i++) {
      if (tokens[i].start > tokens[i - 1].end) {
        if (i > first + 1 && !isPhraseStart(prefix)) break;
        prefix += " ";
      }
      if (i >= (match?.end ?? 0) && !(tokens[i].isStopWord && words[i].casing === LOWER)) {
        for (const form of stemsOf(words[i]).nouns) {
          const pos = termTag(sentence, first, i, prefix + form);
          if (pos) match = { end: i + 1, pos };
        }
      }
      prefix += words[i].folded;
    }
  }
  return match;
}

const PARTICLE = /^(?:up|down|out|off|away|back|apart|aside|forward|together|(on|in|over|through|around|along))$/;
/** Verbs that take an object after a particle that is more often a preposition. */
const TAKES_OBJECT =
  /^(?:(?:turn|switch|put|try|take|pass|carry|log|sign) on|(?:log|sign|check|fill|plug|hand|turn|bring|let|zoom) in|(?:take|hand|turn|knock|think) over)$/;
const MOTION = /^(?:go|come|walk|run|climb|fall|jump|ride|drive|swim|fly|move|roll|slide|ski|sail|march|step|float)$/;
const OPENS_OBJECT = /^(?:DET|NOUN|PROPN|PRON|ADJ|NUM|X|SYM)$/;

/** A verb with its particle: "turn on the light", but not "sit in the car" or "walk down the street". */
export function matchPhrasalVerb({ tokens, words }: Sentence, first: number): Match | undefined {
  const nextTag = tokens[first + 1].pos;
  if ((tokens[first].pos !== "VERB" && first > 0) || nextTag === "DET" || nextTag === "PUNCT") return undefined;
  const particle = PARTICLE.exec(words[first + 1].folded);
  if (!particle || tokens[first].end === tokens[first + 1].start || tokens[first + 2]?.text === "-") return undefined;
  const after = tokens[first + 2];
  const hasObject = after !== undefined && OPENS_OBJECT.test(after.pos);
  for (const verb of verbBases(words[first].folded)) {
    const term = `${verb} ${particle[0]}`;
    if (verb === "be" || !hasWord(term, "verb")) continue;
    const isCommand =
      first === 0 && verb === words[0].folded && (!hasObject || TAKES_OBJECT.test(term)) && after?.pos !== "AUX";
    if (tokens[first].pos !== "VERB" && !isCommand) continue;
    const isPreposition = particle[1]
      ? (hasObject && !TAKES_OBJECT.test(term)) || term === "live in"
      : MOTION.test(verb) && hasObject && /^(?:up|down|off)$/.test(particle[0]);
    if (!isPreposition) return { end: first + 2, pos: "VERB" };
  }
  return undefined;
}
