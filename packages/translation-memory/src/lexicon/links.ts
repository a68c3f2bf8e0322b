import { isLexical } from "../keys.js";
import type { Language } from "../language.js";
import type { Pair } from "../text/pair.js";
import type { Token } from "../text/sentence.js";
import { MIN_LIKENESS, soundLikeness } from "../text/sound.js";
import { t } from "../tune.js";
import { splitCompounds } from "./compounds.js";
import type { Entry } from "./entry.js";

export const NO_OWNER = -1;

/** Which source word each part of a target translates. */
export interface Links {
  /** The target's tokens, with compounds cut up. */
  parts: readonly Token[];
  /** For each part, the index of a source token, or `NO_OWNER`. */
  owners: number[];
  /** For each source token, how sure its link is, 0 to 1. */
  strengths: number[];
}

interface Cell {
  word: number;
  part: number;
  strength: number;
  /** How far apart the two stand, which settles ties between repeats of one word. */
  distance: number;
}

const TIE = 0.01;
const MAX_PARTS_PER_WORD = 4;

function strengthOf(word: Token, entry: Entry, part: Token, language: Language): number {
  if (word.form === part.form.toLowerCase() && (word.isContent || word.kind === "code")) return 1;
  const learnt = entry.strengths.get(part.key) ?? 0;
  if (!word.isContent) return learnt * t("stopl", 0.85);
  if (learnt > 0.8 || !part.isContent || (learnt === 0 && entry.count > 3)) return learnt;
  const likeness = soundLikeness(word.form, part.form);
  const isAlike = likeness >= (language.script === "Latn" ? 0.9 : MIN_LIKENESS);
  return isAlike ? learnt + (1 - learnt) * likeness * t("sndw", 0.7) : learnt;
}

function cellsOf(words: readonly Token[], entries: readonly (Entry | undefined)[], parts: readonly Token[], language: Language) {
  const cells: Cell[] = [];
  for (let word = 0; word < words.length; word++) {
    const entry = entries[word];
    for (let part = 0; entry && part < parts.length; part++) {
      if (!isLexical(parts[part])) continue;
      const strength = strengthOf(words[word], entry, parts[part], language);
      const distance = Math.abs(word / words.length - part / parts.length);
      if (strength >= t("minlink", 0.15)) cells.push({ word, part, strength, distance });
    }
  }
  return cells.sort((a, b) => b.strength - a.strength || a.distance - b.distance);
}

/**
 * Competitive linking (Melamed, 1997): the strongest pair of free words first. Two different words with an equal claim
 * get nothing, so that a memory too small to tell them apart makes no guess. Only words with an entry take part.
 */
export function linkWords({ source, target }: Pair, entries: readonly (Entry | undefined)[], language: Language, reach: number): Links {
  const words = source.tokens;
  const parts = language.hasCompounds ? splitCompounds(target, entries) : target.tokens;
  const owners = parts.map(() => NO_OWNER);
  const strengths = words.map(() => 0);
  const cells = cellsOf(words, entries, parts, language);
  const isFree = ({ word, part }: Cell) => strengths[word] === 0 && owners[part] === NO_OWNER;
  const isDisputed = (index: number) => {
    const { word, part, strength } = cells[index];
    const disputes = (rival: Cell) => rival.part === part && words[rival.word].key !== words[word].key && isFree(rival);
    for (let i = index + 1; i < cells.length && cells[i].strength > strength - TIE; i++) if (disputes(cells[i])) return true;
    return false;
  };
  const disputed = new Set<number>();
  for (const [index, cell] of cells.entries()) {
    if (!isFree(cell) || disputed.has(cell.part)) continue;
    if (isDisputed(index)) disputed.add(cell.part);
    else {
      owners[cell.part] = cell.word;
      strengths[cell.word] = cell.strength;
    }
  }
  // A word may need several: "cancel" is "रद्द करें".
  for (let round = 1; round < MAX_PARTS_PER_WORD; round++) {
    let hasGrown = false;
    for (const { word, part, strength } of cells) {
      if (owners[part] !== NO_OWNER || disputed.has(part) || strength < reach * strengths[word]) continue;
      const step = parts[part - 1]?.text === "-" ? 2 : 1;
      if (owners[part - step] !== word && owners[part + (parts[part + 1]?.text === "-" ? 2 : 1)] !== word) continue;
      owners[part] = word;
      hasGrown = true;
    }
    if (!hasGrown) break;
  }
  return { parts, owners, strengths };
}
