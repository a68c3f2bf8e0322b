import {
  type LabelledSpan,
  type LabelledText,
  NAME_CORPORA,
  readCorpusSentences,
  readNames,
  readQuantities,
} from "@samesense/datasets";
import { findEntities } from "@samesense/ner";
import nlp from "compromise";
import model from "wink-eng-lite-web-model";
import winkNLP from "wink-nlp";
import { firstCallMs } from "../cold-start/first-call.js";
import type { Suite } from "../suite.js";
import { ratesOf } from "../timing.js";

type Finder = (text: string) => LabelledSpan[];

const QUANTITIES = "recognizers";
const FLOORS: Record<string, number> = {
  "uner-ewt": 78,
  redocred: 79.2,
  crossner: 78.5,
  "gum-derived": 76,
  masc: 83.5,
  litbank: 83,
  btc: 53.8,
  wnut17: 62.8,
  [QUANTITIES]: 86.5,
};
/** compromise is slow, so the tools are compared on at most this many sentences of a corpus, evenly spaced. */
const SAMPLE_SIZE = 700;
/** The quantity labels are not consistent about these. */
const LEADING_WORDS = /^(?:(?:about|around|at|between|by|for|from|in|on|the) +)+/i;

/** The tweets label @handles as names. No tool here looks for them, so they are left out of the score. */
const isHandle = (text: string, { start }: LabelledSpan) => text[start] === "@" || text[start - 1] === "@";

const rowsOf = (name: string) => (name === QUANTITIES ? readQuantities() : readNames(name, "dev"));

function f1Of(name: string, rows: LabelledText[], find: Finder): number {
  let [shared, total] = [0, 0];
  for (const { text, entities, annotated } of rows) {
    const keysOf = (spans: LabelledSpan[]) =>
      spans
        .filter((span) => annotated.includes(span.type) && !isHandle(text, span))
        .map(({ type, start, end }) => {
          const span = text.slice(start, end);
          return [type, end, name === QUANTITIES ? span.replace(LEADING_WORDS, "") : span].join();
        });
    const [gold, found] = [keysOf(entities), keysOf(find(text))];
    shared += gold.filter((key) => found.includes(key)).length;
    total += gold.length + found.length;
  }
  return (200 * shared) / total;
}

/** Peers get their spans trimmed to our convention: no punctuation or possessive at either end. */
function trimmed(text: string, type: string, start: number, length: number): LabelledSpan {
  const span = text.slice(start, start + length);
  const lead = span.match(/^[("“]*/)?.[0].length ?? 0;
  const body = span.replace(/(?:['’]s)?(?:[,;:!?)"”]|(?<!\.\w)\.)*$/, "");
  return { type, start: start + lead, end: start + body.length };
}

const compromise: Finder = (text) => {
  const document = nlp(text);
  const views = {
    PERSON: document.people().not("#Honorific"),
    LOCATION: document.places(),
    ORGANIZATION: document.organizations(),
  };
  return Object.entries(views).flatMap(([type, view]) => {
    const matches: { offset: { start: number; length: number } }[] = view.json({ offset: true });
    return matches.map(({ offset }) => trimmed(text, type, offset.start, offset.length));
  });
};

/** wink-nlp gives no offsets, so each entity is looked for after the one before. */
function createWink(): Finder {
  const wink = winkNLP(model, ["ner"]);
  return (text) => {
    const spans: LabelledSpan[] = [];
    let from = 0;
    wink
      .readDoc(text)
      .entities()
      .each((entity: { out(): string; out(its: typeof wink.its.type): unknown }) => {
        const value = entity.out();
        const start = text.indexOf(value, from);
        if (start < 0) return;
        spans.push({ type: String(entity.out(wink.its.type)), start, end: start + value.length });
        from = start + value.length;
      });
    return spans;
  };
}

/** The trivial baseline: every run of capitalised words after the first word is a person. */
const capitals: Finder = (text) =>
  Array.from(text.matchAll(/(?<= )\p{Lu}\p{L}+(?: \p{Lu}\p{L}+)*/gu), (match) => ({
    type: "PERSON",
    start: match.index,
    end: match.index + match[0].length,
  }));

const ours: Finder = (text) => findEntities(text);

export const suite: Suite = {
  async floors() {
    return Object.entries(FLOORS).map(([name, atLeast]) => ({
      name: `entities F1, ${name} dev`,
      value: f1Of(name, rowsOf(name), ours),
      atLeast,
    }));
  },

  async tables() {
    const wink = createWink();
    const rates = ratesOf(readCorpusSentences(4000), {
      samesense: ours,
      compromise,
      "wink-nlp (finds no names)": wink,
    });
    const scores = (name: string, rows: LabelledText[], finders: Finder[]) => [
      rows.length,
      ...finders.map((find) => f1Of(name, rows, find)),
    ];
    const nameScores = (name: string) => {
      const rows = rowsOf(name);
      const sample = rows.filter((_, i) => i % Math.ceil(rows.length / SAMPLE_SIZE) === 0);
      return [name, ...scores(name, rows, [ours]), ...scores(name, sample, [ours, compromise, capitals])];
    };
    return [
      {
        title:
          "People, places and organisations (exact-span F1 on dev splits, without @handles; samesense is trained on the train splits, compromise is not)",
        columns: [
          "Corpus",
          "Sentences",
          "samesense",
          "Sentences in the sample",
          "samesense, sample",
          "compromise, sample",
          "Baseline: capitalised words, sample",
        ],
        rows: NAME_CORPORA.map(nameScores),
      },
      {
        title:
          "Dates, times, money and percentages (exact-span F1; our rules were revised after reading errors on this split)",
        columns: ["Corpus", "Sentences", "samesense", "wink-nlp"],
        rows: [[QUANTITIES, ...scores(QUANTITIES, rowsOf(QUANTITIES), [ours, wink])]],
      },
      { title: "Entities: speed", columns: ["Tool", "Sentences a second"], rows: Object.entries(rates) },
      {
        title: "Entities: start-up",
        columns: ["Import and first sentence, ms"],
        rows: [[firstCallMs("@samesense/ner", 'findEntities("Anna flew to Oslo on 3 May.")')]],
      },
    ];
  },
};
