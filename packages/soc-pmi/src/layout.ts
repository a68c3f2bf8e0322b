import type { ContainerFormat, StringTableSections } from "@samesense/core";
import type { SocPmiSettings } from "./settings.js";

export const FORMAT: ContainerFormat = {
  magic: "SPMI",
  version: 1,
  name: "SOC-PMI model",
  remedy: "Copy or train it again.",
};

export interface Statistics {
  settings: SocPmiSettings;
  /** Of the whole corpus, before pruning. */
  tokenCount: number;
  typeCount: number;
}

export interface Meta extends Statistics {
  /** The raw score that becomes 0.5. */
  midpoint: number;
}

/** Word ids run from the commonest word down. Each word has a row: the words seen near it, by rising id. */
export interface RowSections {
  frequencies: Uint32Array;
  rowStarts: Uint32Array;
  rows: Uint8Array;
}

export type Sections = RowSections & StringTableSections<"word">;

// An entry is one LEB128 number, most often two bytes:
//
//   gap from the previous id | 1 bit: among the row's β neighbours | 2 bits: count − minPairCount
//
// A count field of 3 means that a second number holds the rest. Counts pack far smaller than PMIs, and lose nothing.
const COUNT_ESCAPE = 3;
const MAX_ENTRY_BYTES = 10;

export class RowWriter {
  #bytes = new Uint8Array(1024);
  #previousId = 0;
  length = 0;

  constructor(readonly minPairCount: number) {}

  startRow(): void {
    this.#previousId = 0;
  }

  add(id: number, count: number, isNeighbour: boolean): void {
    if (this.length + MAX_ENTRY_BYTES > this.#bytes.length) {
      const larger = new Uint8Array(2 * this.#bytes.length);
      larger.set(this.#bytes);
      this.#bytes = larger;
    }
    const excess = count - this.minPairCount;
    this.#write(((id - this.#previousId) << 3) | (isNeighbour ? 4 : 0) | Math.min(excess, COUNT_ESCAPE));
    if (excess >= COUNT_ESCAPE) this.#write(excess - COUNT_ESCAPE);
    this.#previousId = id;
  }

  bytes(): Uint8Array {
    return this.#bytes.subarray(0, this.length);
  }

  #write(number: number): void {
    let rest = number;
    for (; rest > 127; rest >>>= 7) this.#bytes[this.length++] = rest | 128;
    this.#bytes[this.length++] = rest;
  }
}

/** Holds one row at a time. An entry's `link` is its count, negated unless the word is among the β neighbours. */
export class RowReader {
  readonly ids: Int32Array;
  readonly links: Int32Array;
  length = 0;
  readonly #sections: RowSections;
  readonly #minPairCount: number;

  constructor(sections: RowSections, minPairCount: number) {
    this.#sections = sections;
    this.#minPairCount = minPairCount;
    this.ids = new Int32Array(sections.frequencies.length);
    this.links = new Int32Array(sections.frequencies.length);
  }

  read(word: number): this {
    const { ids, links } = this;
    const { rows, rowStarts } = this.#sections;
    const minPairCount = this.#minPairCount;
    const end = rowStarts[word + 1];
    let length = 0;
    for (let at = rowStarts[word], id = 0; at < end; length++) {
      let entry = rows[at] & 127;
      for (let shift = 7; rows[at++] > 127; shift += 7) entry |= (rows[at] & 127) << shift;
      let count = minPairCount + (entry & 3);
      if ((entry & 3) === COUNT_ESCAPE) {
        count += rows[at] & 127;
        for (let shift = 7; rows[at++] > 127; shift += 7) count += (rows[at] & 127) << shift;
      }
      id += entry >> 3;
      ids[length] = id;
      links[length] = entry & 4 ? count : -count;
    }
    this.length = length;
    return this;
  }
}
