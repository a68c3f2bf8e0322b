import type { Difference, Repair, RepairOrigin, Suggestion } from "@samesense/translation-memory";
import { type Child, h } from "../ui/dom.js";
import { markedText } from "../ui/marked-text.js";
import { percent } from "../ui/numbers.js";
import { scoreText } from "../ui/score.js";
import type { TranslationAnswer } from "../worker/translate.js";

const ORIGINS: Record<RepairOrigin, string> = {
  query: "Copied from your text",
  memory: "Learnt from the memory",
  transliterator: "Spelt by the transliterator",
  locale: "From the browser’s locale data",
  rule: "By a rule of the language",
};

const UNREPAIRED: Partial<Record<Difference["status"], string>> = {
  harmless: "Needs no repair.",
  unrepaired: "Not repaired.",
};

const removed = (text: string) => h("del", {}, text);
const added = (text: string) => h("ins", {}, text);
const inLanguage = (lang: string, content: Child) => h("bdi", { lang }, content);
const change = (from?: string, to?: string): Child => [from && removed(from), from && to && " → ", to && added(to)];

const changeItem = (kind: string, what: Child, ...about: Child[]) =>
  h("li", {}, h("span", { class: "label" }, kind), h("div", {}, h("p", { class: "prose" }, what), about));

function repairItem(repair: Repair, language: string): HTMLElement {
  const { kind, origin, target, translation, confidence, example } = repair;
  const doubt = confidence < 1 && `; a guess, ${percent(confidence)} sure`;
  const evidence = example && [" As in ", h("q", {}, example.source), ": ", inLanguage(language, example.target)];
  return changeItem(
    kind,
    inLanguage(language, change(target.text, translation.text)),
    h("p", { class: "hint" }, ORIGINS[origin], doubt, ".", evidence),
  );
}

function differenceItem({ kind, source, query, status }: Difference): Child {
  const outcome = UNREPAIRED[status];
  return outcome && changeItem(kind, change(source?.text, query?.text), h("p", { class: "hint" }, outcome));
}

/** The stored pair beside the user's sentence, and each difference and repair. */
export function sentenceCard(
  text: string,
  suggestion: Suggestion,
  { language: { tag: language, name: languageName }, bands }: TranslationAnswer,
): HTMLElement {
  const row = (label: string, content: Child) => [
    h("dt", { class: "label" }, label),
    h("dd", { class: "prose" }, content),
  ];
  const { source, target, score, band, differences, repairs } = suggestion;
  const differing = (side: "query" | "source") => differences.flatMap((difference) => difference[side] ?? []);
  const replaced = repairs.map((repair) => repair.target);
  const meaning = h("span", { class: "hint" }, bands.find((each) => each.band === band)?.label);
  const changes = [repairs.map((repair) => repairItem(repair, language)), differences.map(differenceItem)];
  return h(
    "li",
    { class: "sentence" },
    h("header", {}, scoreText(score), meaning),
    h(
      "dl",
      {},
      row("Your text", markedText(text, differing("query"), added)),
      row("Stored", markedText(source, differing("source"), removed)),
      row(languageName, inLanguage(language, markedText(target, replaced, removed))),
    ),
    h("ul", { class: "changes" }, changes),
  );
}
