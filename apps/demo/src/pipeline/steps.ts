import { overlaps } from "../ranges.js";
import { type Child, h } from "../ui/dom.js";
import { longList } from "../ui/long-list.js";
import { markedText } from "../ui/marked-text.js";
import type { PipelineAnswer } from "../worker/pipeline.js";
import type { StepName } from "./programs.js";

interface Step {
  name: StepName;
  title: string;
  about: string;
  /** False where there is nothing to show. */
  render(answer: PipelineAnswer): Child;
}

type Token = PipelineAnswer["tokens"][number];

const SHOWN_SENTENCES = 10;
const SHOWN_TOKENS = 120;

const chips = (tokens: Token[], render: (token: Token) => HTMLElement) =>
  tokens.length > 0 && longList(h("ul", { class: "chips" }), tokens, SHOWN_TOKENS, render);

const annotated = (text: string, annotation: string) => h("li", {}, h("span", {}, text), h("small", {}, annotation));

function entitiesInContext({ text, sentences, entities }: PipelineAnswer): Child {
  const marked = (name: string, { type }: { type: string }) => h("mark", {}, h("span", {}, name), h("small", {}, type));
  const withEntities = sentences.filter((sentence) => entities.some((entity) => overlaps(entity, sentence)));
  const item = (sentence: (typeof sentences)[number]) => h("li", {}, markedText(text, entities, marked, sentence));
  return entities.length > 0 && longList(h("ul", { class: "prose" }), withEntities, SHOWN_SENTENCES, item);
}

function lemmaChip({ text, lemma, key, value }: Token): HTMLElement {
  const extra =
    value !== undefined ? String(value) !== lemma && `= ${value}` : key !== lemma.toLowerCase() && `key ${key}`;
  const chip = annotated(lemma, [lemma !== text && `← ${text}`, extra].filter(Boolean).join(", "));
  chip.classList.toggle("changed", lemma !== text || extra !== false);
  return chip;
}

export const STEPS: Step[] = [
  {
    name: "sentences",
    title: "Sentences",
    about: "Titles, initials and decimals do not end one.",
    render: ({ sentences }) =>
      sentences.length > 0 &&
      longList(h("ol", { class: "prose" }), sentences, SHOWN_SENTENCES, ({ text }) => h("li", {}, text)),
  },
  {
    name: "entities",
    title: "Entities",
    about: "People, places, organisations, dates, amounts and addresses.",
    render: entitiesInContext,
  },
  {
    name: "tokens",
    title: "Tokens",
    about: "A known phrase stays whole. Stop words have a dashed outline.",
    render: ({ tokens }) =>
      chips(tokens, ({ text, isStopWord }) => h("li", isStopWord ? { class: "stop", title: "stop word" } : {}, text)),
  },
  {
    name: "tags",
    title: "Tags",
    about: "Parts of speech, as Universal Dependencies names them.",
    render: ({ tokens }) => chips(tokens, ({ text, pos }) => annotated(text, pos)),
  },
  {
    name: "lemmas",
    title: "Lemmas",
    about: "Dictionary forms, with a key for matching and the values of numbers.",
    render: ({ tokens }) => chips(tokens, lemmaChip),
  },
];
