import type { Conflict, ConflictKind } from "@samesense/similarity";
import { type Child, h } from "./dom.js";

export const CONFLICT_NAMES: Record<ConflictKind, string> = {
  negation: "negation",
  antonym: "opposites",
  number: "other number",
  name: "other name",
  role: "roles swapped",
  substitution: "something else",
  tense: "other tense",
  modality: "must, may or should",
  quantifier: "all, some or only",
  condition: "other condition",
  comparison: "more or less",
  time: "other time",
};

export const conflictText = ({ kind, a, b }: Conflict): Child => [
  h("span", { class: "badge warning" }, `≠ ${CONFLICT_NAMES[kind]}`),
  a && [" ", h("q", {}, a.text)],
  a && b && " against",
  b && [" ", h("q", {}, b.text)],
];

export const conflictList = (conflicts: readonly Conflict[]): Child =>
  conflicts.length > 0 &&
  h(
    "ul",
    { class: "conflicts" },
    conflicts.map((conflict) => h("li", {}, conflictText(conflict))),
  );
