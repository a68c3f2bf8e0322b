import { download, engine, messageOf, untilFailure } from "../engine.js";
import type { DataName } from "../worker/data.js";
import type { JobName } from "../worker/jobs.js";
import { type Child, fill, h } from "./dom.js";
import { progressBar } from "./progress.js";

interface LiveSettings<Question, Answer> {
  /** Where the answer is drawn. An error takes its place. */
  body?: HTMLElement;
  /** What must be downloaded first. */
  needs?(question: Question): DataName | undefined;
  /** For long work, which gets a bar and a Cancel button. */
  job?: { name: JobName; label(question: Question): string; onCancel(): void };
  answer(question: Question): Promise<Answer>;
  show(answer: Answer, question: Question): void;
  /** Gives what to show for an error, in place of its message. */
  explain?(error: Error, question: Question): Child;
  /** The user did not ask for this, so an error is not scrolled to. */
  isAside?: boolean;
}

export const errorMessage = (message: string, ...actions: Child[]) =>
  h("p", { class: "message" }, h("span", {}, message), actions);

/**
 * A part of the page that shows the answer to the newest question. One question is out at a time; those that are
 * overtaken while they wait are never sent, and an overtaken answer is never shown. A question that waits for a
 * download is not yet out, so it holds up no other.
 */
export function live<Question, Answer>(settings: LiveSettings<Question, Answer>) {
  const { body = h("div"), needs, job, answer, show, explain, isAside } = settings;
  const alert = h("div", { role: "alert" });
  const progress = progressBar();
  const element = h("div", { class: "live" }, alert, progress.element, body);
  let newest: object | undefined;
  let awaited: DataName | undefined;
  let turn: Promise<unknown> = Promise.resolve();
  body.hidden = true;

  function showError(error: Error, question: Question): void {
    const isNew = !alert.hasChildNodes();
    const retry = error.name === "LoadError" && h("button", { onclick: () => ask(question) }, "Try again");
    fill(alert, explain?.(error, question) ?? errorMessage(messageOf(error), retry));
    body.hidden = true;
    if (!isAside && (isNew || job)) alert.scrollIntoView({ block: "nearest" });
  }

  async function ask(question: Question): Promise<void> {
    const asked = {};
    newest = asked;
    element.ariaBusy = "true";
    if (job) engine.cancelJob(job.name);
    try {
      const data = needs?.(question);
      if (data !== awaited) progress.stop();
      if (data && data !== awaited) progress.follow(data, `Loading ${data}`);
      awaited = data;
      if (data) await download(data);
      if (newest !== asked) return;
      stopWaiting();
      if (job) {
        fill(alert);
        progress.follow(job.name, job.label(question), cancel);
      }
      const answering = turn.then(() => (newest === asked ? untilFailure(answer(question)) : undefined));
      turn = answering.catch(() => {});
      const result = await answering;
      if (newest !== asked) return;
      finish();
      fill(alert);
      body.hidden = false;
      show(result as Answer, question);
    } catch (error) {
      if (newest !== asked) return;
      finish();
      showError(error as Error, question);
    }
  }

  function stopWaiting(): void {
    awaited = undefined;
    progress.stop();
  }

  function finish(): void {
    stopWaiting();
    element.ariaBusy = null;
  }

  /** Gives up the newest question without asking another. */
  function drop(): void {
    newest = undefined;
    if (job) engine.cancelJob(job.name);
    finish();
    fill(alert);
  }

  function cancel(): void {
    drop();
    job?.onCancel();
  }

  return { element, ask, drop };
}
