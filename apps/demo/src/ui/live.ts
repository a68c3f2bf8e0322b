import { isAbandoned, untilFailure } from "../engine.js";
import { fill, h } from "./dom.js";

export interface Live<Question> {
  element: HTMLElement;
  ask(question: Question): void;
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
  let waiting: { question: Question } | undefined;
  body.hidden = true;

  function showError({ name, message }: Error, question: Question): void {
    const retry = name === "LoadError" && h("button", { onclick: () => ask(question) }, "Try again");
    fill(alert, h("p", { class: "message" }, h("span", {}, message), retry));
    body.hidden = true;
  }

  async function work(): Promise<void> {
    element.ariaBusy = "true";
    while (waiting) {
      const { question } = waiting;
      waiting = undefined;
      try {
        const result = await untilFailure(answer(question));
        if (waiting) continue;
        fill(alert);
        body.hidden = false;
        show(result);
      } catch (error) {
        if (!waiting && !isAbandoned(error)) showError(error as Error, question);
      }
    }
    element.ariaBusy = null;
  }

  function ask(question: Question): void {
    waiting = { question };
    if (!element.ariaBusy) work();
  }

  return { element, ask };
}
