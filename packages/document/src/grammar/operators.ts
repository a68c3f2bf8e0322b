import { lazy, shortHash } from "@samesense/core";
import { Category } from "../words/term.js";
import { type Word, wordSet } from "../words/word.js";

export type OperatorKind =
  "tense" | "modality" | "quantifier" | "condition" | "comparison" | "time" | "connective" | "question";

/** What a small word or an ending says. Words that agree have one `meaning`: "shall" and "must" are both "must". */
export interface Operator {
  kind: OperatorKind;
  meaning: string;
  /** The indexes of its first and last word. */
  first: number;
  last: number;
}

// Each meaning is named by its first wording. "#" stands for a value, and "@" for a period such as "week".
const WORDINGS: Partial<Record<OperatorKind, string>> = {
  modality: `must, shall, have to, has to, had to, need to, needs to, needed to, required to, obliged to, got to
    should, ought to, supposed to
    may, might, can, could, able to, allowed to, permitted to, entitled to`,
  quantifier: `all, every, each, both, everyone, everybody, everything, always, entire, whole
    some, several, a few, a little, someone, somebody, something, sometimes, occasionally, either, partly, partially
    many, much, a lot, lots, plenty, numerous, often, frequently
    most of, mostly, usually, generally, majority
    few, rarely, seldom
    only, solely, exclusively
    almost, nearly`,
  condition: `if, provided that, providing that, as long as, in case, whenever
    unless, except, excluding, other than, apart from, exclusive of
    including, inclusive of
    even if, regardless, although, though, despite
    because, due to, owing to`,
  comparison: `more, over #, above #, exceeding #, beyond #, greater than, >
    less, fewer, under #, below #, <
    at least, no less than, not less than, no fewer than, or more, minimum of, >=
    at most, no more than, not more than, up to #, or less, or fewer, maximum of, <=
    exactly, =
    most
    least`,
  time: `before, prior to, until, till, by #, earlier than
    after, since #, later than, following #
    within
    during
    last @, previous @, past @
    this @, current @
    next @, following @, coming @
    yesterday
    today, tonight
    tomorrow`,
  connective: "and\nor",
  question: "what, which\nwho, whom\nwhose\nwhere\nwhen\nwhy, how come\nhow",
};
const PERIODS = wordSet(
  `day week weekend month quarter year night morning afternoon evening season term time summer winter spring autumn
   monday tuesday wednesday thursday friday saturday sunday`,
);

interface Wording {
  kind: OperatorKind;
  meaning: string;
  opening: string;
  rest: string[];
}

/** By the `shortHash` of their first word, longest first. */
const wordingsByFirstWord = lazy(() => {
  const table = new Map<number, Wording[]>();
  for (const [kind, lines] of Object.entries(WORDINGS) as [OperatorKind, string][]) {
    for (const wordings of lines.split("\n").map((line) => line.trim().split(", "))) {
      for (const [opening, ...rest] of wordings.map((wording) => wording.split(" "))) {
        const meaning = wordings[0].replace(/ (?:@|of)$/, "");
        const known = table.get(shortHash(opening)) ?? [];
        known.push({ kind, meaning, opening, rest });
        table.set(
          shortHash(opening),
          known.sort((x, y) => y.rest.length - x.rest.length),
        );
      }
    }
  }
  return table;
});

function follows(word: Word, part: string): boolean {
  if (word.pause === "stop") return false;
  return part === "#" ? word.category === Category.Number : part === "@" ? PERIODS.has(word.key) : word.lower === part;
}

/** "A can", "in May", "how many", and the "who" of "the man who left" are none. */
function isInUse(words: readonly Word[], index: number, { kind, rest }: Wording): boolean {
  const { category, pause } = words[index];
  if (kind === "modality") return rest.length > 0 || category === Category.Modal;
  if (kind === "question")
    return pause === "stop" || pause === "comma" || (index === 1 && words[0].category === Category.Preposition);
  return (
    kind !== "quantifier" ||
    index === 0 ||
    (words[index - 1].key !== "how" && words[index - 1].key !== "at" && words[index - 1].key !== "not")
  );
}

function wordingAt(words: readonly Word[], first: number, opening: string, wordings: readonly Wording[]) {
  for (const wording of wordings) {
    const { rest } = wording;
    let matched = 0;
    while (
      matched < rest.length &&
      first + 1 + matched < words.length &&
      follows(words[first + 1 + matched], rest[matched])
    )
      matched++;
    if (matched === rest.length && wording.opening === opening && isInUse(words, first, wording)) return wording;
  }
  return undefined;
}

/** All operators but tense, in order. */
export function findOperators(words: readonly Word[]): Operator[] {
  const table = wordingsByFirstWord();
  const operators: Operator[] = [];
  for (let first = 0; first < words.length; first++) {
    const word = words[first];
    const isKeyed = word.category === Category.Symbol || word.category === Category.Modal;
    const wordings = table.get(isKeyed ? word.term.id : word.lowerId);
    const found = wordings && wordingAt(words, first, isKeyed ? word.key : word.lower, wordings);
    if (found) {
      let last = first;
      for (const part of found.rest) if (part !== "#" && part !== "@") last++;
      operators.push({ kind: found.kind, meaning: found.meaning, first, last });
      first = last;
    } else if (
      (word.category === Category.Adjective || word.category === Category.Adverb) &&
      word.lowerId !== word.term.id
    ) {
      const meaning = /(?:er|worse)$/.test(word.lower) ? "more" : /st$/.test(word.lower) ? "most" : "";
      if (meaning) operators.push({ kind: "comparison", meaning, first, last: first });
    }
  }
  return operators;
}
