import { readCorpusSentences, readTreebank } from "@samesense/datasets";
import { tokenize } from "@samesense/tokenizer";
import compromise from "compromise";
import model from "wink-eng-lite-web-model";
import winkNLP from "wink-nlp";
import { firstCallMs } from "../cold-start/first-call.js";
import type { Suite } from "../suite.js";
import { ratesOf } from "../timing.js";

type Tagger = (text: string) => { text: string; pos: string }[];

const SINGLE_WORDS = { phrases: false };
const ours: Tagger = (text) => tokenize(text, SINGLE_WORDS);

/** compromise has its own tags. The first of these that a term has decides its UD tag. */
const COMPROMISE_TAGS = Object.entries({
  Pronoun: "PRON",
  Negative: "PART",
  Modal: "AUX",
  Auxiliary: "AUX",
  Copula: "AUX",
  Particle: "ADP",
  ProperNoun: "PROPN",
  Ordinal: "ADJ",
  Value: "NUM",
  Determiner: "DET",
  Preposition: "ADP",
  Conjunction: "CCONJ",
  QuestionWord: "PRON",
  Expression: "INTJ",
  Adverb: "ADV",
  Adjective: "ADJ",
  Verb: "VERB",
});

const viaCompromise: Tagger = (text) =>
  compromise(text)
    .termList()
    .flatMap((term) => {
      const marks = (around: string) => [...around.trim()].map((mark) => ({ text: mark, pos: "PUNCT" }));
      const pos = COMPROMISE_TAGS.find(([tag]) => term.tags?.has(tag))?.[1] ?? "NOUN";
      return [...marks(term.pre), { text: term.text, pos }, ...marks(term.post)];
    });

/** The percentages of words with an exact span, and with that and the right tag. */
function accuracy(tagger: Tagger, retype = (text: string) => text): [spans: number, tags: number] {
  let [words, spans, tags] = [0, 0, 0];
  for (const sentence of readTreebank("ud/ewt-dev.conllu.gz")) {
    const text = retype(sentence.text);
    const found = new Map<string, string>();
    let end = 0;
    for (const token of tagger(text)) {
      const start = Math.max(end, text.indexOf(token.text, end));
      end = start + token.text.length;
      found.set(`${start} ${end}`, token.pos);
    }
    for (const word of sentence.words) {
      const pos = found.get(`${word.start} ${word.end}`);
      words++;
      if (pos !== undefined) spans++;
      if (pos === word.pos) tags++;
    }
  }
  return [(100 * spans) / words, (100 * tags) / words];
}

const lowerCase = (text: string) => text.toLowerCase();
const upperCase = (text: string) => text.toUpperCase();

export const suite: Suite = {
  async floors() {
    const [spans, tags] = accuracy(ours);
    return [
      { name: "word spans, EWT dev", value: spans, atLeast: 99.1 },
      { name: "part of speech, EWT dev", value: tags, atLeast: 94.5 },
      { name: "part of speech, EWT dev in lower case", value: accuracy(ours, lowerCase)[1], atLeast: 93.5 },
    ];
  },

  async tables() {
    const wink = winkNLP(model, ["pos"]);
    const taggers: Record<string, Tagger> = {
      "samesense, single words": ours,
      "wink-nlp": (text) => {
        const tokens = wink.readDoc(text).tokens();
        const tags = tokens.out(wink.its.pos);
        return tokens.out().map((word, i) => ({ text: word, pos: tags[i] }));
      },
      "compromise (its tags mapped to UD, roughly)": viaCompromise,
      "Baseline: a regular expression; every word a noun": (text) =>
        (text.match(/\w+|\S/g) ?? []).map((word) => ({ text: word, pos: /\w/.test(word) ? "NOUN" : "PUNCT" })),
    };
    const sentences = readCorpusSentences(100_000);
    const rates = {
      ...ratesOf(sentences, {
        "samesense, single words": ours,
        "samesense, with phrases": (text) => tokenize(text),
        "wink-nlp, tags alone": (text) => wink.readDoc(text).tokens().out(wink.its.pos),
      }),
      ...ratesOf(sentences.slice(0, 2000), { compromise: (text) => compromise(text) }),
    };
    return [
      {
        title: "Tokens: words of UD English EWT dev. samesense is trained on the same treebank's train part",
        columns: ["Tool", "Exact span", "Span and tag", "The same, in lower case", "The same, in capitals"],
        rows: Object.entries(taggers).map(([name, tagger]) => [
          name,
          ...accuracy(tagger),
          accuracy(tagger, lowerCase)[1],
          accuracy(tagger, upperCase)[1],
        ]),
      },
      {
        title: "Tokens: speed with tags, on Wikipedia sentences",
        columns: ["Tool", "Sentences a second"],
        rows: Object.entries(rates),
      },
      {
        title: "Tokens: import and first call",
        columns: ["Tool", "Milliseconds"],
        rows: [
          ["samesense, with phrases", firstCallMs("@samesense/tokenizer", 'tokenize("A man buys ice cream.")')],
          [
            "wink-nlp",
            firstCallMs(
              "wink-nlp",
              `default((await import("${import.meta.resolve("wink-eng-lite-web-model")}")).default).readDoc("A man buys ice cream.")`,
            ),
          ],
        ],
      },
    ];
  },
};
