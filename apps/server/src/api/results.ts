import type { Entity } from "@samesense/ner";
import type { Hit } from "@samesense/search";
import {
  type AnswerCheck,
  type Change,
  type Claim,
  CONFLICT_KINDS,
  type Comparison,
  METHODS,
} from "@samesense/similarity";
import { z } from "zod";
import { STATUSES } from "../refusal.js";
import { fraction, record, unit } from "./inputs.js";

export const span = z
  .object({ text: z.string(), start: z.int(), end: z.int() })
  .meta({ id: "Span", description: "Offsets count UTF-16 units, and the end is exclusive." });

const spans = z.array(span);
const conflicts = z.array(
  z.object({ kind: z.enum(CONFLICT_KINDS), a: span.optional(), b: span.optional() }).meta({ id: "Conflict" }),
);

const methodWord = z
  .object({ ...span.shape, key: z.string(), wordClass: z.string().optional() })
  .meta({ id: "MethodWord" });
const cell = z.object({ a: methodWord, b: methodWord, score: z.number() });
const dropped = z.array(z.object({ ...span.shape, reason: z.enum(["stop-word", "repeat"]) }));
const commonSteps = z.object({
  words: z.object({ a: z.array(methodWord), b: z.array(methodWord) }),
  dropped: z.object({ a: dropped, b: dropped }),
  sum: z.number(),
  count: z.int(),
});
const steps = z
  .union([
    commonSteps.extend({
      method: z.literal("trigram-pmi"),
      shared: z.array(cell),
      picks: z.array(cell.extend({ trigram: z.number(), socPmi: z.number().optional() })),
    }),
    commonSteps.extend({ method: z.literal("wu-palmer"), rowMaxima: z.array(cell), columnMaxima: z.array(cell) }),
  ])
  .meta({ id: "Steps", description: "The working of a published method, whose score is sum / count." });

export const comparison = z
  .object({
    isSame: z.boolean().meta({ description: "Whether the two say the same. Any conflict rules it out." }),
    sameness: fraction.meta({ description: "The probability that they say the same." }),
    score: fraction.meta({ description: "How close they are. A refutation is close too." }),
    scoreParts: z.object({ words: z.number(), vectors: z.number() }).optional(),
    method: z.enum(METHODS),
    coverage: z.object({ a: z.number(), b: z.number() }),
    alignment: z.array(z.object({ a: span, b: span, score: z.number(), relation: z.string() })),
    unmatched: z.object({ a: spans, b: spans }),
    conflicts,
    steps: steps.optional(),
  } satisfies Record<Exclude<keyof Comparison, "matrix">, z.ZodType>)
  .meta({ id: "Comparison" });

export const sentenceChange = z
  .object({
    status: z.enum(["unchanged", "reworded", "changed", "removed", "added"]),
    before: span.optional(),
    after: span.optional(),
    conflicts,
  } satisfies Record<keyof Change, z.ZodType>)
  .meta({ id: "Change" });

const claim = z
  .object({
    span,
    status: z.enum(["stated", "contradicted", "missing"]),
    score: fraction,
    evidence: span.optional().meta({ description: "The part of the answer that bears on the claim." }),
    conflicts,
    unmatched: spans,
  } satisfies Record<keyof Claim, z.ZodType>)
  .meta({ id: "Claim" });

export const answerCheck = z
  .object({ passed: z.boolean(), score: fraction, claims: z.array(claim) } satisfies Record<
    keyof AnswerCheck,
    z.ZodType
  >)
  .meta({ id: "AnswerCheck" });

export const rating = z.object({ target: z.string(), rating: fraction });
export const token = z.object({ ...span.shape, pos: z.string(), isStopWord: z.boolean(), kind: z.string() });
export const normalized = token.extend({ lemma: z.string(), key: z.string(), value: z.number().optional() });
export const entity = z.object({ ...span.shape, type: z.string() } satisfies Record<keyof Entity, z.ZodType>);

export const hit = z
  .object({
    ...record.shape,
    ...comparison.shape,
    rank: z.number(),
    confidence: fraction.meta({ description: "The probability that this is what the query asks for." }),
    passage: z.object({ ...span.shape, headings: z.array(z.string()) }),
    highlights: spans,
  } satisfies Record<Exclude<keyof Hit, "matrix">, z.ZodType>)
  .meta({ id: "Hit" });

const change = z.object({ kind: z.string(), query: span.optional(), source: span.optional() });

export const suggestion = z
  .object({
    ...unit.shape,
    translation: z.string().meta({ description: "The stored target, repaired for the query." }),
    score: fraction,
    band: z.string(),
    differences: z.array(change.extend({ status: z.string() })),
    repairs: z.array(
      change.extend({
        origin: z.string(),
        target: span,
        translation: span,
        confidence: z.number(),
        example: z.object({ source: z.string(), target: z.string() }).optional(),
        alternatives: z.array(z.string()).optional(),
      }),
    ),
    conflicts,
    needsReview: z.boolean(),
    reasons: z.array(z.object({ code: z.string(), message: z.string() })),
  })
  .meta({ id: "Suggestion" });

export const translation = z.object({
  translation: z.string(),
  needsReview: z.boolean(),
  sentences: z.array(z.object({ ...span.shape, suggestion: suggestion.optional() })),
});

export const matches = z.array(
  z.object({ source: z.string(), target: z.string(), quality: z.int().min(0).max(100), rank: z.number() }),
);

export const added = z.object({ added: z.int() });
export const removed = z.object({ removed: z.int().meta({ description: "How many of those named were there." }) });

export const failure = z
  .object({
    error: z.object({ code: z.enum(Object.keys(STATUSES)), message: z.string(), field: z.string().optional() }),
  })
  .meta({ id: "Failure" });
