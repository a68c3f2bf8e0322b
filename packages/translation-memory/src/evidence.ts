import { bigramKeys } from "./keys.js";
import type { Entry } from "./lexicon/entry.js";
import type { Lexicon } from "./lexicon/lexicon.js";
import type { RepairContext } from "./repair/context.js";
import type { PlacedEdit } from "./repair/draft.js";
import type { Pair } from "./text/pair.js";
import type { Sentence } from "./text/sentence.js";
import { targetForm } from "./text/stem.js";

/** What the memory's other units say of a translation, with the unit that it was made from held out. Each is 0 to 1. */
export interface Evidence {
  /** How often units with the query's words have the translation's. */
  wording: number;
  /** How often the units closest to the query have the translation's words, in the very same form. */
  consensus: number;
  /** Falls with each seam that a repair made and no unit has. */
  fluency: number;
  /** Its length, as a share of what these translators write for a text as long as the query. */
  fullness: number;
}

/** What is assumed where no other unit has anything to say. It counts as one unit. */
export const USUAL: Evidence = { wording: 0.5, consensus: 0.5, fluency: 1, fullness: 1 };

/** A few letters from each side of a seam show the ending of one word and the start of the next. */
const SEAM_LETTERS = 4;
const LETTERS_PER_WORD = 6;
/** With fewer units than this, that none has a seam says little. */
const FEW_WITNESSES = 6;
const WITNESSES_PER_PAIR = 3;

interface WrittenWord {
  form: string;
  /** The id of its stem. */
  stem: number;
  isKept: boolean;
}

function wordsOf({ draft, spots }: RepairContext): WrittenWord[] {
  const words: WrittenWord[] = [];
  for (const part of spots.links.parts) {
    if (part.isContent && draft.isFree(part)) words.push({ form: part.form, stem: part.id, isKept: true });
  }
  for (const { text, kind } of draft.edits) {
    for (const word of kind === "word" ? text.split(" ") : []) {
      const { form, id } = targetForm(word);
      if (word.length > 1) words.push({ form, stem: id, isKept: false });
    }
  }
  return words;
}

/** The share of the other units that have the word, for whichever English word goes with it most. */
function shareOf({ stem, isKept }: WrittenWord, entries: readonly Entry[], heldOut: readonly number[]): number {
  let best = 0;
  for (let index = 0; index < entries.length; index++) {
    const { stems, shares, examples } = entries[index];
    const at = stems.indexOf(stem);
    const seen =
      at < 0 ? -USUAL.wording / 2 : Math.max(0, shares[at] * examples.length - (isKept ? heldOut[index] : 0));
    best = Math.max(best, (seen + USUAL.wording) / (examples.length - heldOut[index] + 1));
  }
  return best;
}

function seamAt(plain: string, at: number): string | undefined {
  const left = plain[at - 1] === " " ? at - 1 : at;
  const right = plain[at] === " " ? at + 1 : at;
  // A new compound is no fault, and is rarely in the memory.
  if (left <= 0 || right >= plain.length || left === right) return undefined;
  const start = Math.max(left - SEAM_LETTERS, plain.lastIndexOf(" ", left - 1) + 1);
  const space = plain.indexOf(" ", right);
  return plain.slice(start, Math.min(right + SEAM_LETTERS, space < 0 ? plain.length : space));
}

function fluencyOf(plain: string, placedEdits: readonly PlacedEdit[], witnesses: readonly Pair[]): number {
  const seams = new Set<string | undefined>();
  for (const { edit, placed } of placedEdits) {
    if (edit.kind === "word") seams.add(seamAt(plain, placed.start)).add(seamAt(plain, placed.end));
  }
  let unseen = 0;
  for (const seam of seams) if (seam && !witnesses.some(({ target }) => target.plain.includes(seam))) unseen++;
  const certainty = witnesses.length / (witnesses.length + FEW_WITNESSES);
  return 1 - certainty * Math.min(1, unseen / (1 + plain.length / LETTERS_PER_WORD));
}

const knownWitnesses = new WeakMap<Sentence, Pair[]>();

/** Units that share a pair of words with the query. Each source that is repaired for it needs the same. */
function witnessesOf(query: Sentence, lexicon: Lexicon): Pair[] {
  let pairs = knownWitnesses.get(query);
  if (!pairs) {
    pairs = [];
    for (const key of bigramKeys(query.tokens))
      pairs.push(...lexicon.pairsOf(lexicon.examples(key).units, WITNESSES_PER_PAIR));
    knownWitnesses.set(query, pairs);
  }
  return pairs;
}

export function evidenceOf(context: RepairContext): Evidence {
  const { query, draft, lexicon, neighbours } = context;
  const entries: Entry[] = [];
  for (const token of query.tokens) {
    const entry = lexicon.entry(token);
    if (entry) entries.push(entry);
  }
  const isOwn = ({ source, target }: Pair) =>
    source.text === draft.pair.source.text && target.text === draft.pair.target.text;
  // The examples are the shortest units, so a longer one is not among them.
  const heldOut = entries.map(({ examples }) =>
    (examples.at(-1)?.source.tokens.length ?? 0) < draft.pair.source.tokens.length ? 0 : examples.filter(isOwn).length,
  );
  const others = neighbours.filter((pair) => !isOwn(pair)).map(({ target }) => target.plain.toLowerCase());
  let letters = 0;
  let wording = 0;
  let consensus = 0;
  for (const word of wordsOf(context)) {
    const { length } = word.form;
    let agreeing = USUAL.consensus;
    for (const text of others) if (text.includes(word.form)) agreeing++;
    letters += length;
    wording += length * shareOf(word, entries, heldOut);
    consensus += (length * agreeing) / (others.length + 1);
  }

  const witnesses = neighbours.concat(draft.pair, witnessesOf(query, lexicon));
  for (const { example } of draft.edits) if (example) witnesses.push(example);
  let english = 0;
  let translated = 0;
  for (const { source, target } of witnesses) {
    english += source.plain.length;
    translated += target.plain.length;
  }
  const { plain, placedEdits } = draft.apply();
  return {
    wording: letters > 0 ? wording / letters : USUAL.wording,
    consensus: letters > 0 ? consensus / letters : USUAL.consensus,
    fluency: fluencyOf(plain, placedEdits, witnesses),
    fullness: Math.min(1, (plain.length * english) / (query.plain.length * translated)),
  };
}
