import { isStopWord, type Span, spanOf } from "@samesense/core";
import type { Document } from "@samesense/document";
import type { Comparer, Comparison, Conflict } from "@samesense/similarity";
import type { Encoder } from "../encoder.js";
import { rangeToCompare } from "../passages/plain.js";
import { recordOf } from "../records.js";
import type { Candidate, Hit, SearchRecord, TextRange } from "../types.js";
import { keywordsIn } from "./keywords.js";

/** What reads and compares an index's texts. */
export interface Reader {
  comparer: Comparer;
  encoder: Encoder;
  /** Takes a text of any length, and keeps the latest. */
  read(text: string): Document;
}

/** A weaker link is a guess, and marking it would puzzle the reader. */
const MIN_HIGHLIGHT_SCORE = 0.5;

type Details = Omit<Comparison, "matrix"> & Pick<Hit, "highlights">;

/** A candidate beside the query. Nothing is compared until it is asked for. */
export class Reading<Data> {
  readonly record: SearchRecord<Data>;
  readonly passage: Candidate["passage"];
  #score: number | undefined;
  #range: TextRange | undefined;
  #details: Details | undefined;

  constructor(
    private readonly reader: Reader,
    private readonly query: Document,
    { record, passage }: Candidate<Data>,
  ) {
    this.record = record;
    this.passage = passage;
  }

  /** What is compared: the passage, or more of the record for a long query. */
  get range(): TextRange {
    const { record, passage, query } = this;
    this.#range ??=
      (record.format ?? "text") === "text" ? rangeToCompare(record.text, passage, query.text.length) : passage;
    return this.#range;
  }

  get score(): number {
    this.#score ??= this.reader.comparer.similarity(this.query, this.#document());
    return this.#score;
  }

  /** With offsets into the record's whole text. */
  get details(): Details {
    if (this.#details) return this.#details;
    const document = this.#document();
    const comparison = this.reader.comparer.compare(this.query, document);
    const moved = ({ start, end }: TextRange) =>
      spanOf(this.record.text, this.range.start + start, this.range.start + end);
    this.#details = {
      ...comparison,
      alignment: comparison.alignment.map((pair) => ({ ...pair, b: moved(pair.b) })),
      unmatched: { a: comparison.unmatched.a, b: comparison.unmatched.b.map(moved) },
      conflicts: comparison.conflicts.map((each): Conflict => (each.b ? { ...each, b: moved(each.b) } : each)),
      highlights: highlightsOf(comparison, keywordsIn(document, this.query)).map(moved),
    };
    return this.#details;
  }

  #document(): Document {
    return this.reader.read(this.record.text.slice(this.range.start, this.range.end));
  }
}

const DETAILS = [
  "isSame",
  "sameness",
  "score",
  "scoreParts",
  "method",
  "coverage",
  "alignment",
  "unmatched",
  "conflicts",
  "highlights",
] as const;
const readings = new WeakMap<object, Reading<unknown>>();

/** Own and enumerable, so that a hit spreads, clones and prints as plain data does. */
const lazyDetails = () =>
  Object.fromEntries(
    DETAILS.map((name) => [
      name,
      {
        enumerable: true,
        configurable: true,
        get(this: object) {
          return readings.get(this)?.details[name];
        },
        set(this: object, value: unknown) {
          Object.defineProperty(this, name, { value, enumerable: true, configurable: true, writable: true });
        },
      },
    ]),
  );
let descriptors: PropertyDescriptorMap | undefined;

export function hitOf<Data>(reading: Reading<Data>, rank: number, confidence: number): Hit<Data> {
  const { record, range, passage } = reading;
  const hit = Object.assign(recordOf(record), {
    rank,
    confidence,
    passage: { ...spanOf(record.text, range.start, range.end), headings: [...(passage.headings ?? [])] },
  });
  readings.set(hit, reading);
  descriptors ??= { ...lazyDetails(), [Symbol.for("nodejs.util.inspect.custom")]: { value: plainCopy } };
  return Object.defineProperties(hit, descriptors) as Hit<Data>;
}

function plainCopy(this: object): object {
  return { ...this };
}

/** Stop words are marked only where nothing else is. */
function highlightsOf({ alignment }: Comparison, keywords: readonly Span[]): TextRange[] {
  const close = alignment.filter(({ score }) => score >= MIN_HIGHLIGHT_SCORE).map(({ b }) => b);
  const telling = [...keywords, ...close.filter(({ text }) => !isStopWord(text.toLowerCase()))];
  const ranges: TextRange[] = [];
  for (const { start, end } of (telling.length > 0 ? telling : close).sort((x, y) => x.start - y.start)) {
    const last = ranges.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else ranges.push({ start, end });
  }
  return ranges;
}
