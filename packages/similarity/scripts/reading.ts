import { DEFAULT_READING, Document } from "@samesense/document";
import { wholeOf } from "../src/measure.js";
import { Model } from "../src/model.js";
import { type Passage, passagesOf } from "../src/passage.js";
import type { AlignedModel } from "../src/score/model.js";
import { DEFAULT_SETTINGS, type Settings } from "../src/settings.js";

/** The vectors that weights are fitted for. */
export interface VectorSource {
  vectorShare: number;
  /** For vectors that have learnt STS-B's ratings: the noise that undoes that, as a share of a distance. Otherwise 0. */
  blur: number;
  /** Added to the log-odds of sameness, so that one cut-off gives as many wrong yeses with any vectors. */
  shift: number;
  /** Called with passages before their vectors are asked for. */
  prepare(passages: readonly Passage[]): Promise<void>;
  vectorOf(passage: Passage): Float32Array;
}

export function settingsFor(aligned: AlignedModel, { vectorOf }: VectorSource): Settings {
  const noVerdict = () => {
    throw new Error("The verdict is not trained yet.");
  };
  const model = new Model(aligned, noVerdict, vectorOf);
  return { ...DEFAULT_SETTINGS, model: () => model };
}

export const read = (text: string) => new Document(text, DEFAULT_READING);

/** A text of a few sentences as one passage. An empty or longer one gives `undefined`. */
export function readPassage(text: string): Passage | undefined {
  const document = read(text);
  const { length } = passagesOf(document);
  return length >= 1 && length <= 4 ? wholeOf(document) : undefined;
}

/** PAWS is tokenised, with spaces before its punctuation. */
export const respaced = (text: string) => text.replace(/ ([,.;:)?!]|'s\b)/g, "$1").replaceAll("( ", "(");

export const replaced = (text: string, { start, end }: { start: number; end: number }, by: string) =>
  text.slice(0, start) + by + text.slice(end);
