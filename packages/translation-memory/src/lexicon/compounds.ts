import { type Sentence, type Token, targetWord } from "../text/sentence.js";
import type { Entry } from "./entry.js";

const MIN_PART_LENGTH = 3;
/** The letters that join the first part of a compound to the next: "Seite-n-rand", "Arbeit-s-blatt". */
const JOINT = /^(?:e?[ns]|e)?/;
const MAX_ENDING_LENGTH = 3;

function cutsOf(word: string, roots: readonly string[]): Map<number, string | undefined> {
  const cuts = new Map<number, string | undefined>();
  const taken: [number, number][] = [];
  for (const root of roots) {
    const start = word.indexOf(root);
    const end = start + root.length;
    if (start < 0 || (start > 0 && start < MIN_PART_LENGTH)) continue;
    if (taken.some(([from, to]) => start < to && from < end)) continue;
    taken.push([start, end]);
    cuts.set(start, root);
  }
  for (const [, end] of taken) {
    const next = Math.min(word.length, ...[...cuts.keys()].filter((cut) => cut >= end));
    if (next - end > MAX_ENDING_LENGTH) cuts.set(end + (JOINT.exec(word.slice(end))?.[0].length ?? 0), undefined);
  }
  if (!cuts.has(0)) cuts.set(0, undefined);
  return cuts;
}

/** The target's tokens, with each compound cut where it holds the translation of one of `entries`. */
export function splitCompounds(target: Sentence, entries: readonly (Entry | undefined)[]): Token[] {
  const roots = entries.flatMap((entry) => entry?.roots ?? []).sort((a, b) => a.length - b.length);
  const parts: Token[] = [];
  for (const token of target.tokens) {
    const { form, start, end, isContent } = token;
    const isCompound =
      isContent &&
      form.length === end - start &&
      roots.some((root) => form.length >= root.length + MIN_PART_LENGTH && form.includes(root));
    if (!isCompound) {
      parts.push(token);
      continue;
    }
    const cuts = [...cutsOf(form, roots)].sort(([a], [b]) => a - b);
    for (const [index, [cut, root]] of cuts.entries()) {
      const part = targetWord(target.plain, start + cut, start + (cuts[index + 1]?.[0] ?? form.length));
      if (root) part.key = root;
      parts.push(part);
    }
  }
  return parts;
}
