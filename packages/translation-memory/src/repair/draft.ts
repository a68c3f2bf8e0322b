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
}

/** An edit with the range that its text takes in the plain translation. */
export interface PlacedEdit {
  edit: Edit;
  placed: Range;
}

/** The edits to one stored target, with an account of every difference and doubt. */
export class Draft {
  readonly edits: Edit[] = [];
  readonly #differences: (Sides & Pick<Difference, "kind" | "status">)[] = [];
  readonly reasons: ReviewReason[] = [];

  constructor(
    readonly query: Sentence,
    readonly pair: Pair,
  ) {}

  get differenceCount(): number {
    return this.#differences.length;
  }

  isFree(range: Range): boolean {
    return !this.edits.some((edit) => overlaps(edit, range));
  }

  /** Returns false, and changes nothing, where another edit has the place. */
  edit(edit: Edit): boolean {
    return this.isFree(edit) && this.edits.push(edit) > 0;
  }

  note(kind: Difference["kind"], status: Difference["status"], sides: Sides): void {
    this.#differences.push({ kind, status, query: sides.query, source: sides.source });
    if (status === "unrepaired") this.doubt("unrepaired", `Not repaired: ${this.describe(sides)}.`);
  }

  doubt(code: ReviewCode, message: string): void {
    if (!this.reasons.some((reason) => reason.message === message)) this.reasons.push({ code, message });
  }

  /** `"file" became "folder"`. */
  describe({ query, source }: Sides): string {
    const now = query && JSON.stringify(this.query.plain.slice(query.start, query.end));
    const before = source && JSON.stringify(this.pair.source.plain.slice(source.start, source.end));
    if (now && before) return `${before} became ${now}`;
    return now ? `${now} is new` : `${before} is gone`;
  }

  spans({ query, source }: Sides): Pick<Difference, "query" | "source"> {
    const spans: Pick<Difference, "query" | "source"> = {};
    if (query) spans.query = spanIn(this.query, query);
    if (source) spans.source = spanIn(this.pair.source, source);
    return spans;
  }

  differences(): Difference[] {
    return this.#differences.map(({ kind, status, ...sides }) => ({ kind, ...this.spans(sides), status }));
  }

  /** The plain translation. Insertions at one place keep the order in which they were made. */
  apply(): { plain: string; placedEdits: PlacedEdit[] } {
    const stored = this.pair.target.plain;
    let plain = "";
    let from = 0;
    const placedEdits = this.edits
      .toSorted((a, b) => a.start - b.start || a.end - b.end)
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
      ...this.spans(edit),
      target: spanIn(this.pair.target, edit),
      translation: spanIn({ text, accelerator }, placed),
      confidence,
    };
    if (example) repair.example = { source: example.source.text, target: example.target.text };
    if (alternatives?.length) repair.alternatives = alternatives;
    return repair;
  }
}
