import { dataFile, type Loader, loadAll, readContainer } from "@samesense/core";
import {
  assertId,
  GRAPH_FORMAT,
  type GraphSections,
  SATELLITE,
  SYNSET_LINKS,
  type SynsetLinkKind,
  WORD_LINKS,
  type WordLinkKind,
} from "./layout.js";
import { classCode, codeOf, WORD_CLASSES, type WordClass } from "./word-class.js";
import { loadWords } from "./words.js";

/** A link between one sense of a word and one sense of `word`. */
export interface WordLink {
  word: number;
  fromSynset: number;
  toSynset: number;
}

const NO_IDS = new Uint32Array(0);

const graphFile = dataFile(
  "@samesense/wordnet/compiled/graph.bin",
  () => new URL("../compiled/graph.bin", import.meta.url),
  (bytes) => {
    const { meta, sections } = readContainer<string[], GraphSections>(GRAPH_FORMAT, bytes);
    return { ...sections, fileNames: meta };
  },
);

/** Fetches the graph, and the word list that its ids refer to. */
export const loadGraph: Loader = (options) => loadAll([loadWords, graphFile.load], options);

function graphWithSynset(synset: number) {
  const graph = graphFile.get();
  assertId(synset, graph.files.length, "synset");
  return graph;
}

function graphWithWord(word: number) {
  const graph = graphFile.get();
  assertId(word, graph.senseStarts.length - 1, "word");
  return graph;
}

/** Synset ids run from 0 up to this number. */
export function synsetCount(): number {
  return graphFile.get().files.length;
}

/**
 * A word's synsets by class (nouns, verbs, adjectives, adverbs), and within a class commonest first. Empty for -1.
 * Like every list of ids here it is a view of the shared data: copy it before changing it.
 */
export function sensesOf(word: number, wordClass?: WordClass): Uint32Array {
  if (word === -1) return NO_IDS;
  const { senseStarts, senses, classStarts } = graphWithWord(word);
  let start = senseStarts[word];
  let end = senseStarts[word + 1];
  if (wordClass !== undefined) {
    const code = classCode(wordClass);
    while (start < end && senses[start] < classStarts[code]) start++;
    while (start < end && senses[end - 1] >= classStarts[code + 1]) end--;
  }
  return start === end ? NO_IDS : senses.subarray(start, end);
}

/** How often the word has this sense in SemCor. */
export function senseTagCount(word: number, synset: number): number {
  if (word === -1) return 0;
  const { senseStarts, senses, senseTagCounts } = graphWithWord(word);
  for (let i = senseStarts[word]; i < senseStarts[word + 1]; i++) if (senses[i] === synset) return senseTagCounts[i];
  return 0;
}

export function synsetClass(synset: number): WordClass {
  const { classStarts } = graphWithSynset(synset);
  let code = 0;
  while (synset >= classStarts[code + 1]) code++;
  return WORD_CLASSES[code];
}

/** The ids of the synonyms that make up the synset. */
export function synsetWords(synset: number): Uint32Array {
  const { memberStarts, members } = graphWithSynset(synset);
  return members.subarray(memberStarts[synset], memberStarts[synset + 1]);
}

/** The synset's broad field, such as "noun.animal" or "verb.motion". */
export function lexicographerFile(synset: number): string {
  const { files, fileNames } = graphWithSynset(synset);
  return fileNames[files[synset] & ~SATELLITE];
}

export function isSatellite(synset: number): boolean {
  return (graphWithSynset(synset).files[synset] & SATELLITE) !== 0;
}

/** The number of links on the shortest path up to a root. */
export function minDepth(synset: number): number {
  return graphWithSynset(synset).minDepths[synset];
}

/** The number of links on the longest path up to a root. */
export function maxDepth(synset: number): number {
  return graphWithSynset(synset).maxDepths[synset];
}

/** Hypernyms and hyponyms include instances; holonyms and meronyms cover parts, members and substances. */
export function linkedSynsets(synset: number, kind: SynsetLinkKind): Uint32Array {
  const { linkStarts, linkKinds, linkTargets } = graphWithSynset(synset);
  const code = codeOf(SYNSET_LINKS, kind);
  const limit = linkStarts[synset + 1];
  let start = linkStarts[synset];
  while (start < limit && linkKinds[start] < code) start++;
  let end = start;
  while (end < limit && linkKinds[end] === code) end++;
  return start === end ? NO_IDS : linkTargets.subarray(start, end);
}

/** Hypernyms, and the classes of which the synset is an instance. */
export function parentsOf(synset: number): Uint32Array {
  return linkedSynsets(synset, "hypernym");
}

/** The first of `parentsOf`, or -1. It makes no list. */
export function firstParentOf(synset: number): number {
  const { linkStarts, linkKinds, linkTargets } = graphWithSynset(synset);
  const start = linkStarts[synset];
  return start < linkStarts[synset + 1] && SYNSET_LINKS[linkKinds[start]] === "hypernym" ? linkTargets[start] : -1;
}

/** Links from any sense of the word. Each is found from both ends: "quickly" to "quick", and back. */
export function linkedWords(word: number, kind: WordLinkKind): WordLink[] {
  const code = codeOf(WORD_LINKS, kind);
  const links: WordLink[] = [];
  if (word === -1) return links;
  const graph = graphWithWord(word);
  const { senses, senseStarts, wordLinkStarts } = graph;
  for (let i = wordLinkStarts[word]; i < wordLinkStarts[word + 1]; i++) {
    if (graph.wordLinkKinds[i] !== code) continue;
    const target = graph.wordLinkTargets[i];
    links.push({
      word: target,
      fromSynset: senses[senseStarts[word] + graph.wordLinkFromSenses[i]],
      toSynset: senses[senseStarts[target] + graph.wordLinkToSenses[i]],
    });
  }
  return links;
}
