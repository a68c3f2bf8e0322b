import { h } from "./dom.js";
import { decimal } from "./numbers.js";

/** A rounded score that keeps its exact value. */
export const scoreText = (score: number) => h("data", { class: "score", value: score }, decimal(score));

/** To three places, for working that a reader may want to check. */
export const figure = (value: number) => h("data", { value }, value.toFixed(3));

/** A bar for a value from 0 to 1, with optional ticks. It only repeats a number that stands beside it. */
export function bar(value: number, ticks: readonly number[] = []): HTMLElement {
  const at = (name: string, position: number) => {
    const element = h("span", { class: name });
    element.style.setProperty("--at", `${position * 100}%`);
    return element;
  };
  const marks = ticks.map((tick) => at("bar-tick", tick));
  return h("span", { class: "bar", "aria-hidden": "true" }, at("bar-fill", value), marks);
}
