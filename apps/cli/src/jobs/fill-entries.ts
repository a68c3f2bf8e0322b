import type { FilledUnit, MatchOptions, PendingUnit, TranslationMemory } from "@samesense/translation-memory";
import { unlessTooLarge } from "./refusal.js";
import type { Job } from "./threads.js";

export const fillerFor = (memory: TranslationMemory, options: MatchOptions) => (entry: PendingUnit) =>
  unlessTooLarge(() => memory.fillUnits([entry], options)[0]).result;

export const job: Job<{ memory: Uint8Array; options: MatchOptions }, PendingUnit, FilledUnit | undefined> = {
  url: import.meta.url,
  async prepare({ memory, options }) {
    const { TranslationMemory } = await import("@samesense/translation-memory");
    return fillerFor(TranslationMemory.fromBytes(memory), options);
  },
};
