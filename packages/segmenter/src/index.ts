export type { Span } from "@samesense/core";
export { isAbbreviation } from "./abbreviations.js";
export { type SegmentOptions, SentenceStream, segment } from "./segment.js";
