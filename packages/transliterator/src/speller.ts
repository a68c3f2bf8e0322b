import { searchSpellings } from "./beam.js";
import { CHARACTERS, characterAt, type Meta, type Sections } from "./layout.js";
import { Network } from "./network.js";
import { Ngram } from "./ngram.js";
import { AS_NAME, AS_WORD, WordList } from "./word-list.js";

export interface Transliteration {
  text: string;
  /** The estimated chance, 0 to 1, that this is the spelling wanted. A text's alternatives add up to at most 1. */
  confidence: number;
}

// Chosen on held-out training words. Names are fewer and noisier, so they are smoothed more.
const WORD_NGRAMS = { order: 6, discounts: [0.8, 1.3, 1.8] };
const NAME_NGRAMS = { order: 5, discounts: [0.9, 1.6, 2.2] };
const NATIVE_NGRAMS = { order: 5, discounts: [0.8, 1.3, 1.8] };
const SEARCH_MIX = [0.75, 0.25];
const RANKED_SPELLINGS = 16;
export const FEATURE_COUNT = 20;

export const byConfidence = (a: Transliteration, b: Transliteration) => b.confidence - a.confidence;

function logSum(logs: readonly number[]): number {
  const top = Math.max(...logs);
  return top + Math.log(logs.reduce((sum, log) => sum + Math.exp(log - top), 0));
}

/** A softmax over weighted features. */
export function sharesOf(features: readonly number[][], weights: readonly number[]): number[] {
  const scores = features.map((row) => row.reduce((sum, value, i) => sum + value * weights[i], 0));
  const total = logSum(scores);
  return scores.map((score) => Math.exp(score - total));
}

/** Spells single words of a to z. */
export class Speller {
  readonly meta: Meta;
  readonly list: WordList;
  readonly #wordModel: Ngram;
  readonly #nameModel: Ngram;
  readonly #nativeModel: Ngram;
  readonly #network: Network;
  readonly #malformed: RegExp;

  constructor(meta: Meta, sections: Sections) {
    this.meta = meta;
    this.list = new WordList(sections.words, meta.units);
    this.#wordModel = new Ngram(this.list.tokens, meta.units.chunks.length, WORD_NGRAMS);
    this.#nameModel = new Ngram(this.list.nameTokens, meta.units.chunks.length, NAME_NGRAMS);
    this.#nativeModel = new Ngram(this.list.nativeTokens, CHARACTERS, NATIVE_NGRAMS);
    this.#network = new Network(sections.network, meta.networkScale, meta.units);
    this.#malformed = new RegExp(meta.malformed, "gu");
  }

  /** Best first. Listed spellings take most of the confidence, and the models choose among them and add others. */
  spell(latin: string): Transliteration[] {
    const { texts, features } = this.candidates(latin);
    const shares = sharesOf(features, this.meta.weights);
    const confidences = new Map(texts.map((text, i) => [text, shares[i]]));
    const listed = this.list.find(latin);
    const supports = listed.map(({ text, votes }) => 2 ** votes * Math.sqrt(0.02 + (confidences.get(text) ?? 0)));
    const total = supports.reduce((sum, support) => sum + support, 0);
    const trust = listed.length > 0 ? this.meta.listedTrust : 0;
    for (const [text, share] of confidences) confidences.set(text, (1 - trust) * share);
    listed.forEach(({ text }, i) => {
      confidences.set(text, (confidences.get(text) ?? 0) + (trust * supports[i]) / total);
    });
    return Array.from(confidences, ([text, confidence]) => ({ text, confidence })).sort(byConfidence);
  }

  /** The n-grams' best spellings with their features, and a last row of features for "none of these". */
  candidates(latin: string): { texts: string[]; features: number[][] } {
    const models = [this.#wordModel, this.#nameModel];
    const paths = searchSpellings(latin, this.meta.units, models, SEARCH_MIX, this.#malformed).slice(
      0,
      RANKED_SPELLINGS,
    );
    const [asWord, asName] = models.map((model) => paths.map(({ units }) => model.score(units)));
    const [wordTotal, nameTotal] = [logSum(asWord), logSum(asName)];
    // Softened, since the models are surer than they should be.
    const nameness = 1 / (1 + Math.exp((wordTotal - nameTotal) / 2 - 0.5));
    const network = this.#network.score(
      latin,
      paths.map(({ units }) => units),
      nameness,
    );
    const asNative = paths.map(({ text }) => this.#nativeModel.score(Array.from(text, (_, i) => characterAt(text, i))));
    const nativeTotal = logSum(asNative);
    const rows = paths.map(({ text }, i) => {
      const uses = this.list.usesOf(text);
      const listings = [uses & AS_WORD ? 1 : 0, uses & AS_NAME ? 1 : 0];
      const scores = [asWord[i] - wordTotal, asName[i] - nameTotal, network[i], asNative[i] - nativeTotal];
      return [...scores, text.length - paths[0].text.length, ...listings, 0, 0, 0];
    });
    const surprise = paths.length > 0 ? -Math.max(wordTotal, nameTotal) / (latin.length + 1) : 0;
    rows.push([0, 0, 0, 0, 0, 0, 0, 1, Math.log(latin.length), surprise]);
    // Names and other words each have their own weights.
    const features = rows.map((row) => [1 - nameness, nameness].flatMap((part) => row.map((value) => part * value)));
    return { texts: paths.map(({ text }) => text), features };
  }
}
