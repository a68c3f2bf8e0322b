// Fits the score and then the verdict, and writes both to data/. Name one of the two to fit it alone.
import { trainModels } from "./train-models.js";

await trainModels(new URL("../data/", import.meta.url), {
  vectorShare: 0.5,
  blur: 0.4,
  shift: 0,
  prepare: async () => {},
  vectorOf: ({ vector }) => vector,
});
