// `confidence` is written by `npm run train`.
export const RANKING = {
  words: 0.3,
  comparison: 0.5,
  confidence: [
    -3.976, 4.076, -0.74, 0.574, 0.691, -1.015, 0.63, 2.072, 1.834, -1.076, -0.435, -0.147, 1.239, -1.728, 0.164, 2.172,
    1.934,
  ],
};
