import type { DataName } from "../worker/data.js";
import type { Choice, FileProblem, PickedFile } from "../worker/files.js";
import type { JobName } from "../worker/jobs.js";
import { type Child, fill, h, redraw } from "./dom.js";
import { errorMessage, live } from "./live.js";
import { readingOptions } from "./reading-options.js";

/** A file, with the choices that reading it has raised so far. */
interface Attempt extends PickedFile {
  choices: Choice[];
}

interface PickerSettings<Fallback, Answer> {
  formats: string;
  job: JobName;
  needs: DataName;
  /** What is opened when there is no file. */
  fallback(): Fallback;
  open(source: Fallback | PickedFile): Promise<Answer>;
  /** Called only for a source that was read whole. Until then, the one before stays in use. */
  show(answer: Answer, fileName?: string): void;
}

const withChoices = (old: Choice[], added: Choice[]) => [
  ...old.filter(({ option }) => !added.some((choice) => choice.option === option)),
  ...added,
];

/** Another sheet or header has other columns, so a choice of columns does not outlive one of those. */
function withOption({ file, options, choices }: Attempt, option: Choice["option"], value: unknown): Attempt {
  const isStale = (name: string) => name === "columns" && ["sheet", "header", "delimiter"].includes(option);
  const entries = Object.entries({ ...options, [option]: value });
  return {
    file,
    options: Object.fromEntries(entries.filter(([name, each]) => each !== undefined && !isStale(name))),
    choices: choices
      .filter((choice) => !isStale(choice.option))
      .map((choice) => (choice.option === option ? { ...choice, chosen: undefined } : choice)),
  };
}

/** Takes a file that is chosen, or dropped on the page, and asks what it needs to read it. */
export function filePicker<Fallback, Answer extends object>(settings: PickerSettings<Fallback, Answer>) {
  const { formats, fallback, open, show } = settings;
  const input = h("input", { type: "file", onchange: () => input.files?.[0] && pick(input.files[0]) });
  const hint = h("span", { class: "hint", "aria-live": "polite" }, formats);
  const zone = h("label", { class: "drop-zone" }, input, h("strong", {}, "Choose a file, or drop it here"), hint);
  const chosen = h("div", { class: "chosen-file" });
  let inUse: Attempt | undefined;
  let isFallbackDue = true;
  /** A question's field is gone once it is answered, and its focus goes to the same field of the next card. */
  let focusKey: string | undefined;

  const reading = live({
    needs: () => settings.needs,
    job: {
      name: settings.job,
      label: (attempt: Attempt | undefined) => `Reading ${attempt?.file.name ?? "the texts"}`,
      onCancel: dismiss,
    },
    answer: (attempt) => open(attempt ? { file: attempt.file, options: attempt.options } : fallback()),
    show(answer, attempt) {
      isFallbackDue = false;
      const found = "choices" in answer ? (answer.choices as Choice[]) : [];
      inUse = attempt && { ...attempt, choices: withChoices(attempt.choices, found) };
      drawChosen();
      show(answer, attempt?.file.name);
      restoreFocus();
    },
    explain(error, attempt) {
      if (!attempt || error.name !== "FileProblem") return undefined;
      const { message, choice } = error as FileProblem;
      const asking = { ...attempt, choices: withChoices(attempt.choices, choice ? [choice] : []) };
      const said = message ? errorMessage(message) : h("p", {}, "One thing is unclear in this file.");
      const kept = h(
        "p",
        { class: "hint" },
        inUse ? `${inUse.file.name} is still in use.` : "Nothing has been replaced.",
      );
      drawChosen();
      queueMicrotask(restoreFocus);
      return h(
        "div",
        { class: "chosen-file unread" },
        card(asking, h("button", { onclick: dismiss }, "Dismiss"), said, kept),
      );
    },
  });
  const element = h("div", { class: "file-picker" }, chosen, reading.element, zone);

  function card(attempt: Attempt, action: HTMLElement, ...content: Child[]): Child {
    function set(option: Choice["option"], value: unknown): void {
      focusKey = (document.activeElement as HTMLElement).dataset.key;
      reading.ask(withOption(attempt, option, value));
    }
    const heading = h("header", {}, h("strong", {}, attempt.file.name), action);
    return [heading, content, readingOptions(attempt, attempt.choices, set)];
  }

  function restoreFocus(): void {
    const fields = focusKey ? element.querySelectorAll<HTMLElement>(`[data-key="${CSS.escape(focusKey)}"]`) : [];
    if (document.activeElement === document.body) [...fields].at(-1)?.focus();
    focusKey = undefined;
  }

  function drawChosen(): void {
    redraw(chosen, inUse && card(inUse, h("button", { onclick: remove }, "Remove")));
  }

  function dismiss(): void {
    reading.drop();
    drawChosen();
    input.focus();
    // A file may have been chosen before anything else was open.
    if (isFallbackDue) reading.ask(undefined);
    isFallbackDue = false;
  }

  function remove(): void {
    input.focus();
    reading.ask(undefined);
  }

  function pick(file: File): void {
    // Otherwise the same file, once corrected, could not be chosen again.
    input.value = "";
    fill(hint, formats);
    reading.ask({ file, options: {}, choices: [] });
    element.scrollIntoView({ block: "nearest" });
  }

  // A file dropped anywhere counts; otherwise the browser would leave the page to show it.
  function onFileDrag(type: "dragover" | "dragleave" | "drop", use?: (files: FileList) => void): void {
    addEventListener(type, (event) => {
      if (!zone.isConnected || !event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      zone.classList.toggle("hovered", type === "dragover");
      use?.(event.dataTransfer.files);
    });
  }
  onFileDrag("dragover");
  onFileDrag("dragleave");
  onFileDrag("drop", (files) => {
    if (files.length === 1) return pick(files[0]);
    fill(hint, `${files.length} files were dropped. Drop one at a time.`);
    zone.scrollIntoView({ block: "nearest" });
  });

  return { element, openFallback: () => reading.ask(undefined) };
}
