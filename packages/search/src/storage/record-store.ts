import { recordOf } from "../records.js";
import type { SearchRecord } from "../types.js";
import { decodeJson, encodeJson, IntList, withRoom } from "./lists.js";

/** Every later version must read these sections as they are. */
export interface RecordSections {
  /** A JSON array of the ids. */
  recordIds: Uint8Array;
  /** For each record, as JSON: `[text]`, `[text, data]` or, from version 2, `{ text, data, format }`. JSON, unlike bare UTF-8, keeps lone surrogates. */
  recordBodies: Uint8Array;
  /** Where each body starts, and where the last one ends. */
  recordBounds: Int32Array;
}

export const bodyOf = ({ text, data, format }: SearchRecord) =>
  JSON.stringify(format ? { text, data, format } : data === undefined ? [text] : [text, data]);

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** Records in numbered slots, as bytes: off the JavaScript heap, quick to save, and out of the caller's reach. */
export class RecordStore {
  /** By slot, removed records included. */
  readonly ids: string[];
  #bodies: Uint8Array;
  readonly #bounds: IntList;
  #slotOfId: Map<string, number> | undefined;

  constructor(sections?: RecordSections) {
    this.ids = sections ? decodeJson(sections.recordIds) : [];
    this.#bodies = sections?.recordBodies.slice() ?? new Uint8Array(0);
    this.#bounds = new IntList(sections?.recordBounds.slice() ?? new Int32Array(1));
  }

  /** The slots in use, in order. Made on first need, since a reopened index is often only searched. */
  get slots(): Map<string, number> {
    if (this.#slotOfId) return this.#slotOfId;
    this.#slotOfId = new Map();
    for (let slot = 0; slot < this.ids.length; slot++) this.#slotOfId.set(this.ids[slot], slot);
    return this.#slotOfId;
  }

  get size(): number {
    return this.#slotOfId?.size ?? this.ids.length;
  }

  get byteCount(): number {
    return this.#bounds.items[this.ids.length];
  }

  byteCountOf(slot: number): number {
    return this.#bounds.items[slot + 1] - this.#bounds.items[slot];
  }

  /** Gives the slots of the records that these replace. */
  append(ids: readonly string[], bodies: readonly string[]): number[] {
    const { slots } = this;
    // Room for all comes first, so that a full store refuses the batch whole.
    this.#bodies = withRoom(
      this.#bodies,
      bodies.reduce((sum, body) => sum + 3 * body.length, this.byteCount),
    );
    const replaced: number[] = [];
    ids.forEach((id, position) => {
      const start = this.byteCount;
      this.#bounds.push(start + encoder.encodeInto(bodies[position], this.#bodies.subarray(start)).written);
      const slot = slots.get(id);
      if (slot !== undefined && slots.delete(id)) replaced.push(slot);
      slots.set(id, this.ids.push(id) - 1);
    });
    return replaced;
  }

  at<Data>(slot: number): SearchRecord<Data> {
    const bounds = this.#bounds.items;
    const body = JSON.parse(decoder.decode(this.#bodies.subarray(bounds[slot], bounds[slot + 1])));
    const id = this.ids[slot];
    return recordOf(Array.isArray(body) ? { id, text: body[0], data: body[1] } : { id, ...body });
  }

  /** Closes the gaps that removed records left. Gives each slot's new number, or -1. */
  compact(): Int32Array {
    const newSlots = new Int32Array(this.ids.length).fill(-1);
    const bounds = this.#bounds.items;
    let next = 0;
    let end = 0;
    for (const [id, slot] of this.slots) {
      const length = this.byteCountOf(slot);
      this.#bodies.copyWithin(end, bounds[slot], bounds[slot + 1]);
      bounds[next] = end;
      end += length;
      this.ids[next] = id;
      this.slots.set(id, next);
      newSlots[slot] = next++;
    }
    bounds[next] = end;
    this.ids.length = next;
    this.#bounds.length = next + 1;
    return newSlots;
  }

  /** Call `compact` first. */
  toSections(): RecordSections {
    const recordBodies = this.#bodies.subarray(0, this.byteCount);
    return { recordIds: encodeJson(this.ids), recordBodies, recordBounds: this.#bounds.view() };
  }
}
