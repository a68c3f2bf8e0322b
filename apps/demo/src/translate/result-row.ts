import type { Repair, Suggestion } from "@samesense/translation-memory";
import { type Child, fill, h } from "../ui/dom.js";
import { PRIVATE_FIELD } from "../ui/fields.js";
import type { Sentence } from "../worker/translate.js";
import { nameOf, type Revisions } from "./revisions.js";

export interface RowContext {
  language: string;
  sentences: readonly Sentence[];
  revisions: Revisions;
  /** Draws every row again. */
  draw(): void;
}

const NOT_FOUND = "Nothing in the memory is close, so this stays in English.";

const repairMark = (text: string, { confidence }: Repair) =>
  h("mark", confidence < 1 ? { class: "guess", title: "A guess" } : { title: "Repaired" }, text);

const choiceGroup = (name: string, label: string, buttons: Child) =>
  h(
    "div",
    { class: `examples ${name}`, role: "group", "aria-label": label },
    h("span", { class: "hint" }, label),
    buttons,
  );

function choiceButton(key: string, isChosen: boolean, choose: () => void, ...content: Child[]): HTMLElement {
  return h("button", { "data-key": key, "aria-pressed": String(isChosen), onclick: choose }, content);
}

function spellings(
  sentence: Sentence,
  suggestion: Suggestion,
  { language, sentences, revisions, draw }: RowContext,
): Child {
  const names = new Map(suggestion.repairs.map((repair) => [nameOf(repair), repair]));
  return [...names].map(([name, repair]) => {
    if (name === undefined) return false;
    const chosen = revisions.spellingOf(repair);
    const all = new Set([repair.translation.text.trim(), ...(repair.alternatives ?? []), chosen]);
    const buttons = [...all].map((spelling) => {
      function choose(): void {
        revisions.respell(repair, spelling, sentences);
        draw();
      }
      const key = `${sentence.start} ${name} ${spelling}`;
      return choiceButton(key, spelling === chosen, choose, h("bdi", { lang: language }, spelling));
    });
    return choiceGroup("spellings", `Spellings of ${name}`, buttons);
  });
}

/** The stored translations of the sentence's source, and the visitor's own. */
function versions(sentence: Sentence, { language, revisions, draw }: RowContext): Child {
  const { edit, showsEdit } = revisions.of(sentence);
  const { suggestions } = sentence;
  if (suggestions.length < 2 && edit === undefined) return false;
  const button = (
    key: number | string,
    isChosen: boolean,
    change: Parameters<Revisions["revise"]>[1],
    label: Child,
  ) => {
    function choose(): void {
      revisions.revise(sentence, change);
      draw();
    }
    return choiceButton(`${sentence.start} version ${key}`, isChosen, choose, label);
  };
  const stored = suggestions.map((suggestion, index) => {
    const isChosen = !showsEdit && suggestion === revisions.suggestionOf(sentence);
    const text = [
      h("bdi", { lang: language }, revisions.plain(suggestion)),
      suggestion.context && ` (${suggestion.context})`,
    ];
    return button(
      index,
      isChosen,
      { target: suggestion.target, showsEdit: false },
      suggestions.length > 1 ? text : "From the memory",
    );
  });
  const own = edit !== undefined && button("edit", showsEdit === true, { showsEdit: true }, "Your edit");
  const english = suggestions.length === 0 && button("english", !showsEdit, { showsEdit: false }, "In English");
  return choiceGroup("versions", "Translations", [stored, english, own]);
}

/** One sentence of the result, to edit in place, with what to check in it and what else it could be. */
export function resultRow(sentence: Sentence, context: RowContext): HTMLElement {
  const { language, revisions } = context;
  const suggestion = revisions.suggestionOf(sentence);
  const { showsEdit } = revisions.of(sentence);
  const choices = h("div", {}, versions(sentence, context));
  function oninput(): void {
    revisions.revise(sentence, { edit: text.textContent, showsEdit: true });
    fill(choices, versions(sentence, context));
  }
  const text = h(
    "div",
    {
      ...PRIVATE_FIELD,
      class: "translation",
      contenteditable: "plaintext-only",
      role: "textbox",
      "aria-label": `Translation of “${sentence.text}”`,
      lang: suggestion || showsEdit ? language : "en",
      dir: "auto",
      oninput,
    },
    suggestion && !showsEdit ? revisions.respelt(suggestion, repairMark) : revisions.textOf(sentence),
  );
  const reasons = suggestion?.reasons.map(({ message }) => message) ?? [NOT_FOUND];
  return h(
    "li",
    { class: reasons.length > 0 ? "needs-review" : undefined },
    text,
    h(
      "ul",
      { class: "reasons" },
      reasons.map((reason) => h("li", {}, reason)),
    ),
    choices,
    suggestion && spellings(sentence, suggestion, context),
  );
}
