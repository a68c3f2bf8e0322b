import type { Difference, Repair, RepairOrigin, TranslatedSentence } from "@samesense/translation-memory";
import { type Child, h } from "../ui/dom.js";
import { markedText } from "../ui/marked-text.js";
import { percent } from "../ui/numbers.js";
import { scoreText } from "../ui/score.js";
import type { TranslationAnswer } from "../worker/translate.js";

type Respell = (repair: Repair, spelling: string) => void;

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

export const reviewBadge = (needsReview: boolean) =>
  h("span", { class: needsReview ? "badge warning" : "badge" }, needsReview ? "! Needs review" : "✓ Nothing to review");

const removed = (text: string) => h("del", {}, text);
const added = (text: string) => h("ins", {}, text);
const inLanguage = (lang: string, content: Child) => h("bdi", { lang }, content);
const change = (from?: string, to?: string): Child => [from && removed(from), from && to && " → ", to && added(to)];

const changeItem = (kind: string, what: Child, ...about: Child[]) =>
  h("li", {}, h("span", { class: "label" }, kind), h("div", {}, h("p", { class: "prose" }, what), about));

function spellingButtons(repair: Repair, language: string, respell: Respell): Child {
  if (!repair.alternatives?.length) return false;
  const buttons = [...new Set([repair.translation.text, ...repair.alternatives])].map((spelling, index) => {
    function onclick(): void {
      for (const button of buttons) button.ariaPressed = String(button === buttons[index]);
      respell(repair, spelling);
    }
    return h("button", { lang: language, "aria-pressed": String(index === 0), onclick }, spelling);
  });
  const label = `Spellings of ${repair.query?.text ?? "the name"}`;
  return h("div", { class: "examples spellings", role: "group", "aria-label": label }, buttons);
}

function repairItem(repair: Repair, language: string, respell: Respell): HTMLElement {
  const { kind, origin, target, translation, confidence, example } = repair;
  const doubt = confidence < 1 && `; a guess, ${percent(confidence)} sure`;
  const evidence = example && [" As in ", h("q", {}, example.source), ": ", inLanguage(language, example.target)];
  return changeItem(
    kind,
    inLanguage(language, change(target.text, translation.text)),
    h("p", { class: "hint" }, ORIGINS[origin], doubt, ".", evidence),
    spellingButtons(repair, language, respell),
  );
}

function differenceItem({ kind, source, query, status }: Difference): Child {
  const outcome = UNREPAIRED[status];
  return outcome && changeItem(kind, change(source?.text, query?.text), h("p", { class: "hint" }, outcome));
}

/** The stored pair beside the user's sentence, each difference and repair, and the reasons for review. */
export function sentenceCard(
  { text, suggestion }: TranslatedSentence,
  { language: { tag: language, name: languageName }, bands }: TranslationAnswer,
  respell: Respell,
): HTMLElement {
  const row = (label: string, content: Child) => [
    h("dt", { class: "label" }, label),
    h("dd", { class: "prose" }, content),
  ];
  if (!suggestion) {
    const outcome = h("p", { class: "hint" }, "Nothing in the memory is close, so this stays in English.");
    return h("li", { class: "sentence" }, h("header", {}, outcome), h("dl", {}, row("Your text", text)));
  }
  const { source, target, score, band, differences, repairs, reasons, needsReview } = suggestion;
  const differing = (side: "query" | "source") => differences.flatMap((difference) => difference[side] ?? []);
  const replaced = repairs.map((repair) => repair.target);
  const meaning = h("span", { class: "hint" }, bands.find((each) => each.band === band)?.label);
  const changes = [repairs.map((repair) => repairItem(repair, language, respell)), differences.map(differenceItem)];
  const warnings = reasons.map(({ message }) => h("li", {}, message));
  return h(
    "li",
    { class: "sentence" },
    h("header", {}, scoreText(score), meaning, reviewBadge(needsReview)),
    h(
      "dl",
      {},
      row("Your text", markedText(text, differing("query"), added)),
      row("Stored", markedText(source, differing("source"), removed)),
      row(languageName, inLanguage(language, markedText(target, replaced, removed))),
    ),
    h("ul", { class: "changes" }, changes),
    h("ul", { class: "reasons" }, warnings),
  );
}
