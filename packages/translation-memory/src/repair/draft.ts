import type { Accelerator } from "../text/accelerator.js";
import type { Pair } from "../text/pair.js";
import { overlaps, type Range, type Sentence, spanIn } from "../text/sentence.js";
import type { Difference, Repair, ReviewCode, ReviewReason } from "../types.js";

/** Ranges in the plain texts of the query and the stored source. */
export interface Sides {
  query?: Range;
  source?: Range;
}

/** Replaces a range of the plain target. */
export interface Edit extends Range, Sides, Pick<Repair, "kind" | "origin" | "confidence" | "alternatives"> {
  text: string;
  example?: Pair;
  /** An opening quote comes after any other insertion at its place. */
  isOpening?: boolean;
}

/** An edit with the range that its text takes in the plain translation. */
export interface PlacedEdit {
  edit: Edit;
  placed: Range;
}

export const byPlace = (a: Range, b: Range) => a.start - b.start || a.end - b.end;

const quoted = ({ plain }: Sentence, { start, end }: Range) => JSON.stringify(plain.slice(start, end));

/** The edits to one stored target, with an account of every difference and doubt. */
export class Draft {
  readonly edits: Edit[] = [];
  readonly #differences: (Sides & Pick<Difference, "kind" | "status">)[] = [];
  readonly doubts: ReviewReason[] = [];

  constructor(
    readonly query: Sentence,
    readonly pair: Pair,
  ) {}

  get differenceCount(): number {
    return this.#differences.length;
  }

  isFree(range: Range): boolean {
    for (let at = 0; at < this.edits.length; at++) if (overlaps(this.edits[at], range)) return false;
    return true;
  }

  /** Returns false, and changes nothing, where another edit has the place. */
  edit(edit: Edit): boolean {
    return this.isFree(edit) && this.edits.push(edit) > 0;
  }

  note(kind: Difference["kind"], status: Difference["status"], sides: Sides): void {
    this.#differences.push({ kind, status, query: sides.query, source: sides.source });
  }

  /** For a difference that a later step has dealt with after all. */
  markRepaired(query: Range): void {
    const difference = this.#differences.find(
      (each) => each.query?.start === query.start && each.query.end === query.end,
    );
    if (difference) difference.status = "repaired";
  }

  /** The doubts, after one for each difference that is left. */
  reasons(): ReviewReason[] {
    const left = this.#differences.filter(({ status }) => status === "unrepaired");
    const unrepaired = left.map((sides): ReviewReason => {
      const what =
        sides.kind === "order" ? `${quoted(this.query, sides.query as Range)} has moved` : this.describe(sides);
      return { code: "unrepaired", message: `Not repaired: ${what}.` };
    });
    return [...unrepaired, ...this.doubts];
  }

  get isAllRepaired(): boolean {
    return this.#differences.every(({ status }) => status !== "unrepaired");
  }

  doubt(code: ReviewCode, message: string): void {
    if (!this.doubts.some((reason) => reason.message === message)) this.doubts.push({ code, message });
  }

  /** `"file" became "folder"`. */
  describe({ query, source }: Sides): string {
    const now = query && quoted(this.query, query);
    const before = source && quoted(this.pair.source, source);
    if (now && before) return `${before} became ${now}`;
    return now ? `${now} is new` : `${before} is gone`;
  }

  #withSpans<Change extends Difference | Repair>(change: Change, { query, source }: Sides): Change {
    if (query) change.query = spanIn(this.query, query);
    if (source) change.source = spanIn(this.pair.source, source);
    return change;
  }

  differences(): Difference[] {
    return this.#differences.map((each) => this.#withSpans({ kind: each.kind, status: each.status }, each));
  }

  /** The plain translation. Insertions at one place keep the order in which they were made. */
  apply(): { plain: string; placedEdits: PlacedEdit[] } {
    const stored = this.pair.target.plain;
    let plain = "";
    let from = 0;
    const placedEdits = this.edits
      .toSorted((a, b) => byPlace(a, b) || Number(a.isOpening ?? 0) - Number(b.isOpening ?? 0))
      .map((edit) => {
        plain += stored.slice(from, edit.start);
        const start = plain.length;
        plain += edit.text;
        from = edit.end;
        return { edit, placed: { start, end: plain.length } };
      });
    return { plain: plain + stored.slice(from), placedEdits };
  }

  repairOf({ edit, placed }: PlacedEdit, text: string, accelerator: Accelerator | undefined): Repair {
    const { kind, origin, confidence, example, alternatives } = edit;
    const repair: Repair = {
      kind,
      origin,
      target: spanIn(this.pair.target, edit),
      translation: spanIn({ text, accelerator }, placed),
      confidence,
    };
    if (example) repair.example = { source: example.source.text, target: example.target.text };
    if (alternatives?.length) repair.alternatives = alternatives;
    return this.#withSpans(repair, edit);
  }
}
