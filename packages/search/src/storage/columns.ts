import { type Condition, fieldValues, meets } from "../filter.js";
import { Dictionary, IntLists } from "./lists.js";
import type { RecordStore } from "./record-store.js";

const KEPT_COLUMNS = 16;
const [UNKNOWN, MET, UNMET] = [0, 1, 2];

/** The values of the fields that filters have asked for, by slot. Each is read from the records once. */
export class Columns {
  readonly #columns = new Map<string, { values: Dictionary; lists: IntLists }>();

  constructor(private readonly records: RecordStore) {}

  /** Whether the record in a slot meets every condition. */
  testOf(conditions: readonly Condition[]): (slot: number) => boolean {
    const tests = conditions.map((condition) => {
      const { values, lists } = this.#columnOf(condition.field);
      const outcomes = new Uint8Array(values.strings.length);
      return (slot: number) => {
        for (let at = lists.bounds.items[slot]; at < lists.bounds.items[slot + 1]; at++) {
          const value = lists.values.items[at];
          if (outcomes[value] === UNKNOWN) outcomes[value] = meets(condition, values.strings[value]) ? MET : UNMET;
          if (outcomes[value] === MET) return true;
        }
        return false;
      };
    });
    return (slot) => tests.every((test) => test(slot));
  }

  #columnOf(field: string) {
    if (this.#columns.size >= KEPT_COLUMNS && !this.#columns.has(field)) this.#columns.clear();
    const column = this.#columns.get(field) ?? { values: new Dictionary(), lists: new IntLists() };
    this.#columns.set(field, column);
    for (let slot = column.lists.count; slot < this.records.ids.length; slot++) {
      for (const value of fieldValues(this.records.at(slot).data, field))
        column.lists.values.push(column.values.intern(value));
      column.lists.close();
    }
    return column;
  }
}
