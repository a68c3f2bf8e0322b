import { copyButton } from "../ui/copy-button.js";
import { type Child, fill, h, redraw } from "../ui/dom.js";
import { longList } from "../ui/long-list.js";
import { markedText } from "../ui/marked-text.js";
import { count } from "../ui/numbers.js";
import { note, section } from "../ui/view.js";
import type { Sentence, TranslationAnswer } from "../worker/translate.js";
import { resultRow } from "./result-row.js";
import { type Revisions, revisionsFor } from "./revisions.js";
import { sentenceCard } from "./sentence.js";

const SHOWN_SENTENCES = 5;

/** Kept here too, for a browser that forbids storage. */
const revisionsByLanguage = new Map<string, Revisions>();

function reviewBadge(doubtful: number, total: number): HTMLElement {
  if (doubtful === 0) return h("span", { class: "badge" }, "✓ Nothing to review");
  const which = total > 1 ? `: ${count(doubtful)} of ${count(total)} sentences` : "";
  return h("span", { class: "badge warning" }, `! Needs review${which}`);
}

/** The translation, a sentence to a row, and then how each sentence came about. */
export function translationPanel(answer: TranslationAnswer): Child {
  const { text, sentences, language } = answer;
  if (sentences.length === 0) return note("Write something to translate.");
  const revisions = revisionsByLanguage.get(language.tag) ?? revisionsFor(language.tag);
  revisionsByLanguage.set(language.tag, revisions);
  const status = h("p", { role: "status" });
  const rows = h("ol", { class: "result-rows" });
  const cards = h("div");
  const derivation = section("derivation", "How it was made", false, cards);

  function draw(): void {
    const doubtful = sentences.filter((sentence) => revisions.suggestionOf(sentence)?.needsReview ?? true);
    const found = sentences.filter(({ suggestions }) => suggestions.length > 0);
    const card = (sentence: Sentence) =>
      sentenceCard(sentence.text, revisions.suggestionOf(sentence) ?? sentence.suggestions[0], answer);
    fill(status, reviewBadge(doubtful.length, sentences.length));
    redraw(
      rows,
      sentences.map((sentence) => resultRow(sentence, { language: language.tag, sentences, revisions, draw })),
    );
    fill(cards, longList(h("ol"), found, SHOWN_SENTENCES, card));
    derivation.hidden = found.length === 0;
  }

  draw();
  const whole = () => markedText(text, sentences, (_, sentence) => revisions.textOf(sentence)).join("");
  const actions = h(
    "div",
    { class: "actions" },
    h("span", { class: "hint" }, "You can edit it."),
    copyButton("Copy", whole, "Select it to copy"),
  );
  return [h("div", { class: "result" }, h("div", { class: "toolbar" }, status, actions), rows), derivation];
}
