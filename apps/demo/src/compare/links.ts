import type { Span } from "@samesense/core";
import type { Comparison } from "@samesense/similarity";
import { type Both, overlapsBoth } from "../ranges.js";
import { CONFLICT_NAMES } from "../ui/conflicts.js";
import { decimal } from "../ui/numbers.js";

/** A line between the texts: an aligned pair or a conflict. */
export interface Link extends Both<Span> {
  style: "same" | "alike" | "related" | "conflict";
  label: string;
  /** A conflict of negation or roles joins stretches of text, on which the word measures have nothing to say. */
  isStretch?: boolean;
}

/** Conflicts come first, and take the place of a pair between the same words. */
export function linksOf({ alignment, conflicts, method }: Comparison): Link[] {
  const clashes = conflicts.flatMap(({ kind, a, b }): Link[] =>
    a && b
      ? [
          {
            a,
            b,
            style: "conflict",
            label: `≠ ${CONFLICT_NAMES[kind]}`,
            isStretch: kind === "negation" || kind === "role",
          },
        ]
      : [],
  );
  const isReplaced = (pair: Both<Span>) =>
    clashes.some((clash) => overlapsBoth(clash, pair) && clash.a.text === pair.a.text && clash.b.text === pair.b.text);
  const pairs = alignment
    .filter((pair) => !isReplaced(pair))
    .map(({ a, b, relation, score }): Link => {
      const style = relation === "same" || relation === "related" ? relation : "alike";
      // A published method pairs words however little they have in common, so its figure says more than "related".
      return {
        a,
        b,
        style,
        label: method !== "aligned" && style === "related" ? decimal(score) : relation.replace("-", " "),
      };
    });
  return [...clashes, ...pairs];
}
