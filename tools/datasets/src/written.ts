import { readFileSync } from "node:fs";

/** A text, another that says the same, and one that nearly does. */
export type Triple = [text: string, rewording: string, nearMiss: string];

const FIELDS = ["services", "knowledge", "questions", "prose", "messages"];

/** Model-written and model-labelled, across many fields. Every tenth is held out of all training. */
export function readWritten(split: "train" | "dev", files = FIELDS): Triple[] {
  return files
    .flatMap((name) =>
      readFileSync(new URL(`../written/${name}.tsv`, import.meta.url), "utf8")
        .trim()
        .split("\n")
        .slice(1),
    )
    .filter((_, index) => (index % 10 === 0) === (split === "dev"))
    .map((line) => line.split("\t") as Triple);
}
