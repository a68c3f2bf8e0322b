/** The ways in which two texts can differ. Each is 0 for the same text and has a learnt price. */
export const DIFFERENCES = [
  // From the words' weights and scores.
  "uncovered",
  "logUncovered",
  "uncoveredOnBothSides",
  "uncoveredOnOneSide",
  "uncoveredMass",
  "heaviestOnBothSides",
  "heaviestOnOneSide",
  "replaced",
  // From the words themselves.
  "topic",
  "farTopic",
  "leftoverTopic",
  "wording",
  "inflection",
  "question",
  "unmatchedNumbers",
  "unmatchedNames",
  // From their order.
  "crossings",
  "brokenNeighbors",
  "movedWords",
  "tradedOneNeighbor",
  "tradedBothNeighbors",
  "changedRoles",
  // Conflicts.
  "negation",
  "antonym",
  "number",
  "name",
  "role",
] as const;

export const Difference = Object.fromEntries(DIFFERENCES.map((name, index) => [name, index])) as Record<
  (typeof DIFFERENCES)[number],
  number
>;

export const CONTEXT_COUNT = 7;
