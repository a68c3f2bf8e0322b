import { shortHash } from "@samesense/core";
import { isCapitalized } from "../text/case.js";
import type { Pair } from "../text/pair.js";
import { type Token, tokenOf } from "../text/sentence.js";
import { targetWord } from "../text/target.js";
import type { Entry } from "./entry.js";

const MIN_PART_LENGTH = 4;
/** What belongs to a part after its root: a suffix, and the letters that join it to the next, as in "Zeichn-ung-s-objekt". */
const TAIL = /^(?:ier|t)?(?:ung|nis|heit|keit|ion|lich|isch|ing)?(?:e?[ns]|er|e)?/;
/** A verb's prefix is no word of its own. */
const PREFIX = /^(?:(?:ab|an|auf|aus|ein|durch|über|unter|vor|nach|zu|um)?(?:ge|zu|be|er|ver|ent|zer)?)$/;

const withKey = ({ kind, text, start, form, storeKey, isContent, weight }: Token, key: string) =>
  tokenOf(kind, text, start, { form, key, id: shortHash(key), storeKey, isContent, weight });

function cutsOf(word: string, roots: readonly string[]): Map<number, string | undefined> {
  const cuts = new Map<number, string | undefined>();
  const taken: [number, number][] = [];
  for (const root of roots) {
    const start = word.indexOf(root);
    const end = start + root.length;
    if (start < 0 || (start > 0 && (start < MIN_PART_LENGTH - 1 || PREFIX.test(word.slice(0, start))))) continue;
    if (taken.some(([from, to]) => start < to && from < end)) continue;
    taken.push([start, end]);
    cuts.set(start, root);
  }
  for (const [, end] of taken) {
    const next = Math.min(word.length, ...[...cuts.keys()].filter((cut) => cut >= end));
    const cut = end + (TAIL.exec(word.slice(end))?.[0].length ?? 0);
    if (next - cut >= MIN_PART_LENGTH) cuts.set(cut, undefined);
  }
  if (!cuts.has(0)) cuts.set(0, undefined);
  return cuts;
}

/**
 * The target's tokens, with each compound cut where it holds the translation of one of `entries`. Where nouns have
 * capitals, any other word stays whole, and only takes the root as its key.
 */
export function splitCompounds(
  { source, target }: Pair,
  entries: readonly (Entry | undefined)[],
  nounsHaveCapitals: boolean,
): Token[] {
  const roots = entries.flatMap((entry) => entry?.roots ?? []).sort((a, b) => a.length - b.length);
  const parts: Token[] = [];
  for (const token of target.tokens) {
    const { text, form, key, start, isContent } = token;
    const inner =
      isContent &&
      form.length === text.length &&
      roots.find((root) => form.length > root.length + 2 && form.includes(root));
    if (!inner || source.tokens.some((word) => word.form === form)) parts.push(token);
    else if (nounsHaveCapitals && !isCapitalized(text)) parts.push(roots.includes(key) ? token : withKey(token, inner));
    else {
      const cuts = [...cutsOf(form, roots)].sort(([a], [b]) => a - b);
      for (const [index, [cut, root]] of cuts.entries()) {
        const part = targetWord(text.slice(cut, cuts[index + 1]?.[0]), start + cut);
        const own = cuts.length > 1 ? root : roots.includes(key) ? undefined : (root ?? inner);
        parts.push(own ? withKey(part, own) : part);
      }
    }
  }
  return parts;
}
