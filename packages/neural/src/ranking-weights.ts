// `confidence` is written by `npm run train`.
export const RANKING = {
  words: 0.2,
  comparison: 0.3,
  confidence: [
    -3.528, 2.162, 0.144, 2.209, 1.499, -2.336, 0.83, 2.662, 1.54, -1.021, -0.448, -0.266, 1.664, -1.547, 0.143, 1.734,
    1.763,
  ],
};
