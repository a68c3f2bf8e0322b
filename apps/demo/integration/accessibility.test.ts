import { describe, expect, it } from "vitest";
import { axeViolations, settled } from "./site.js";
import { useTab } from "./tab.js";

const tab = useTab();

/** Each view as it opens, and then after each of these buttons. */
const VIEWS = [
  ["compare", ["Paragraphs", "Kavitha et al.", "Kulkarni et al."]],
  ["pipeline", []],
  ["search", []],
  ["translate", ["A paragraph", "Two translations"]],
];

describe.each(VIEWS)("%s", (view, buttons) => {
  it.each([
    ["light", 1280],
    ["dark", 1280],
    ["light", 320],
    ["dark", 320],
  ])("passes axe and fits the window: %s, %i px", async (colorScheme, width) => {
    await tab.page.emulateMedia({ colorScheme });
    await tab.page.setViewportSize({ width, height: 900 });
    await tab.visit(`#${view}`);
    for (const name of [undefined, ...buttons]) {
      if (name) await tab.page.getByRole("button", { name }).click();
      await settled(tab.page);
      expect(await axeViolations(tab.page)).toEqual([]);
      expect(await tab.page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
    }
  });
});
