import { createRequire } from "node:module";
import { paragraphsOf, readCorpusSentences, readTreebank } from "@samesense/datasets";
import { segment } from "@samesense/segmenter";
import compromise from "compromise";
import model from "wink-eng-lite-web-model";
import winkNLP from "wink-nlp";
import type { Suite } from "../suite.js";
import { ratesOf } from "../timing.js";

type Segmenter = (text: string) => string[];

const ours: Segmenter = (text) => segment(text).map((sentence) => sentence.text);
const visibleLength = (text: string) => text.replace(/\s/g, "").length;

function contenders(): Record<string, Segmenter> {
  const sbd: { sentences: Segmenter } = createRequire(import.meta.url)("sbd");
  const wink = winkNLP(model, ["sbd"]);
  const intl = new Intl.Segmenter("en", { granularity: "sentence" });
  return {
    samesense: ours,
    sbd: (text) => sbd.sentences(text),
    "wink-nlp": (text) => wink.readDoc(text).sentences().out(),
    compromise: (text) => compromise.tokenize(text).out("array"),
    "Intl.Segmenter": (text) => Array.from(intl.segment(text), (part) => part.segment),
    "Baseline: every . ! or ? before a space": (text) => text.split(/(?<=[.!?])\s+/),
  };
}

/** Counted in visible characters, since most peers give no offsets and some change white space. */
function boundariesOf(sentences: string[]): Set<number> {
  let offset = 0;
  const boundaries = new Set<number>();
  for (const sentence of sentences) {
    offset += visibleLength(sentence);
    boundaries.add(offset);
  }
  boundaries.delete(offset);
  return boundaries;
}

/** Precision, recall and F1 of the boundaries inside paragraphs, as percentages. */
function accuracy(segmenter: Segmenter): number[] {
  let [right, found, expected] = [0, 0, 0];
  for (const paragraph of paragraphsOf(readTreebank("ud/ewt-dev.conllu.gz"))) {
    const sentences = paragraph.map(({ text }) => text);
    const gold = boundariesOf(sentences);
    const predicted = [...boundariesOf(segmenter(sentences.join(" ")))];
    right += predicted.filter((boundary) => gold.has(boundary)).length;
    found += predicted.length;
    expected += gold.size;
  }
  return [right / found, right / expected, (2 * right) / (found + expected)].map((share) => 100 * share);
}

export const suite: Suite = {
  async floors() {
    return [{ name: "sentence boundary F1, EWT dev", value: accuracy(ours)[2], atLeast: 89.8 }];
  },

  async tables() {
    const tools = contenders();
    const sentences = readCorpusSentences(50_000);
    const paragraphs = Array.from({ length: 10_000 }, (_, i) => sentences.slice(5 * i, 5 * i + 5).join(" "));
    const rates = ratesOf(paragraphs, tools);
    return [
      {
        title: "Sentences: boundaries in UD English EWT dev, and speed on Wikipedia paragraphs of five sentences",
        columns: ["Tool", "Precision", "Recall", "F1", "Paragraphs a second"],
        rows: Object.entries(tools).map(([name, tool]) => [name, ...accuracy(tool), rates[name]]),
      },
    ];
  },
};
