export { load } from "@samesense/similarity";
export { type MatcherResult, matchers, type SamesenseMatchers } from "./matchers.js";
