import { hashText } from "./hash.js";

/** The three arrays of a table named `Name`, as sections of a container. */
export type StringTableSections<Name extends string> = Record<`${Name}Text`, Uint8Array> &
  Record<`${Name}Ends` | `${Name}Slots`, Uint32Array>;

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
const MAX_LOAD = 0.7;

// A slot holds a string's id plus 1, or 0. Above that, a tagged table keeps the top bits of the string's hash, never all
// zero, so that a search passes over most other strings without reading them.
const ID_BITS = 24;
const ID_MASK = 2 ** ID_BITS - 1;
const tagOf = (hash: number) => hash >>> ID_BITS || 1;

/**
 * Lays out distinct strings for `StringTable`. A string's id is its position. A table with `isTagged` is quicker to
 * search, but older releases cannot read it, so it is not for files that users save.
 */
export function packStrings<Name extends string>(
  name: Name,
  strings: readonly string[],
  { isTagged = false } = {},
): StringTableSections<Name> {
  const ends = new Uint32Array(strings.length);
  const slots = new Uint32Array(2 ** Math.ceil(Math.log2(strings.length / MAX_LOAD + 1)));
  const text = new Uint8Array(strings.reduce((sum, string) => sum + 3 * string.length, 0));
  let end = 0;
  strings.forEach((string, id) => {
    end += encoder.encodeInto(string, text.subarray(end)).written;
    ends[id] = end;
    let slot = hashText(string) & (slots.length - 1);
    while (slots[slot] !== 0) slot = (slot + 1) & (slots.length - 1);
    slots[slot] = (id + 1) | (isTagged ? tagOf(hashText(string)) << ID_BITS : 0);
  });
  const sections = { [`${name}Text`]: text.slice(0, end), [`${name}Ends`]: ends, [`${name}Slots`]: slots };
  return sections as StringTableSections<Name>;
}

/** A read-only map between strings and ids that works on the stored arrays, so opening it costs nothing. */
export class StringTable<Name extends string = string> {
  readonly #text: Uint8Array;
  readonly #ends: Uint32Array;
  readonly #slots: Uint32Array;

  constructor(name: Name, sections: StringTableSections<NoInfer<Name>>) {
    const arrays: Record<string, unknown> = sections;
    this.#text = arrays[`${name}Text`] as Uint8Array;
    this.#ends = arrays[`${name}Ends`] as Uint32Array;
    this.#slots = arrays[`${name}Slots`] as Uint32Array;
  }

  get size(): number {
    return this.#ends.length;
  }

  /** The id of `string`, or -1. */
  indexOf(string: string): number {
    const slots = this.#slots;
    const mask = slots.length - 1;
    const hash = hashText(string);
    for (let slot = hash & mask; slots[slot] !== 0; slot = (slot + 1) & mask) {
      const tag = slots[slot] >>> ID_BITS;
      const id = (slots[slot] & ID_MASK) - 1;
      if ((tag === 0 || tag === tagOf(hash)) && this.#equals(id, string)) return id;
    }
    return -1;
  }

  at(id: number): string {
    const start = this.#start(id);
    const end = this.#ends[id];
    // For a short word in ASCII, this is several times as fast as a call of the decoder.
    let word = "";
    while (word.length < Math.min(end - start, 12) && this.#text[start + word.length] < 0x80) {
      word += String.fromCharCode(this.#text[start + word.length]);
    }
    return word.length === end - start ? word : decoder.decode(this.#text.subarray(start, end));
  }

  #start(id: number): number {
    return id === 0 ? 0 : this.#ends[id - 1];
  }

  #equals(id: number, string: string): boolean {
    const start = this.#start(id);
    const byteCount = this.#ends[id] - start;
    if (byteCount < string.length) return false;
    for (let i = 0; i < string.length; i++) {
      const unit = string.charCodeAt(i);
      if (unit > 0x7f) return this.at(id) === string;
      if (unit !== this.#text[start + i]) return false;
    }
    return byteCount === string.length;
  }
}
