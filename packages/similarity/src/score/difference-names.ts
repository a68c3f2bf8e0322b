/** The ways in which two passages can differ. Each is 0 for the same text and has a learnt price. */
export const DIFFERENCES = [
  // These lower the words' part of the score.
  "uncovered",
  "logUncovered",
  "uncoveredOnBothSides",
  "uncoveredOnOneSide",
  "uncoveredMass",
  "heaviestOnBothSides",
  "heaviestOnOneSide",
  "replaced",
  "wording",
  "inflection",
  "unmatchedNumbers",
  "unmatchedNames",
  // These lower the vectors' part.
  "distance",
  "squaredDistance",
  "farDistance",
  // These lower both: the mood, the order of the words, and the conflicts.
  "question",
  "crossings",
  "brokenNeighbors",
  "movedWords",
  "tradedOneNeighbor",
  "tradedBothNeighbors",
  "changedRoles",
  "tense",
  "negation",
  "antonym",
  "number",
  "name",
  "role",
  "smallWords",
] as const;

export const Difference = Object.fromEntries(DIFFERENCES.map((name, index) => [name, index])) as Record<
  (typeof DIFFERENCES)[number],
  number
>;

export const CONTEXT_COUNT = 7;
