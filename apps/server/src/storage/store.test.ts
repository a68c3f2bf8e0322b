import { TranslationMemory } from "@samesense/translation-memory";
import { expect, test } from "vitest";
import { applyChange } from "./store.js";

test("an id in a journal of format 1 still removes every unit that has it", async () => {
  const memory = new TranslationMemory({ targetLanguage: "de" });
  memory.addAll(["North", "South"].map((source) => ({ source, target: "Richtung", id: "1" })));
  expect([await applyChange(memory, { remove: ["1"] }), memory.size]).toEqual([2, 0]);
});
