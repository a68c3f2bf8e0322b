import { scan, spanOf } from "@samesense/core";
import { findCodes } from "@samesense/messages";
import type { Lexicon } from "../lexicon/lexicon.js";
import { type Accelerator, isBracketed } from "../text/accelerator.js";
import { overlaps, type Sentence } from "../text/sentence.js";
import { readTarget } from "../text/target.js";
import type { Difference, Repair } from "../types.js";
import type { Draft, PlacedEdit } from "./draft.js";
import { acceleratorStyle, usualAcceleratorStyle } from "./habits.js";

export interface Marking {
  text: string;
  accelerator: Accelerator | undefined;
  difference?: Difference;
  repair?: Repair;
}

/** Where a place in the plain target has moved to, unless an edit has replaced it. */
function movedTo({ at, text }: Accelerator, placedEdits: readonly PlacedEdit[]): number | undefined {
  let shift = 0;
  for (const { edit, placed } of placedEdits) {
    if (edit.start <= at && at < edit.end && (text.length === 1 || edit.start < at)) return undefined;
    if (edit.end <= at) shift = placed.end - edit.end;
  }
  return at + shift;
}

/** The query's letter where it starts a word, else the first letter. */
function letterToMark(plain: string, letter: string): number | undefined {
  const codes = findCodes(plain);
  const words = scan(plain).filter((word) => word.kind === "word" && !codes.some((code) => overlaps(code, word)));
  return (words.find(({ start }) => plain[start].toLowerCase() === letter) ?? words[0])?.start;
}

function choose(draft: Draft, plain: string, placedEdits: readonly PlacedEdit[], lexicon: Lexicon) {
  const { query, pair } = draft;
  const [wanted, old] = [query.accelerator, pair.target.accelerator];
  if (!wanted) return { isGuess: false };
  const { marker } = wanted;
  const isSameLetter = wanted.letter.toLowerCase() === pair.source.accelerator?.letter.toLowerCase();
  const habit = usualAcceleratorStyle(query.ending, lexicon);
  // A target with no final punctuation does not show on which side of that its brackets would go.
  const isOpen = old && isBracketed(old) && pair.target.ending === "" && habit?.endsWith("-ending");
  const usual = old && !isOpen ? acceleratorStyle(pair.target) : habit;
  const style = usual ?? (/^(?:Latn|Cyrl|Grek)$/.test(lexicon.language.script) ? "inline" : "before-ending");
  if (style === "none") return { isGuess: false };
  const keptAt = old && movedTo(old, placedEdits);
  if (style === "inline") {
    const at = keptAt ?? letterToMark(plain, wanted.letter.toLowerCase());
    const accelerator = at === undefined ? undefined : { at, text: marker, marker, letter: plain[at] };
    // A new letter may clash with another in the same dialog.
    return { accelerator, isGuess: keptAt === undefined };
  }
  const letter = old && isSameLetter ? old.letter : wanted.letter;
  const text = old
    ? old.text.replace(old.marker + old.letter, marker + letter)
    : `${lexicon.language.wordBreaker ? "" : " "}(${marker}${letter})`;
  const { end, ending } = readTarget(plain, pair.source, lexicon.language);
  const isInside = old && old.at < pair.target.end && keptAt !== undefined;
  const at = isInside ? keptAt : style === "before-ending" ? end : end + ending.length;
  return { accelerator: { at, text, marker, letter }, isGuess: usual === undefined };
}

function markSpan({ text, accelerator }: Pick<Sentence, "text" | "accelerator">, fallback: number) {
  const at = accelerator?.at ?? Math.min(fallback, text.length);
  return spanOf(text, at, at + (accelerator?.text.length ?? 0));
}

function englishSpan({ text, accelerator }: Sentence) {
  return accelerator && spanOf(text, accelerator.at, accelerator.at + 2);
}

/** Puts the query's accelerator into the plain translation, in the way of the stored target or else of the memory. */
export function markAccelerator(
  draft: Draft,
  plain: string,
  placedEdits: readonly PlacedEdit[],
  lexicon: Lexicon,
): Marking {
  const { query, pair } = draft;
  const old = pair.target.accelerator;
  if (!query.accelerator && !pair.source.accelerator && !old) return { text: plain, accelerator: undefined };
  const { accelerator, isGuess } = choose(draft, plain, placedEdits, lexicon);
  const text = accelerator ? plain.slice(0, accelerator.at) + accelerator.text + plain.slice(accelerator.at) : plain;
  const [now, before] = [englishSpan(query), englishSpan(pair.source)];
  const sides = { ...(now && { query: now }), ...(before && { source: before }) };
  const isKept = accelerator?.text === old?.text && (!old || isBracketed(old) || !isGuess);
  const marking: Marking = { text, accelerator };
  if (now?.text !== before?.text) {
    marking.difference = { kind: "accelerator", ...sides, status: isKept ? "harmless" : "repaired" };
  }
  if (isKept) return marking;
  marking.repair = {
    kind: "accelerator",
    origin: old || !accelerator ? "query" : isGuess ? "rule" : "memory",
    ...sides,
    target: markSpan(pair.target, accelerator?.at ?? 0),
    translation: markSpan(marking, (old && movedTo(old, placedEdits)) ?? 0),
    confidence: isGuess ? 0.9 : 1,
  };
  return marking;
}
