import { Category, type ListedRelation, type Term, termOf } from "@samesense/document";
import { termVector, type WordVector } from "@samesense/vectors";
import { hasWord, linkedWords, type WordClass, wordId } from "@samesense/wordnet/graph";
import { likelySenses, reachOf, type Sense } from "./sense-links.js";
import { MIN_SOUND_LENGTH, openingOf } from "./spelling.js";
import { everydayThesaurus } from "./thesaurus.js";

const WORD_CLASS_OF: readonly WordClass[] = ["noun", "verb", "adjective", "adverb", "noun"];
let entryCount = 0;

/** What WordNet, our own list and the vectors know of a term. Costly parts are worked out on first use. */
export class Entry {
  /** Tells entries apart in caches of numbers. */
  readonly serial = ++entryCount;
  /** The term's. */
  readonly id: number;
  readonly key: string;
  readonly category: Category;
  readonly isContent: boolean;
  /** In WordNet, or -1. */
  readonly wordId: number;
  readonly vector: WordVector;
  readonly listed: ReadonlyMap<string, ListedRelation> | undefined;
  readonly isKnown: boolean;
  /** False where no misspelling could give it, as for nearly all words. */
  readonly mayBeTypo: boolean;
  /** Keys that share a stem have the same number here. */
  readonly opening: number;
  /** From near 0 for "the" to 1 for a telling word. */
  readonly salience: number;
  /** The learnt weight, and the model that gave it. */
  weight = 0;
  weighedBy: object | undefined = undefined;
  #reach: number[] | undefined;
  #opposites: number[] | undefined;
  #affirmative: Entry | null | undefined;

  constructor(readonly term: Term) {
    this.id = term.id;
    this.key = term.key;
    this.category = term.category;
    this.isContent = term.isContent;
    this.wordId = term.category === Category.Number ? -1 : wordId(term.key);
    this.vector = termVector(term);
    this.listed = everydayThesaurus().relationsOf(term.key);
    this.isKnown = this.wordId >= 0 || this.vector.isListed || this.listed !== undefined;
    this.mayBeTypo =
      this.wordId < 0 && (!this.isKnown || (term.category < Category.Name && term.key.length >= MIN_SOUND_LENGTH));
    this.opening = openingOf(term.key);
    this.salience = term.isContent ? Math.min(1, 0.3 + 0.7 * this.vector.weight) : 0.12;
  }

  /** Likeliest first. Function words have none: WordNet's "in" is an inch. */
  get senses(): readonly Sense[] {
    return this.isContent && this.wordId >= 0 ? likelySenses(this.wordId, WORD_CLASS_OF[this.category]) : [];
  }

  /** The WordNet ids of its antonyms, in any sense. */
  get opposites(): readonly number[] {
    if (!this.#opposites) {
      this.#opposites = [];
      for (const { word } of linkedWords(this.isContent ? this.wordId : -1, "antonym")) this.#opposites.push(word);
    }
    return this.#opposites;
  }

  get reach(): readonly number[] {
    this.#reach ??= reachOf(this.wordId, this.senses);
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
  const found = /^(?:(un|non|dis|i[nmlr]|anti)-?([a-z]{3,})|([a-z]{3,})less(?:ly|ness)?)$/.exec(entry.key);
  if (!found) return null;
  const [, prefix, rest, bare] = found;
  const stem = rest ?? bare;
  // A command that WordNet lacks looks like a name: "Unmute".
  const category =
    entry.category === Category.Name && prefix === "un" && entry.wordId < 0 ? Category.Verb : entry.category;
  if (category > Category.Adverb || !hasWord(stem)) return null;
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
