export { addWords, cosine, embed, embedAll, MAX_CHARACTERS } from "./embed.js";
export { DIMENSIONS } from "./layout.js";
export { load, modelChecksum } from "./load.js";
export { isListed, termVector, type WordVector } from "./word-vector.js";
