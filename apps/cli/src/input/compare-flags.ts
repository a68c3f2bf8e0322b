import type { Method } from "@samesense/similarity";
import type { MeaningFlags } from "./meaning.js";
import type { NeuralFlags } from "./neural.js";
import type { SourceFlags } from "./sources.js";
import type { TableFlags, TableOutputFlags } from "./table-options.js";

export interface CompareFlags extends MeaningFlags, SourceFlags, TableFlags, TableOutputFlags, NeuralFlags {
  method?: Method;
  model?: string;
  pairs?: string;
  reference?: string;
  referenceColumn?: string;
  question?: string;
  questionColumn?: string;
  explain?: boolean;
  gold?: string;
}
