interface Code {
  /** Lines that several steps have stand once in a program. */
  imports: string[];
  loads: string[];
  /** The last leaves the step's result in a constant of its name. */
  lines: string[];
}

const TOKENS: Code = {
  imports: ['import { load as loadTagger, tokenize } from "@samesense/tokenizer";'],
  loads: ["await loadTagger();"],
  lines: ["const tokens = tokenize(text);"],
};

const CODE = {
  sentences: {
    imports: ['import { segment } from "@samesense/segmenter";'],
    loads: [],
    lines: ["const sentences = segment(text);"],
  },
  entities: {
    imports: ['import { findEntities, load as loadNames } from "@samesense/ner";'],
    loads: ["await loadNames();"],
    lines: ["const entities = findEntities(text);"],
  },
  tokens: TOKENS,
  tags: { ...TOKENS, lines: [...TOKENS.lines, "const tags = tokens.map((token) => token.pos);"] },
  lemmas: {
    imports: [...TOKENS.imports, 'import { load as loadLemmas, normalize } from "@samesense/normalizer";'],
    loads: [...TOKENS.loads, "await loadLemmas();"],
    lines: [...TOKENS.lines, "const lemmas = normalize(tokens).map((word) => word.lemma);"],
  },
} satisfies Record<string, Code>;

export type StepName = keyof typeof CODE;

/** A whole module that prints the results of some steps for a text. */
export function programOf(names: readonly StepName[], text: string): string {
  const all = (part: keyof Code) => [...new Set(names.flatMap((name) => CODE[name][part]))];
  return [
    ...all("imports"),
    "",
    ...all("loads").map((line) => `${line} // Node needs no load`),
    `const text = ${JSON.stringify(text)};`,
    ...all("lines"),
    ...names.map((name) => `console.log(${name});`),
  ].join("\n");
}
