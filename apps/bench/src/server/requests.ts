import { readCorpusSentences, readRows, seededRandom } from "@samesense/datasets";
import type { Call, Sender } from "./harness.js";

const RECORD_COUNT = 20_000;
const SPARE_SENTENCES = 60_000;
/** Writes go round this many ids, so that the stores do not grow and any growth of memory is a leak. */
const REWRITTEN_IDS = 500;

export function cycle<Item>(items: readonly Item[]): () => Item {
  let next = 0;
  return () => items[next++ % items.length];
}

/** For each route, a new request of `size` sentences, segments or items. */
export type Requests = Record<string, (size: number) => Call>;

function requestsOf(sentences: readonly string[], vary: (text: string) => string): Requests {
  const nextSentence = cycle(sentences);
  const sentence = () => vary(nextSentence());
  const pair = cycle(readRows("tm/ui-en-hi-dev.tsv"));
  const name = cycle(readRows("translit/indian-names-dev.tsv"));
  const newIds = () => cycle(Array.from({ length: REWRITTEN_IDS }, (_, id) => `new-${id}`));
  const [addedId, removedId, removedUnitId] = [newIds(), newIds(), newIds()];
  const addedUnit = cycle(
    readRows("tm/tatoeba-en-hi.tsv")
      .slice(0, REWRITTEN_IDS)
      .map(([source, target], id) => ({ id: `new-${id}`, source, target })),
  );
  const many = <Item>(length: number, make: () => Item) => Array.from({ length }, make);
  const prose = (size: number) => many(size, sentence).join(" ");
  const segments = (size: number) => many(size, () => vary(pair()[0]));
  const textTool =
    (tool: string) =>
    (size: number): Call => [`/api/${tool}`, { text: prose(size) }];
  return {
    compare: (size) => ["/api/compare", { a: prose(size), b: prose(size) }],
    "compare/pairs": (size) => ["/api/compare/pairs", { pairs: many(size, () => ({ a: sentence(), b: sentence() })) }],
    "compare/best": (size) => ["/api/compare/best", { text: sentence(), candidates: many(size, sentence) }],
    ...Object.fromEntries(["segment", "tokenize", "normalize", "entities"].map((tool) => [tool, textTool(tool)])),
    transliterate: (size) => ["/api/transliterate", { text: many(size, () => name()[0]).join(" ") }],
    search: (size) => ["/api/search", { query: prose(size) }],
    suggest: (size) => ["/api/suggest", { text: segments(size).join(" ") }],
    translate: (size) => ["/api/translate", { text: segments(size).join("\n\n") }],
    "amaGama look-up": (size) => [`/tmserver/en/hi/unit/${encodeURIComponent(segments(size).join(" "))}`],
    records: (size) => ["/api/records", { records: many(size, () => ({ id: addedId(), text: sentence() })) }],
    "records/remove": (size) => ["/api/records/remove", { ids: many(size, removedId) }],
    units: (size) => ["/api/units", { units: many(size, addedUnit) }],
    "units/remove": (size) => ["/api/units/remove", { ids: many(size, removedUnitId) }],
  };
}

export async function timed(send: Sender, call: Call): Promise<number> {
  const { status, ms } = await send(call);
  if (status !== 200) throw new Error(`${call[0]} gave ${status}.`);
  return ms;
}

async function fill(send: Sender, field: "records" | "units", items: readonly unknown[]): Promise<void> {
  for (let start = 0; start < items.length; start += 1000) {
    await timed(send, [`/api/${field}`, { [field]: items.slice(start, start + 1000) }]);
  }
}

/** Fills the server's index and memory, and gives requests of other sentences, each passed through `vary`. */
export async function stock(send: Sender, vary = (text: string) => text) {
  const sentences = seededRandom(1).shuffle(readCorpusSentences(RECORD_COUNT + SPARE_SENTENCES));
  const records = sentences.splice(0, RECORD_COUNT).map((text, id) => ({ id: String(id), text }));
  const units = readRows("tm/ui-en-hi.tsv").map(([source, target]) => ({ source, target }));
  await fill(send, "records", records);
  await fill(send, "units", units);
  return {
    sentences,
    requests: requestsOf(sentences, vary),
    sizes: `${records.length} records, ${units.length} units`,
  };
}
