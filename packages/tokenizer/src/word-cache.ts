import { allowedCapacity, compacted, lazy, memoize } from "@samesense/core";
import { type Word, wordOf } from "./word.js";

// Most words are a few plain letters, which fit in two integers. They are looked up by those, in place: cutting each
// out to ask a Map took a sixth of all the time. A word holds only what follows from its spelling, so no result depends
// on an earlier call.
const PACKED_LETTERS = 10;
const MAX_LETTERS = 24;
const KEY_MASK = 2 ** 30 - 1;
const SLOT_BITS = 17;
const MAX_PLAIN_WORDS = 64_000;
const MAX_OTHER_WORDS = 16_000;

const table = lazy(() => new Array<Word | undefined>(1 << SLOT_BITS).fill(undefined));
let plainCount = 0;
/** Digits and the commonest punctuation. */
const signs = new Array<Word | undefined>(0x40).fill(undefined);
const otherWordOf = memoize(MAX_OTHER_WORDS, wordOf);

/** A bit for each of these, from the space on. Only a full stop may yet join what stands before it. */
const ENDERS = [...' !"),.;?'].reduce((bits, sign) => bits | (1 << (sign.charCodeAt(0) - 0x20)), 0);

function remember(text: string, head: number, tail: number, slot: number): Word {
  const word = wordOf(compacted(text));
  word.head = head;
  word.tail = tail;
  table()[slot] = word;
  if (++plainCount >= allowedCapacity(MAX_PLAIN_WORDS)) {
    table().fill(undefined);
    plainCount = 0;
  }
  return word;
}

/** The word of a few ASCII letters from `start` to `end`. With an `end` of -1, it may end before any of `ENDERS`. */
export function plainWordAt(source: string, start: number, end: number): Word | undefined {
  let head = 0;
  let tail = 0;
  let index = start;
  let unit = 0x20;
  for (; index < source.length; index++) {
    unit = source.charCodeAt(index);
    if (((unit | 0x20) - 0x61) >>> 0 >= 26) break;
    // The letters of a longer word wrap round, and it is checked against the text.
    head = (((head << 6) | (tail >> 24)) ^ (head >> 24)) & KEY_MASK;
    tail = ((tail << 6) | (unit & 0x3f)) & KEY_MASK;
  }
  const isWhole = end < 0 ? index === source.length || (unit >> 5 === 1 && (ENDERS >> (unit & 31)) & 1) : index === end;
  if (!isWhole || index === start || index - start > MAX_LETTERS) return undefined;
  const words = table();
  let slot = Math.imul(Math.imul(head, 0x85ebca6b) ^ tail, 0x9e3779b1) >>> (32 - SLOT_BITS);
  for (let word = words[slot]; word !== undefined; word = words[slot]) {
    const isAlike = word.tail === tail && word.head === head && word.length === index - start;
    if (isAlike && (word.length <= PACKED_LETTERS || source.startsWith(word.text, start))) return word;
    slot = (slot + 1) & ((1 << SLOT_BITS) - 1);
  }
  return remember(source.slice(start, index), head, tail, slot);
}

export function wordAt(source: string, start: number, end: number): Word {
  const unit = source.charCodeAt(start);
  const isSign = end - start === 1 && unit < signs.length;
  if (!isSign) return plainWordAt(source, start, end) ?? otherWordOf(source.slice(start, end));
  signs[unit] ??= wordOf(source[start]);
  return signs[unit];
}
