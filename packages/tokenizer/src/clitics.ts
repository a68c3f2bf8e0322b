import { cliticLength, lazy } from "@samesense/core";

/** One piece of a written word, and the word that it stands for: the "ca" of "can't" is "can". */
export interface Piece {
  text: string;
  standsFor: string;
}

/** Contractions as they are typed in haste: each ending, with what it follows. */
const HASTY = {
  nt: "ca wo ai sha do does did is are was were has have had could would should must need might",
  m: "i",
  ve: "i you we they could would should",
  re: "you they",
  ll: "you they it",
  d: "you they",
  s: "that what there he she where it let",
  not: "can",
  na: "gon wan",
  ta: "got out",
};

/** Each of those words, with its ending. */
export const hastyEndings = lazy(
  () =>
    new Map(
      Object.entries(HASTY).flatMap(([ending, stems]) => stems.split(" ").map((stem) => [stem + ending, ending])),
    ),
);

const UNIT =
  /(?<=^\d[\d.,:]*)(?:[ap]m|[kmc]m|[km]?g|ml|k|m|mn|bn|cr|lbs?|oz|ft|mph|hrs?|mins?|secs?|ms|yrs?|[kmgt]b|[kmg]?hz|px|pt)$/;
const MAY_SPLIT = /^\d[\d.,:]*[a-z]|'/;
const FULL_FORMS: Record<string, string> = { ca: "can", wo: "will", sha: "shall", ai: "is", gon: "going", wan: "want" };
const MAX_PIECES = 3;

/** Lower case with plain apostrophes. */
export const fold = (text: string) => text.toLowerCase().replace(/[’`´]/g, "'");

function endingOf(folded: string): string | undefined {
  const length = cliticLength(folded);
  return length > 0 ? folded.slice(-length) : (hastyEndings().get(folded) ?? UNIT.exec(folded)?.[0]);
}

/** Splits off contractions, possessive endings and units, as UD English does, unless the word stays whole. */
export function piecesOf(text: string, folded: string): Piece[] | undefined {
  if (!(hastyEndings().has(folded) || MAY_SPLIT.test(folded)) || text === "IM" || text.length > 64) return undefined;
  const pieces: Piece[] = [];
  let [rest, stem] = [text, folded];
  for (let ending = endingOf(stem); ending && pieces.length < MAX_PIECES; ending = endingOf(stem)) {
    const isBare = /^(?:s|m|d|re|ve|ll)$/.test(ending) && !/^\d/.test(stem);
    const standsFor = ending === "nt" ? "n't" : /^[nt]a$/.test(ending) ? "to" : isBare ? `'${ending}` : ending;
    pieces.unshift({ text: rest.slice(-ending.length), standsFor });
    [rest, stem] = [rest.slice(0, -ending.length), stem.slice(0, -ending.length)];
  }
  if (pieces.length === 0) return undefined;
  const isClipped = Object.hasOwn(FULL_FORMS, stem) && /^n/i.test(pieces[0].text);
  return [{ text: rest, standsFor: isClipped ? FULL_FORMS[stem] : stem }, ...pieces];
}
