import { Category, type ListedRelation, type Term, termOf } from "@samesense/document";
import { termVector, type WordVector } from "@samesense/vectors";
import { hasWord, linkedWords, type WordClass, wordId } from "@samesense/wordnet/graph";
import { likelySenses, reachOf, type Sense } from "./sense-links.js";
import { everydayThesaurus } from "./thesaurus.js";

const WORD_CLASS_OF: readonly WordClass[] = ["noun", "verb", "adjective", "adverb", "noun"];
const NO_REACH = new Int32Array(0);
let entryCount = 0;

/** What WordNet, our own list and the vectors know of a term. Costly parts are worked out on first use. */
export class Entry {
  /** Tells entries apart in caches of numbers. */
  readonly serial = ++entryCount;
  readonly key: string;
  readonly category: Category;
  readonly isContent: boolean;
  /** In WordNet, or -1. */
  readonly wordId: number;
  readonly vector: WordVector;
  readonly listed: ReadonlyMap<string, ListedRelation> | undefined;
  readonly isKnown: boolean;
  /** From near 0 for "the" to 1 for a telling word. */
  readonly salience: number;
  /** The learnt weight, and the model that gave it. */
  weight = 0;
  weighedBy: object | undefined = undefined;
  #senses: Sense[] | undefined;
  #reach: Int32Array | undefined;
  #opposites: number[] | undefined;
  #affirmative: Entry | null | undefined;

  constructor(readonly term: Term) {
    this.key = term.key;
    this.category = term.category;
    this.isContent = term.isContent;
    this.wordId = term.category === Category.Number ? -1 : wordId(term.key);
    this.vector = termVector(term);
    this.listed = everydayThesaurus().relationsOf(term.key);
    this.isKnown = this.wordId >= 0 || this.vector.isListed || this.listed !== undefined;
    this.salience = term.isContent ? Math.min(1, 0.3 + 0.7 * this.vector.weight) : 0.12;
  }

  /** Likeliest first. Function words have none: WordNet's "in" is an inch. */
  get senses(): readonly Sense[] {
    this.#senses ??= this.isContent && this.wordId >= 0 ? likelySenses(this.wordId, WORD_CLASS_OF[this.category]) : [];
    return this.#senses;
  }

  /** The WordNet ids of its antonyms, in any sense. */
  get opposites(): readonly number[] {
    this.#opposites ??=
      this.isContent && this.wordId >= 0 ? linkedWords(this.wordId, "antonym").map(({ word }) => word) : [];
    return this.#opposites;
  }

  get reach(): Int32Array {
    this.#reach ??= this.senses.length > 0 ? reachOf(this.wordId, this.senses) : NO_REACH;
    return this.#reach;
  }

  /** The word that this one denies by an affix: "official" for "unofficial", "harm" for "harmless". */
  get affirmative(): Entry | null {
    if (this.#affirmative === undefined) this.#affirmative = affirmativeOf(this);
    return this.#affirmative;
  }
}

const MIN_STEM_COSINE = 0.25;

function affirmativeOf(entry: Entry): Entry | null {
  const [, prefix, rest, bare] =
    /^(?:(un|non|dis|i[nmlr]|anti)-?([a-z]{3,})|([a-z]{3,})less(?:ly|ness)?)$/.exec(entry.key) ?? [];
  const stem = rest ?? bare;
  // A command that WordNet lacks looks like a name: "Unmute".
  const category =
    entry.category === Category.Name && prefix === "un" && entry.wordId < 0 ? Category.Verb : entry.category;
  if (!stem || category > Category.Adverb || !hasWord(stem)) return null;
  const base = entryOf(termOf(stem, category));
  // "Income", "display" and "until" deny nothing.
  const isPlain = !prefix || prefix === "non" || (prefix === "un" && category !== Category.Noun);
  const denies = isPlain
    ? entry.wordId < 0 || entry.category === Category.Adjective || entry.vector.cosine(base.vector) > MIN_STEM_COSINE
    : false;
  return denies || areOpposites(entry, base) ? base : null;
}

export function entryOf(term: Term): Entry {
  term.entry ??= new Entry(term);
  return term.entry as Entry;
}

export const areOpposites = (a: Entry, b: Entry) => a.opposites.includes(b.wordId) || b.opposites.includes(a.wordId);
