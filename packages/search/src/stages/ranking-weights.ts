// `confidence` is written by `npm run train`.
export const RANKING = {
  words: 0.45,
  comparison: 0.5,
  confidence: [
    -4.058, 4.105, -0.061, 0.669, -0.124, -1.081, 0.346, 1.675, 2.323, -1.064, -0.37, -0.143, 1.211, -1.652, 0.193,
    1.942, 1.652,
  ],
};
