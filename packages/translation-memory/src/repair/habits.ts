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

/** The keys under which a unit counts towards the memory's ways with final punctuation and accelerators. */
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
  return keys;
}

function endingsFor(ending: string): string[] {
  const marks = [ending, ...(OTHER_MARKS.get(ending) ?? [])];
  return [...marks.flatMap((mark) => SPACES.map((space) => space + mark)), ""];
}

const stylePlaces = (ending: string) => [`_${ending}=`, "_"];

/** The counts that `usualEnding` and `usualAcceleratorStyle` read for this query. */
export function habitKeysFor({ ending, accelerator }: Sentence): string[] {
  const endings = ending === "" ? [] : endingsFor(ending).map((each) => habitKey(ending, each));
  const styles = accelerator
    ? stylePlaces(ending).flatMap((place) => STYLES.map((style) => habitKey(place, style)))
    : [];
  return [...endings, ...styles];
}

function commonest<Value extends string>(habit: string, values: readonly Value[], lexicon: Lexicon): Value | undefined {
  const countOf = (value: Value) => lexicon.count(habitKey(habit, value));
  const best = values.reduce((most, value) => (countOf(value) > countOf(most) ? value : most));
  return countOf(best) > 0 ? best : undefined;
}

/** How the memory ends a target whose source ends so, if it has any. */
export const usualEnding = (ending: string, lexicon: Lexicon) => commonest(ending, endingsFor(ending), lexicon);

export function usualAcceleratorStyle(ending: string, lexicon: Lexicon): AcceleratorStyle | undefined {
  const [withEnding, anywhere] = stylePlaces(ending).map((place) => commonest(place, STYLES, lexicon));
  return withEnding ?? anywhere;
}
