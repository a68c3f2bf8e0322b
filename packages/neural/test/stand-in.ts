import { hashText } from "@samesense/core";
import type { Embedder } from "../src/index.js";

/** An embedder that needs no model: texts are as near as the words that they share. `calls` holds what it was asked. */
export function standIn(): Embedder & { calls: string[][] } {
  const calls: string[][] = [];
  const vectorOf = (text: string) => {
    const words = text.toLowerCase().match(/\w+/g) ?? [text];
    const vector = Float32Array.from({ length: 384 }, (_, at) =>
      words.reduce((sum, word) => sum + ((hashText(`${at} ${word}`) >>> 9) % 2) - 0.5, 0.01),
    );
    const length = Math.hypot(...vector);
    return vector.map((value) => value / length);
  };
  return {
    name: "stand-in",
    calls,
    async embed(texts) {
      calls.push(texts);
      return texts.map(vectorOf);
    },
  };
}
