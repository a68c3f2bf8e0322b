import { expect, test } from "vitest";
import { readSource } from "./english.js";

test.each([
  ["Can't open (read-only) files, e.g. these", "can|not|open|(|read|-|only|)|files|,|e.g.|these"],
  ["Cannot send a non-empty e-mail", "can|not|send|a|non-empty|e-mail"],
  ["It's the window's title", "it|is|the|window|'s|title"],
  ["No. of sheets", "no.|of|sheets"],
  ["No. Keep the old-style counter-offer", "no|.|keep|the|old|-|style|counter-offer"],
  ["Saved. Open %s  again", "saved|.|open|%s|again"],
  ["Keep **all of** them", "keep|**|all|of|**|them"],
])("%s", (text, forms) => {
  const { tokens } = readSource(text);
  expect(tokens.map(({ form }) => form).join("|")).toBe(forms);
  for (const token of tokens) expect(text.slice(token.start, token.end)).toBe(token.text);
});
