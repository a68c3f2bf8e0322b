import { isAbandoned } from "../engine.js";
import { fill, h } from "./dom.js";
import { type OptionName, type ReadingOptions, readingOptions } from "./reading-options.js";

interface PickedFile {
  file: File;
  options: ReadingOptions;
}

interface PickerSettings {
  formats: string;
  options: OptionName[];
  /** Called again whenever an option changes, and with nothing when the file is removed. */
  onChange(picked?: PickedFile): void;
}

/** Takes a file that is chosen, or dropped on the page, with options for reading it. */
export function filePicker({ formats, options: names, onChange }: PickerSettings) {
  let file: File | undefined;
  const report = () => onChange(file && { file, options: options.values() });
  const options = readingOptions(names, report);
  const input = h("input", { type: "file", onchange: () => input.files?.[0] && pick(input.files[0]) });
  const hint = h("span", { class: "hint", "aria-live": "polite" }, formats);
  const zone = h("label", { class: "drop-zone" }, input, h("strong", {}, "Choose a file, or drop it here"), hint);
  const name = h("strong");
  const remove = h("button", { onclick: () => pick(undefined) }, "Remove");
  const chosen = h("div", { class: "chosen-file", hidden: true }, h("p", {}, name, remove), options.element);

  function pick(next: File | undefined): void {
    file = next;
    // Otherwise the same file, once corrected, could not be chosen again.
    input.value = "";
    options.reset();
    fill(name, file?.name);
    fill(hint, formats);
    chosen.hidden = !file;
    if (!file) input.focus();
    report();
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
    if (files.length === 1) pick(files[0]);
    else fill(hint, `${files.length} files were dropped. Drop one at a time.`);
  });

  /** Opens the options when reading fails, since most messages ask for one. */
  const revealOnError = <Result>(reading: Promise<Result>): Promise<Result> =>
    reading.catch((error) => {
      if (!isAbandoned(error)) options.element.open = true;
      throw error;
    });

  return { element: h("div", { class: "file-picker" }, chosen, zone), revealOnError };
}
