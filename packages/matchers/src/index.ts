export { type MatcherResult, matchers, type SamesenseMatchers } from "./matchers.js";
