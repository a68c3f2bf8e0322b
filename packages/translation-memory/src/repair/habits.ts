import { lazy, memoize } from "@samesense/core";
import { habitKey } from "../keys.js";
import type { Lexicon } from "../lexicon/lexicon.js";
import { isBracketed } from "../text/accelerator.js";
import type { Pair } from "../text/pair.js";
import type { Sentence } from "../text/sentence.js";

const OTHER_MARKS = new Map(
  Object.entries({
    ".": ["।", "。", "۔", "։", "።", "|"],
    ":": ["："],
    "?": ["？", "؟"],
    "!": ["！"],
    "...": ["…"],
    "…": ["..."],
  }),
);
const SPACES = ["", " ", "\u00a0", "\u202f"];
const MAX_ENDING_LENGTH = 4;

export type AcceleratorStyle = "inline" | "before-ending" | "after-ending" | "none";
const STYLES: AcceleratorStyle[] = ["inline", "after-ending", "before-ending", "none"];

export function acceleratorStyle({ accelerator, end, ending }: Sentence): AcceleratorStyle {
  if (!accelerator) return "none";
  if (!isBracketed(accelerator)) return "inline";
  return accelerator.at < end + ending.length ? "before-ending" : "after-ending";
}

/** The keys under which a unit counts towards the memory's ways with final punctuation, quotation marks and accelerators. */
export function habitKeysOf({ source, target }: Pair): string[] {
  const keys: string[] = [];
  if (source.ending !== "" && Math.max(source.ending.length, target.ending.length) <= MAX_ENDING_LENGTH) {
    keys.push(habitKey(source.ending, target.ending));
  }
  if (source.accelerator) {
    const style = acceleratorStyle(target);
    keys.push(habitKey("_", style));
    if (source.ending.length <= MAX_ENDING_LENGTH) keys.push(habitKey(`_${source.ending}=`, style));
  }
  const quotes = source.tokens.some((token) => token.quotes) && target.tokens.find((token) => token.quotes)?.quotes;
  if (quotes) keys.push(habitKey('"', quotes));
  return keys;
}

const QUOTES = ['""', "''", "“”", "„“", "»«", "«»", "„”", "‘’", "「」"].map((value) => ({
  value,
  key: habitKey('"', value),
}));

/** A placeholder in the quotation marks that the memory's targets use, unless they keep several of the English kinds. */
export function quoted(text: string, own: string, lexicon: Lexicon): string {
  const usual = commonest(QUOTES, lexicon) ?? own;
  const [open, close] = QUOTES.slice(0, 3).some(({ value }) => value === usual) ? own : usual;
  return open + text + close;
}

const endingsFor = lazy(() =>
  memoize(64, (ending) => {
    const marks = [ending, ...(OTHER_MARKS.get(ending) ?? [])];
    const values = [...marks.flatMap((mark) => SPACES.map((space) => space + mark)), ""];
    return values.map((value) => ({ value, key: habitKey(ending, value) }));
  }),
);

const stylesAt = lazy(() => memoize(64, (place) => STYLES.map((value) => ({ value, key: habitKey(place, value) }))));
const stylePlaces = (ending: string) => [`_${ending}=`, "_"];

/** The counts that `usualEnding` and `usualAcceleratorStyle` read for this query. */
export function habitKeysFor({ ending, accelerator, tokens }: Sentence): string[] {
  const ways: { key: string }[] = [];
  if (ending !== "" && ending.length <= MAX_ENDING_LENGTH) ways.push(...endingsFor()(ending));
  for (const place of accelerator ? stylePlaces(ending.slice(0, MAX_ENDING_LENGTH + 1)) : [])
    ways.push(...stylesAt()(place));
  if (tokens.some(({ quotes }) => quotes)) ways.push(...QUOTES);
  return ways.map(({ key }) => key);
}

function commonest<Value>(ways: readonly { value: Value; key: string }[], lexicon: Lexicon): Value | undefined {
  const best = ways.reduce((most, way) => (lexicon.count(way.key) > lexicon.count(most.key) ? way : most));
  return lexicon.count(best.key) > 0 ? best.value : undefined;
}

/** How the memory ends a target whose source ends so, if it has any. */
export const usualEnding = (ending: string, lexicon: Lexicon) => commonest(endingsFor()(ending), lexicon);

export function usualAcceleratorStyle(ending: string, lexicon: Lexicon): AcceleratorStyle | undefined {
  const [withEnding, anywhere] = stylePlaces(ending).map((place) => commonest(stylesAt()(place), lexicon));
  return withEnding ?? anywhere;
}
