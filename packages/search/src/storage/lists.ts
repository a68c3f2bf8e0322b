import { SamesenseError } from "@samesense/core";

const MAX_LENGTH = 2 ** 31 - 1;

/** `array` if it has room for `length` items, or else a longer copy. */
export function withRoom<Items extends Uint8Array | Int32Array>(array: Items, length: number): Items {
  if (length <= array.length) return array;
  if (length > MAX_LENGTH) {
    throw new SamesenseError("INPUT_TOO_LARGE", "An index holds 2 GB of records at most. Split it, or use OpenSearch.");
  }
  const longer = new (array.constructor as new (length: number) => Items)(
    Math.min(MAX_LENGTH, Math.ceil(length * 1.5)),
  );
  longer.set(array);
  return longer;
}

/** A growing list of 32-bit integers. `items` may be longer than the list, and is replaced as it grows. */
export class IntList {
  length: number;

  constructor(public items: Int32Array = new Int32Array(0)) {
    this.length = items.length;
  }

  push(value: number): void {
    if (this.length === this.items.length) this.items = withRoom(this.items, this.length + 8);
    this.items[this.length++] = value;
  }

  view(): Int32Array {
    return this.items.subarray(0, this.length);
  }
}

/** Lists of integers, end to end: list `n` is `values` from `bounds[n]` up to `bounds[n + 1]`. */
export class IntLists {
  readonly values: IntList;
  readonly bounds: IntList;

  constructor(values: Int32Array = new Int32Array(0), bounds: Int32Array = new Int32Array(1)) {
    this.values = new IntList(values);
    this.bounds = new IntList(bounds);
  }

  get count(): number {
    return this.bounds.length - 1;
  }

  /** Makes a list of the values pushed since the last one. */
  close(): void {
    this.bounds.push(this.values.length);
  }

  at(index: number): Int32Array {
    return this.values.items.subarray(this.bounds.items[index], this.bounds.items[index + 1]);
  }
}

/** Numbers strings in the order in which they are first met. */
export class Dictionary {
  readonly strings: string[] = [];
  readonly #ids = new Map<string, number>();

  find(string: string): number | undefined {
    return this.#ids.get(string);
  }

  intern(string: string): number {
    let id = this.#ids.get(string);
    if (id === undefined) {
      id = this.strings.push(string) - 1;
      this.#ids.set(string, id);
    }
    return id;
  }
}

export const encodeJson = (value: unknown) => new TextEncoder().encode(JSON.stringify(value));
export const decodeJson = <Value>(bytes: Uint8Array): Value => JSON.parse(new TextDecoder().decode(bytes));
