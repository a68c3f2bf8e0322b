import {
  assertOptions,
  describeValue,
  isStopWord,
  memoize,
  type OptionRule,
  rule,
  SamesenseError,
} from "@samesense/core";
import { ENTITY_TYPES, type EntityType } from "@samesense/ner";
import { lemmatize, matchKey } from "@samesense/normalizer";
import { tagSentences } from "@samesense/tokenizer";
import { Thesaurus } from "./thesaurus.js";
import { readWords } from "./words/read-words.js";
import { Category, termOf } from "./words/term.js";
import { type DraftWord, mergedWord, type Word } from "./words/word.js";

/** A user's own words. Entries match in any case and inflection, and may have several words. */
export interface Vocabulary {
  /** Sets of words that mean the same. */
  synonyms?: readonly (readonly string[])[];
  /** Pairs of opposites. Each side's synonyms are opposites too. */
  antonyms?: readonly (readonly string[])[];
  /** Terms that match only as a whole: "credit note". */
  phrases?: readonly string[];
  /** A list of names, or each name with its type in any letter case. */
  names?:
    | readonly string[]
    | Readonly<Record<string, EntityType | Lowercase<EntityType> | Capitalize<Lowercase<EntityType>>>>;
  /** Each short form with what it stands for. */
  abbreviations?: Readonly<Record<string, string>>;
}

const entry: OptionRule = {
  expected: "a word or phrase",
  accepts: (value) => typeof value === "string" && value.trim() !== "" && value.length <= 200,
};
const pair: OptionRule = {
  expected: "a pair of words or phrases",
  accepts: (value) => rule.listOf(entry).accepts(value) && (value as string[]).length === 2,
};
const entityType: OptionRule = {
  expected: rule.oneOf(ENTITY_TYPES).expected,
  accepts: (value) => typeof value === "string" && ENTITY_TYPES.includes(value.toUpperCase() as EntityType),
};
const list: OptionRule = { expected: "an array", accepts: Array.isArray };
const FIELDS = {
  synonyms: list,
  antonyms: list,
  phrases: list,
  names: rule.either(list, rule.object),
  abbreviations: rule.object,
};
const synonymSet: OptionRule = { ...rule.listOf(entry), expected: "an array of words or phrases" };

function assertVocabulary(vocabulary: Vocabulary): void {
  assertOptions(vocabulary, FIELDS);
  const names = Array.isArray(vocabulary.names) ? entry : entityType;
  const items = { synonyms: synonymSet, antonyms: pair, phrases: entry, names, abbreviations: entry };
  for (const [field, { accepts, expected }] of Object.entries(items)) {
    for (const [name, value] of Object.entries(vocabulary[field as keyof Vocabulary] ?? {})) {
      if (accepts(value) && entry.accepts(name)) continue;
      const [shown, wanted] = accepts(value) ? [name, entry.expected] : [value, expected];
      const found = Array.isArray(shown) ? JSON.stringify(shown).slice(0, 80) : describeValue(shown);
      const place = `${field}[${/^\d+$/.test(name) ? name : describeValue(name)}]`;
      throw new SamesenseError("INVALID_OPTION", `In the vocabulary, ${place} must be ${wanted}, but is ${found}.`);
    }
  }
}

/** A lemma that does not depend on the tag, since an entry is tagged alone and a text's words in context. */
const looseKeyOfText = memoize(20_000, (text) => {
  // "IT" and "WHO" must not capture the pronouns.
  if (/^[A-Z]{2,}$/.test(text) && isStopWord(text.toLowerCase())) return text;
  return matchKey(lemmatize(matchKey(text))).replace(/\.$/, "");
});
const looseKey = (word: Word) => (word.value ? word.key : looseKeyOfText(word.spelling));
const keyOf = (term: string) => readWords(term, tagSentences(term)).words.map(looseKey).join(" ");

type TermKind = "name" | "phrase" | "word";

/** A user's vocabulary, checked and keyed for matching. */
export class CompiledVocabulary {
  readonly thesaurus = new Thesaurus();
  readonly abbreviations: string[];
  /** Terms that become one word, with its loose key. */
  readonly #kinds = new Map<string, TermKind>();
  readonly #starts = new Set<string>();

  constructor({ synonyms = [], antonyms = [], phrases = [], names = {}, abbreviations = {} }: Vocabulary) {
    this.abbreviations = Object.keys(abbreviations).filter((short) => short.endsWith("."));

    for (const set of synonyms) this.thesaurus.relate(this.#add(set, "word"), set.map(keyOf), "synonym");
    for (const forms of Object.entries(abbreviations)) {
      const [short, long] = this.#add(forms, "word");
      this.thesaurus.relate([short], this.#withSynonyms(long), "abbreviation");
    }
    for (const sides of antonyms) {
      const [left, right] = this.#add(sides, "word");
      this.thesaurus.relate(this.#withSynonyms(left), this.#withSynonyms(right), "antonym");
    }
    this.#add(phrases, "phrase");
    this.#add(Array.isArray(names) ? names : Object.keys(names), "name");
  }

  /** Whether a key is one of the user's terms. */
  has(key: string): boolean {
    return this.#kinds.has(key);
  }

  /** Gives each of the user's terms the key that the thesaurus knows, and makes each name and phrase one word. */
  apply(text: string, words: readonly DraftWord[]): DraftWord[] {
    const result: DraftWord[] = [];
    for (let first = 0; first < words.length; first++) {
      const found = this.#longestTerm(words, first);
      if (!found) {
        result.push(words[first]);
        continue;
      }
      const { key, last, kind } = found;
      const own = words[last].isContent || isStopWord(key) ? words[last].category : Category.Noun;
      const isVerbPhrase = kind === "word" && words[first].category === Category.Verb;
      const category = kind === "name" ? Category.Name : isVerbPhrase ? Category.Verb : own;
      const word = mergedWord(text, words[first], words[last], termOf(key, category));
      // The longest is the likeliest to be plain English: "help desk" for "IT".
      const longest = this.#withSynonyms(key).sort((x, y) => y.length - x.length || (x < y ? -1 : 1))[0];
      word.vectorTerm = termOf(longest, category);
      if (kind === "name") word.kind = "listed-name";
      word.isFrame = words[first].isFrame && words[last].isFrame;
      result.push(word);
      first = last;
    }
    return result;
  }

  #longestTerm(words: readonly Word[], first: number) {
    let found: { key: string; last: number; kind: TermKind } | undefined;
    let key = looseKey(words[first]);
    for (let last = first; ; key += ` ${looseKey(words[++last])}`) {
      const kind = this.#kinds.get(key);
      if (kind) found = { key, last, kind };
      if (!this.#starts.has(key) || last + 1 === words.length || words[last + 1].pause === "stop") return found;
    }
  }

  #add(terms: readonly string[], kind: TermKind): string[] {
    return terms.map((term) => {
      const key = keyOf(term);
      if (key === "") throw new SamesenseError("INVALID_OPTION", `The vocabulary entry "${term}" has no word in it.`);
      if (kind !== "word" || !this.#kinds.has(key)) this.#kinds.set(key, kind);
      for (let end = key.indexOf(" "); end > 0; end = key.indexOf(" ", end + 1)) this.#starts.add(key.slice(0, end));
      return key;
    });
  }

  #withSynonyms(key: string): string[] {
    const relations = [...(this.thesaurus.relationsOf(key) ?? [])];
    return [key, ...relations.filter(([, relation]) => relation !== "antonym").map(([other]) => other)];
  }
}

const RECENT_VOCABULARIES = 8;
const recent = new Map<string, CompiledVocabulary>();

/** Cached by content, so that a vocabulary changed between calls is never stale. */
export function compileVocabulary(vocabulary: Vocabulary): CompiledVocabulary {
  assertVocabulary(vocabulary);
  const content = JSON.stringify(vocabulary);
  const compiled = recent.get(content) ?? new CompiledVocabulary(JSON.parse(content));
  recent.delete(content);
  recent.set(content, compiled);
  if (recent.size > RECENT_VOCABULARIES) recent.delete(recent.keys().next().value as string);
  return compiled;
}
