import { dataPath, readRatedPairs, readRows, seededRandom } from "@samesense/datasets";
import { glossOf, synsetCount } from "@samesense/wordnet";

const QUERY_COUNT = 500;

function hasDataSet(name: string): boolean {
  try {
    return Boolean(dataPath(name));
  } catch {
    return false;
  }
}

/** Distinct definitions from WordNet, the same in every run. */
export function glosses(count: number): string[] {
  const random = seededRandom(1);
  const texts = new Set<string>();
  while (texts.size < count) {
    const [text] = glossOf(Math.floor(random.next() * synsetCount())).split(";");
    if (/^[a-z ]{25,70}$/.test(text)) texts.add(text);
  }
  return [...texts];
}

/** Each text with one word in place of another. */
function variantsOf(texts: string[]): string[] {
  const random = seededRandom(2);
  return texts.slice(0, QUERY_COUNT).map((text) => {
    const words = text.split(" ");
    return words.with(Math.floor(random.next() * words.length), random.pick(random.pick(texts).split(" "))).join(" ");
  });
}

/** A made-up language that a lexicon can learn: each word in Devanagari letters, and the last word first. */
const translated = (text: string) =>
  text
    .replace(/[a-z]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) - 97 + 0x915))
    .split(" ")
    .reverse()
    .join(" ");

export const recordsOf = (texts: string[], prefix = "r") => texts.map((text, index) => ({ id: prefix + index, text }));
export const unitsOf = (texts: string[]) => texts.map((source) => ({ source, target: translated(source) }));

export function searchCorpus() {
  const name = "sts/quora-dev.tsv";
  const pairs = hasDataSet(name) ? readRatedPairs(name).slice(0, 5000) : undefined;
  const texts = pairs?.map(({ b }) => b) ?? glosses(5000);
  const queries = pairs?.filter(({ gold }) => gold > 0).map(({ a }) => a) ?? variantsOf(texts);
  // Every twentieth record is a document of several passages.
  const mixed = texts.map((text, index) => (index % 20 === 0 ? texts.slice(index, index + 20).join("\n") : text));
  return { records: recordsOf(mixed), queries: queries.slice(0, QUERY_COUNT) };
}

export function translationCorpus() {
  if (!hasDataSet("tm/ui-en-hi.tsv")) return { units: unitsOf(glosses(5000)), queries: variantsOf(glosses(5000)) };
  const queries = readRows("tm/ui-en-hi-dev.tsv").map(([source]) => source);
  return {
    units: readRows("tm/ui-en-hi.tsv").map(([source, target]) => ({ source, target })),
    queries: queries.slice(0, QUERY_COUNT),
  };
}
