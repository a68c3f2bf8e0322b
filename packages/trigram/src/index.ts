export { trigramDice, trigramSimilarity, trigrams } from "./trigram.js";
