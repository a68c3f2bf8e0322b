import {
  type GraphSections,
  SATELLITE,
  SYNSET_LINKS,
  type SynsetLinkKind,
  WORD_LINKS,
  type WordLinkKind,
} from "../src/layout.js";
import { type Database, idOf, type Synset, startsOf } from "./database.js";

const named = (prefix: string, names: string) => names.split(/\s+/).map((name) => `${prefix}.${name}`);

/** In the order of their numbers, from WordNet's manual page lexnames(5). */
export const LEXICOGRAPHER_FILES = [
  ...named("adj", "all pert"),
  "adv.all",
  ...named(
    "noun",
    `Tops act animal artifact attribute body cognition communication event feeling food group location motive object
    person phenomenon plant possession process quantity relation shape state substance time`,
  ),
  ...named(
    "verb",
    `body change cognition communication competition consumption contact creation emotion motion perception possession
    social stative weather`,
  ),
  "adj.ppl",
];

const SYNSET_SYMBOLS: Record<SynsetLinkKind, string[]> = {
  hypernym: ["@", "@i"],
  hyponym: ["~", "~i"],
  similar: ["&"],
  also: ["^"],
  attribute: ["="],
  verbGroup: ["$"],
  entails: ["*"],
  causes: [">"],
  holonym: ["#m", "#s", "#p"],
  meronym: ["%m", "%s", "%p"],
};

/** "<" leads from a participial adjective to its verb. */
const WORD_SYMBOLS: Record<WordLinkKind, string[]> = { antonym: ["!"], derivation: ["+", "<"], pertainym: ["\\"] };

function targetsOf(synset: Synset, kind: SynsetLinkKind): number[] {
  const pointers = synset.pointers.filter(({ symbol }) => SYNSET_SYMBOLS[kind].includes(symbol));
  return [...new Set(pointers.map(({ target }) => target))];
}

function depthsOf(synsets: Synset[], pick: (...depths: number[]) => number): Uint8Array {
  const known = new Map<number, number>();
  const depthOf = (id: number): number => {
    let depth = known.get(id);
    if (depth === undefined) {
      const parents = targetsOf(synsets[id], "hypernym");
      depth = parents.length === 0 ? 0 : 1 + pick(...parents.map(depthOf));
      known.set(id, depth);
    }
    return depth;
  };
  return Uint8Array.from(synsets, (_, id) => depthOf(id));
}

function compileWordLinks(database: Database) {
  const { synsets, senses } = database;
  const endOf = (synset: number, member: number) => {
    const word = idOf(database, synsets[synset].spellings[member]);
    return { word, sense: senses[word].findIndex((sense) => sense.synset === synset) };
  };
  type End = ReturnType<typeof endOf>;
  const byWord = senses.map(() => new Map<string, { kind: number; from: End; to: End }>());
  const add = (kind: number, from: End, to: End) =>
    byWord[from.word].set([kind, from.sense, to.word, to.sense].join(), { kind, from, to });
  synsets.forEach(({ pointers }, id) => {
    for (const { symbol, target, fromMember, toMember } of pointers) {
      const kind = WORD_LINKS.findIndex((name) => WORD_SYMBOLS[name].includes(symbol));
      if (kind < 0) continue;
      // A few of these links join whole synsets; their first words stand for them.
      const [from, to] = [endOf(id, Math.max(fromMember, 0)), endOf(target, Math.max(toMember, 0))];
      add(kind, from, to);
      add(kind, to, from);
    }
  });
  const rows = byWord.map((links) => [...links.values()].sort((a, b) => a.from.sense - b.from.sense));
  const links = rows.flat();
  return {
    wordLinkStarts: startsOf(rows),
    wordLinkKinds: Uint8Array.from(links, ({ kind }) => kind),
    wordLinkTargets: Uint32Array.from(links, ({ to }) => to.word),
    wordLinkFromSenses: Uint8Array.from(links, ({ from }) => from.sense),
    wordLinkToSenses: Uint8Array.from(links, ({ to }) => to.sense),
  };
}

export function compileGraph(database: Database): GraphSections {
  const { synsets, senses } = database;
  const members = synsets.map(({ spellings }) => [...new Set(spellings.map((word) => idOf(database, word)))]);
  const links = synsets.map((synset) =>
    SYNSET_LINKS.flatMap((name, kind) => targetsOf(synset, name).map((target) => ({ kind, target }))),
  );
  return {
    classStarts: startsOf([0, 1, 2, 3].map((code) => synsets.filter(({ classCode }) => classCode === code))),
    senseStarts: startsOf(senses),
    senses: Uint32Array.from(senses.flat(), ({ synset }) => synset),
    senseTagCounts: Uint16Array.from(senses.flat(), ({ tagCount }) => tagCount),
    memberStarts: startsOf(members),
    members: Uint32Array.from(members.flat()),
    files: Uint8Array.from(synsets, ({ file, isSatellite }) => (isSatellite ? file | SATELLITE : file)),
    minDepths: depthsOf(synsets, Math.min),
    maxDepths: depthsOf(synsets, Math.max),
    linkStarts: startsOf(links),
    linkKinds: Uint8Array.from(links.flat(), ({ kind }) => kind),
    linkTargets: Uint32Array.from(links.flat(), ({ target }) => target),
    ...compileWordLinks(database),
  };
}
