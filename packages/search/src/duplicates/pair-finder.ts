import { Dictionary, IntList, IntLists } from "../storage/lists.js";
import { distanceOf } from "../storage/signs.js";
import { findNearest, NEAREST_COUNT, NO_TEXT } from "./nearest.js";
import { Neighbors } from "./neighbors.js";
import type { SketchBatch } from "./sketch.js";

/** Up to this many texts and terms, comparing every pair takes no time worth saving. */
const FEW_TEXTS = 32;
const FEW_TERMS = 1000;
/** Signs give a cosine only roughly. A pair that shares rare words is given more benefit of the doubt. */
const NEAREST_SLACK = 0.1;
const NEIGHBOR_SLACK = 0.15;
/** One synonym moves a short text's vector far: "rude" and "impolite". */
const SHORT_TERMS = 3;
const SHORT_SLACK = 0.35;

/** Picks, for each text, the few earlier ones that are worth a full comparison. */
export class PairFinder {
  readonly #dictionary = new Dictionary();
  readonly #terms = new IntLists();
  readonly #signs = new IntList();
  readonly #figures = new IntList();
  readonly #firstOfWording = new Map<number, number>();
  /** For each text, the first with the same wording. A repeat needs that partner alone, and must not crowd out others. */
  readonly originals = new IntList();

  constructor(private readonly dimensions: number) {}

  add({ terms, textTerms, textBounds, signs, wordings, figures }: SketchBatch): void {
    const ids = terms.map((term) => this.#dictionary.intern(term));
    wordings.forEach((wording, text) => {
      const original = wording === 0 ? undefined : this.#firstOfWording.get(wording);
      this.originals.push(original ?? NO_TEXT);
      if (original === undefined) {
        this.#firstOfWording.set(wording, this.#terms.count);
        for (let at = textBounds[text]; at < textBounds[text + 1]; at++) this.#terms.values.push(ids[textTerms[at]]);
      }
      this.#terms.close();
      this.#figures.push(figures[text]);
    });
    for (const word of signs) this.#signs.push(word);
  }

  /** Yields each text's partners in turn: those nearest by vector, and those that share its rarest words. */
  *partners(minCosine: number, allowsConflicts: boolean): Generator<number[]> {
    const terms = this.#terms;
    if (terms.count <= FEW_TEXTS && terms.values.length <= FEW_TERMS) {
      for (let text = 0; text < terms.count; text++) yield Array.from({ length: text }, (_, earlier) => earlier);
      return;
    }
    const [signs, figures, signCount] = [this.#signs.view(), this.#figures.view(), this.dimensions / 32];
    const distanceAt = (cosine: number) => Math.round((this.dimensions * Math.acos(Math.max(0, cosine))) / Math.PI);
    const mayPair = (x: number, y: number) =>
      allowsConflicts || figures[x] === 0 || figures[y] === 0 || (figures[x] & figures[y]) !== 0;
    const distinct = Int32Array.from(figures.keys()).filter((text) => terms.at(text).length > 0);
    const nearestAmong = (texts: Int32Array, slack: number) =>
      findNearest(texts, signs, signCount, distanceAt(minCosine - slack), mayPair);
    const short = distinct.filter((text) => terms.at(text).length <= SHORT_TERMS);
    const nearest = [nearestAmong(distinct, NEAREST_SLACK), nearestAmong(short, SHORT_SLACK)];
    const neighbors = new Neighbors(terms, this.#dictionary.strings.length);
    const maxDistance = distanceAt(minCosine - NEIGHBOR_SLACK);
    for (let text = 0; text < terms.count; text++) {
      const isNear = (other: number) =>
        mayPair(text, other) && distanceOf(signs, text * signCount, signs, other * signCount, signCount) <= maxDistance;
      const byVector = nearest.flatMap((all) => [...all.subarray(text * NEAREST_COUNT, (text + 1) * NEAREST_COUNT)]);
      yield [...new Set([this.originals.items[text], ...byVector, ...neighbors.of(text, isNear)])].filter(
        (other) => other !== NO_TEXT,
      );
    }
  }
}
