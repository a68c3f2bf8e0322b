import { cliticLength } from "@samesense/core";

/** One piece of a written word, and the word that it stands for: the "ca" of "can't" is "can". */
export interface Piece {
  text: string;
  standsFor: string;
}

/** Contractions as they are typed in haste, and units. */
const ENDINGS = [
  /(?<=^(?:ca|wo|ai|sha|do|does|did|is|are|was|were|has|have|had|could|would|should|must|need|might))nt$/,
  /(?<=^i)m$|(?<=^(?:i|you|we|they|could|would|should))ve$|(?<=^(?:you|they))(?:re|ll|d)$|(?<=^it)ll$/,
  /(?<=^(?:that|what|there|he|she|where|it|let))s$/,
  /(?<=^can)not$|(?<=^(?:gon|wan))na$|(?<=^(?:got|out))ta$/,
  /(?<=^\d[\d.,:]*)(?:[ap]m|[kmc]m|[km]?g|ml|k|m|mn|bn|cr|lbs?|oz|ft|mph|hrs?|mins?|secs?|ms|yrs?|[kmgt]b|[kmg]?hz|px|pt)$/,
];
const ENDING = new RegExp(ENDINGS.map(({ source }) => source).join("|"));
const MAY_SPLIT =
  /^(?:\d[\d.,:]*[a-z]|[^']*'|(?:[a-z]{1,6}(?:[so]nt|[adeit]nt|ve|ll)|im|(?:you|they)(?:re|d)|(?:it|let|that|what|there|s?he|where)s|cannot|\w{3}[nt]a)$)/;
const FULL_FORMS: Record<string, string> = { ca: "can", wo: "will", sha: "shall", ai: "is", gon: "going", wan: "want" };
const MAX_PIECES = 3;

/** Lower case with plain apostrophes. */
export const fold = (text: string) => text.toLowerCase().replace(/[’`´]/g, "'");

function endingOf(folded: string): string | undefined {
  const length = cliticLength(folded);
  return length > 0 ? folded.slice(-length) : ENDING.exec(folded)?.[0];
}

/** Splits off contractions, possessive endings and units, as UD English does, unless the word stays whole. */
export function piecesOf(text: string, folded: string): Piece[] | undefined {
  if (!MAY_SPLIT.test(folded) || text === "IM" || text.length > 64) return undefined;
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
