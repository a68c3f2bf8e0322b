import { isAbandoned, untilFailure } from "../engine.js";
import { fill, h } from "./dom.js";

export interface Live<Question> {
  element: HTMLElement;
  ask(question: Question): void;
  /** Gives up the newest question without asking another. */
  drop(): void;
}

/**
 * A part of the page that shows the answer to the newest question. One question is out at a time; those that are
 * overtaken while they wait are never sent, and an overtaken answer is never shown. An error takes `body`'s place.
 */
export function live<Question, Answer>(
  body: HTMLElement,
  answer: (question: Question) => Promise<Answer>,
  show: (answer: Answer) => void,
): Live<Question> {
  const alert = h("div", { role: "alert" });
  const element = h("div", { class: "live" }, alert, body);
  let newest: { question: Question } | undefined;
  body.hidden = true;

  function showError({ name, message }: Error, question: Question): void {
    const retry = name === "LoadError" && h("button", { onclick: () => ask(question) }, "Try again");
    fill(alert, h("p", { class: "message" }, h("span", {}, message), retry));
    body.hidden = true;
  }

  async function work(): Promise<void> {
    element.ariaBusy = "true";
    while (newest) {
      const asked = newest;
      try {
        const result = await untilFailure(answer(asked.question));
        if (newest !== asked) continue;
        fill(alert);
        body.hidden = false;
        show(result);
      } catch (error) {
        if (newest === asked && !isAbandoned(error)) showError(error as Error, asked.question);
      }
      if (newest === asked) newest = undefined;
    }
    element.ariaBusy = null;
  }

  function ask(question: Question): void {
    newest = { question };
    if (!element.ariaBusy) work();
  }

  function drop(): void {
    newest = undefined;
    fill(alert);
  }

  return { element, ask, drop };
}
