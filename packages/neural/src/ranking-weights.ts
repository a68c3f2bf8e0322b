// `confidence` is written by `npm run train`.
export const RANKING = {
  words: 0.2,
  comparison: 0.3,
  confidence: [
    -4.007, 3.316, -0.041, -0.975, 2.202, -1.718, 0.588, 2.192, 1.546, -1.163, -0.41, -0.111, 1.284, -1.625, 0.306,
    2.327, 1.713,
  ],
};
