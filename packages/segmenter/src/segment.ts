import { assertOptions, assertText, rule, SamesenseError, type Span } from "@samesense/core";
import { Splitter } from "./splitter.js";

export interface SegmentOptions {
  /** Added to the built-in ones. Case and the last full stop do not matter: "Approx." and "approx" are the same. */
  abbreviations?: readonly string[];
}

const RULES = { abbreviations: rule.listOf(rule.string) };

const PLAIN = String.raw` "-(*-\-/-9;->@-~\u00a1-\u024f–—‘’“”`;
/** Characters that end no sentence, with one more that may stand among them, and decimal points. */
const runWith = (sign: string) => String.raw`[${PLAIN}${sign}]*(?:\.(?<=\d.)\d[${PLAIN}${sign}]*)*`;
/**
 * Most short inputs: nothing in them could end a sentence but their last mark. A bracket could only by closing an
 * item's label, in a list that opens the text or follows a colon.
 */
const ONE_PLAIN_SENTENCE = new RegExp(
  String.raw`^[A-Za-z](?![A-Za-z]{0,3}\))(?:${runWith(")")}|${runWith(":")})(?<! )(?:[.?!]["”)]?)?$`,
);
const SHORT_LENGTH = 240;

function splitterFor(options: SegmentOptions | undefined): Splitter {
  assertOptions(options, RULES);
  return new Splitter(options?.abbreviations);
}

/** The sentences of a text, trimmed and in order. One that runs past 100,000 characters is cut at a space. */
export function segment(text: string, options?: SegmentOptions): Span[] {
  assertText(text);
  const isPlain = options === undefined && text.length <= SHORT_LENGTH && ONE_PLAIN_SENTENCE.test(text);
  if (isPlain) return [{ text, start: 0, end: text.length }];
  return splitterFor(options).read(text, true);
}

/** Segments text that arrives in chunks, in bounded memory. The result is that of `segment` on the whole. */
export class SentenceStream {
  #splitter: Splitter | undefined;

  constructor(options?: SegmentOptions) {
    this.#splitter = splitterFor(options);
  }

  /** The sentences that are now certain, with offsets into the whole. A chunk may end anywhere. */
  push(chunk: string): Span[] {
    assertText(chunk, "chunk");
    return this.#open().read(chunk, false);
  }

  /** The remaining sentences. */
  end(): Span[] {
    const sentences = this.#open().read("", true);
    this.#splitter = undefined;
    return sentences;
  }

  #open(): Splitter {
    if (!this.#splitter) throw new SamesenseError("INVALID_INPUT", "The stream has ended. Make a new SentenceStream.");
    return this.#splitter;
  }
}
