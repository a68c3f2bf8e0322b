import type { Repair, TranslatedSentence } from "@samesense/translation-memory";
import { copyButton } from "../ui/copy-button.js";
import { type Child, fill, h } from "../ui/dom.js";
import { longList } from "../ui/long-list.js";
import { markedText } from "../ui/marked-text.js";
import { note, section } from "../ui/view.js";
import type { TranslationAnswer } from "../worker/translate.js";
import { reviewBadge, sentenceCard } from "./sentence.js";

const SHOWN_SENTENCES = 5;

/** The whole translation with its repairs marked, and then how each sentence came about. */
export function translationPanel(answer: TranslationAnswer): Child {
  const { text, sentences, language, needsReview } = answer;
  if (sentences.length === 0) return note("Write something to translate.");
  if (!sentences.some(({ suggestion }) => suggestion)) return note("Nothing in the memory is close to that.");

  const spellings = new Map<Repair, string>();
  const result = h("p", { class: "translation", lang: language.tag, dir: "auto", role: "status" });

  function translated(english: string, { suggestion }: TranslatedSentence): Child {
    if (!suggestion) return h("span", { class: "unmatched", lang: "en" }, english);
    const marks = suggestion.repairs.map((repair) => ({ ...repair.translation, repair }));
    return markedText(suggestion.translation, marks, (own, { repair }) => h("mark", {}, spellings.get(repair) ?? own));
  }

  const draw = () => fill(result, markedText(text, sentences, translated));

  function respell(repair: Repair, spelling: string): void {
    spellings.set(repair, spelling);
    draw();
  }

  draw();
  const copy = copyButton("Copy", () => result.textContent, "Select it to copy");
  const card = (sentence: TranslatedSentence) => sentenceCard(sentence, answer, respell);
  return [
    h("div", { class: "result" }, h("div", { class: "toolbar" }, reviewBadge(needsReview), copy), result),
    section("derivation", "How it was made", false, longList(h("ol"), sentences, SHOWN_SENTENCES, card)),
  ];
}
