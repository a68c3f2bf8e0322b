/** UTF-16 offsets, end exclusive, as in every span that the packages return. */
export interface Range {
  start: number;
  end: number;
}

export const SIDES = ["a", "b"] as const;
export type Side = (typeof SIDES)[number];
export type Both<Value> = Record<Side, Value>;

export const both = <Value>(of: (side: Side) => Value): Both<Value> => ({ a: of("a"), b: of("b") });

export const overlaps = (x: Range, y: Range): boolean => x.start < y.end && y.start < x.end;

export const overlapsBoth = (x: Both<Range>, y: Both<Range>): boolean => overlaps(x.a, y.a) && overlaps(x.b, y.b);
