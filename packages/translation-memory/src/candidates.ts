import type { TranslationUnit } from "@samesense/core";
import { wordKey } from "./digest.js";
import { isSound } from "./forms.js";
import { bigramKeys, looseKey } from "./keys.js";
import type { Lexicon } from "./lexicon/lexicon.js";
import { EXAMPLE_LIMIT, type Search, type Steps, type WeightedKey } from "./lookup.js";
import { negatorIn, wordsLacking } from "./meaning.js";
import { habitKeysFor } from "./repair/habits.js";
import { Shortlist } from "./shortlist.js";
import { isCapitalized } from "./text/case.js";
import { gistOf } from "./text/gist.js";
import { isRepairable, type Pair } from "./text/pair.js";
import { overlaps, type Sentence, type Token, totalWeight } from "./text/sentence.js";
import type { Query, Tools } from "./tools.js";

export interface Candidate {
  unit: TranslationUnit;
  /** Whether it is close enough to the query for synonyms and conflicts to be worth looking for. */
  looksAlike: boolean;
  /** It is not worth repairing where enough others have scored this much. */
  hope: number;
}

/** A longer query shares enough words with its paraphrase to find it without synonyms, which are slow to look up. */
const MAX_WORDS_TO_EXPAND = 3;
const SEARCH_DEPTH = 12;
/** A commoner key tells little, and leaving it out bounds the work of a look-up whatever the memory's size. */
const MAX_SEARCHED_COUNT = 1500;
const MAX_SEARCHED_KEYS = 500;
const RELATED_PER_WORD = 16;
const MAX_PARAPHRASES = 2;
const MAX_REWORDED = 3;
/** Other sources that are this close to the first are repaired too, and the better result wins. */
const CLOSE_RIVAL = 0.1;
const MAX_RIVALS = 2;
/** A rival seldom scores this much more than its overlap. */
const RIVAL_HOPE = 0.1;
/** Below this, repairs are slow and hardly ever good enough to offer. */
const MIN_OVERLAP_FOR_RIVALS = 0.5;
const ALL_SHARED = 0.97;
/** One word is a large share of a short text, and so are the names of a sentence. */
const MIN_OVERLAP_TO_COMPARE = { short: 0.4, long: 0.62 };

/** Capitals inside a text that is not in Title Case. */
const hasNames = (words: readonly Token[]) =>
  words.filter(({ text }) => isCapitalized(text)).length > 2 && words.some(({ text }) => /^[a-z]/.test(text));

/** Whether a source may say the same as the query: each word of either is in the other, as itself, a synonym or a name. */
function mayParaphrase(query: Query, source: Sentence, { lexicon }: Tools): boolean {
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

/** The keys of words that may stand for the query's own. Their counts are not known, so each weighs as its word does. */
function relatedKeys(query: Query, words: readonly Token[], { lexicon }: Tools): WeightedKey[] {
  return words.flatMap((token) => {
    const weight = Math.round(0.6 * rarityOf(Math.max(EXAMPLE_LIMIT, lexicon.examples(token.storeKey).count)));
    return query
      .relatedTo(token)
      .slice(0, RELATED_PER_WORD)
      .map(({ parts }) => ({ key: wordKey(parts[0]), weight }));
  });
}

const rarityOf = (count: number) => Math.max(2, Math.round(10 * Math.log((8 * MAX_SEARCHED_COUNT) / count)));

function searchFor(
  query: Query,
  keys: readonly string[],
  limit: number,
  toExpand: readonly Token[],
  tools: Tools,
): Search {
  const weights = new Map(relatedKeys(query, toExpand, tools).map(({ key, weight }) => [key, weight]));
  for (const key of keys) {
    const { count } = tools.lexicon.examples(key);
    if (count > 0 && count <= MAX_SEARCHED_COUNT) weights.set(key, rarityOf(count));
    else weights.delete(key);
  }
  return {
    keys: Array.from(weights, ([key, weight]) => ({ key, weight })).slice(0, MAX_SEARCHED_KEYS),
    limit: Math.max(SEARCH_DEPTH, 2 * limit),
    expand: toExpand.length > 0,
    get query() {
      return query.sentence.document();
    },
  };
}

/** Each list has its shortest units first, and only units that can be repaired, unless they are plurals. */
function offerAll(units: readonly TranslationUnit[], shortlist: Shortlist, lexicon: Lexicon): void {
  for (let index = units.length - 1; index >= 0; index--) {
    const unit = units[index];
    if (unit.plural) offerAny(unit, shortlist, lexicon);
    else if (!shortlist.offer(unit, lexicon.pairOf(unit).gist)) return;
  }
}

function offerAny(unit: TranslationUnit, shortlist: Shortlist, lexicon: Lexicon): void {
  for (const face of lexicon.facesOf(unit)) if (isRepairable(face)) shortlist.offer(face, lexicon.pairOf(face).gist);
}

/** Whether a source that is in none of the lists could be wanted. It would lack each word whose list is whole. */
function mayHaveMissed(words: readonly Token[], shortlist: Shortlist, lexicon: Lexicon): boolean {
  const rare = words.filter(({ storeKey }) => lexicon.examples(storeKey).count <= EXAMPLE_LIMIT);
  return shortlist.hasRoomWithout(totalWeight(rare));
}

/** Adds the sources that may say the same as the query, or marks them where they are listed. */
function addParaphrases(candidates: Candidate[], units: readonly TranslationUnit[], query: Query, tools: Tools): void {
  const most = candidates.length + MAX_PARAPHRASES;
  for (const unit of units) {
    if (candidates.length === most) return;
    const listed = candidates.find((each) => each.unit.source === unit.source);
    if (listed?.hope === Infinity || (listed === candidates[0] && listed?.looksAlike)) continue;
    if (!mayParaphrase(query, tools.lexicon.pairOf(unit).source, tools)) continue;
    const paraphrase = { unit, looksAlike: true, hope: Infinity };
    if (listed) Object.assign(listed, paraphrase);
    else candidates.push(paraphrase);
  }
}

/** The best of the shortlist with their close rivals, and the paraphrases among it and the `related`. */
function chosenFrom(shortlist: Shortlist, related: TranslationUnit[], leastAlike: number, query: Query, tools: Tools) {
  const { best, wanted } = shortlist;
  const lead = best[0]?.overlap ?? 0;
  const most = wanted + (lead > MIN_OVERLAP_FOR_RIVALS ? MAX_RIVALS : 0);
  const candidates = best
    .filter(({ overlap }, place) => place < wanted || (place < most && overlap > lead - CLOSE_RIVAL))
    .map(({ unit, overlap }): Candidate => ({ unit, looksAlike: overlap >= leastAlike, hope: overlap + RIVAL_HOPE }));
  // Nothing can say it better than a source that has all the query's words.
  if (wanted === 1 && lead >= ALL_SHARED) return candidates;
  const distance = (unit: TranslationUnit) =>
    Math.abs(tools.lexicon.pairOf(unit).source.tokens.length - query.sentence.tokens.length);
  const alike = best.filter(({ overlap }) => overlap >= leastAlike).map(({ unit }) => unit);
  addParaphrases(candidates, alike.concat(related.sort((a, b) => distance(a) - distance(b))), query, tools);
  return candidates;
}

/**
 * The few units worth repairing: the `limit` that share the most words with the query, and any that may be its
 * paraphrase. `neighbours` are the closest units, whatever the limit.
 */
export function* candidatesFor(
  query: Query,
  limit: number,
  mayServe: (unit: TranslationUnit) => boolean,
  tools: Tools,
): Steps<{ candidates: Candidate[]; neighbours: Pair[] }> {
  const { lexicon } = tools;
  const { sentence } = query;
  const words = sentence.tokens.filter(({ isContent, kind }) => isContent || kind === "code" || kind === "syntax");
  const keys = [looseKey(sentence)].concat(
    bigramKeys(sentence.tokens),
    words.map(({ storeKey }) => storeKey),
  );
  yield* lexicon.fetch({ examples: keys, counts: habitKeysFor(sentence) });
  const shortlist = new Shortlist(gistOf(sentence), limit, mayServe);
  // Rare keys first, whose examples raise the bar for the rest.
  const lists = keys.map((key) => lexicon.examples(key)).sort((a, b) => a.count - b.count);
  for (const { units } of lists) offerAll(units, shortlist, lexicon);
  // A search finds the long sources that the lists leave out, and those with synonyms. Neither can beat a very close one.
  const lead = shortlist.best[limit - 1]?.overlap ?? 0;
  const isShort = words.length <= MAX_WORDS_TO_EXPAND;
  const expand = isShort && lead < ALL_SHARED;
  const isCut = lists[lists.length - 1].count > EXAMPLE_LIMIT;
  const needsSearch = expand || (lead < ALL_SHARED && isCut && mayHaveMissed(words, shortlist, lexicon));
  // A word that the best source has too needs no synonym, unless that source is far from the query.
  const closest = lead > MIN_OVERLAP_TO_COMPARE.long ? lexicon.pairOf(shortlist.best[0].unit).source : undefined;
  const toExpand = expand
    ? (closest ? wordsLacking(sentence, closest) : sentence.tokens).filter(({ isContent }) => isContent)
    : [];
  const found = needsSearch ? yield* lexicon.fetch({ search: searchFor(query, keys, limit, toExpand, tools) }) : [];
  for (const unit of found) offerAny(unit, shortlist, lexicon);
  const related = expand ? found.flatMap(lexicon.facesOf).filter(mayServe) : [];
  const leastAlike = MIN_OVERLAP_TO_COMPARE[isShort || hasNames(words) ? "short" : "long"];
  return {
    candidates: chosenFrom(shortlist, related, leastAlike, query, tools),
    neighbours: shortlist.closest.filter(isSound).map(lexicon.pairOf),
  };
}
