import type { TranslationUnit } from "@samesense/core";
import { isSound } from "./forms.js";
import { bigramKeys, looseKey } from "./keys.js";
import type { Lexicon } from "./lexicon/lexicon.js";
import { EXAMPLE_LIMIT, type Steps } from "./lookup.js";
import { wordsLacking } from "./meaning.js";
import { mayParaphrase } from "./paraphrase.js";
import { habitKeysFor } from "./repair/habits.js";
import { searchFor } from "./search.js";
import { Shortlist } from "./shortlist.js";
import { isCapitalized } from "./text/case.js";
import { gistOf } from "./text/gist.js";
import { isRepairable, type Pair } from "./text/pair.js";
import { type Token, totalWeight } from "./text/sentence.js";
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
const MAX_PARAPHRASES = 2;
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
