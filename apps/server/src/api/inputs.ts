import { RECORD_FORMATS } from "@samesense/search";
import { IGNORABLE, MAX_CHARACTERS, METHODS, type Vocabulary } from "@samesense/similarity";
import { z } from "zod";
import { MAX_BATCH_ITEMS, MAX_DATA_DEPTH } from "../limits.js";

export const text = z.string().max(MAX_CHARACTERS);
export const fraction = z.number().min(0).max(1);
export const id = z.string().min(1);

/** Zod would check every item before the length, and a body can hold half a million. */
export const batchOf = <Item extends z.ZodType>(item: Item, maximum = MAX_BATCH_ITEMS) =>
  z.preprocess((input, context) => {
    if (Array.isArray(input) && input.length > maximum) {
      context.issues.push({ code: "too_big", origin: "array", maximum, inclusive: true, input });
    }
    return input;
  }, z.array(item).max(maximum));

function isStorable(value: unknown, depth = 0): boolean {
  if (typeof value === "number") return Math.abs(value) <= Number.MAX_SAFE_INTEGER;
  if (typeof value !== "object" || value === null) return true;
  return depth < MAX_DATA_DEPTH && Object.values(value).every((each) => isStorable(each, depth + 1));
}

// A 64-bit id would come back with other last digits.
const STORABLE = `Nest at most ${MAX_DATA_DEPTH} deep, and write numbers past 2^53 as strings`;

/** It is passed on as it came, since Zod's copy of an object would drop a key named "__proto__". */
const anyJson = <Value>() => z.unknown().refine((value) => isStorable(value), STORABLE) as z.ZodType<Value>;

/** An object whose content the library checks, with its own messages. */
export const objectOf = <Value>(description: string) =>
  anyJson<Value>().meta({ type: "object", description }).optional();

const data = anyJson().meta({ description: "Any JSON value. It is kept and returned, and never searched." }).optional();

export const readingOptions = {
  vocabulary: objectOf<Vocabulary>("Your own synonyms, antonyms, phrases, names and abbreviations."),
  ignore: batchOf(z.enum(IGNORABLE), 10).optional(),
};

export const meaningOptions = { method: z.enum(METHODS).optional(), ...readingOptions };

export const tokenizeInput = z.strictObject({
  text,
  phrases: z.union([z.boolean(), batchOf(z.string())]).optional(),
  stopWords: batchOf(z.string()).optional(),
});

const format = z.enum(RECORD_FORMATS).optional().meta({ description: "Markdown and HTML are cut at their headings." });

export const record = z.strictObject({ id, text: z.string(), data, format }).meta({ id: "Record" });

export const records = batchOf(record).superRefine((list, context) => {
  const seen = new Set<string>();
  const repeated = list.findIndex((each) => seen.size === seen.add(each.id).size);
  if (repeated >= 0) context.addIssue({ code: "custom", path: [repeated, "id"], message: "An earlier record has it" });
});

const filled = text.regex(/\S/, "It is blank");

export const unit = z
  .strictObject({
    source: filled,
    target: filled,
    id: text.optional(),
    context: text.optional(),
    plural: z
      .strictObject({
        source: filled,
        targets: batchOf(filled, 10),
        rule: text.optional().meta({ description: 'gettext\'s expression for the form of a count, such as "n != 1".' }),
        categories: batchOf(text, 10).optional().meta({ description: "Or the CLDR category of each form." }),
      })
      .optional(),
    language: text.optional().meta({ description: "Where the target is for another region than the memory's." }),
    status: z.enum(["unfinished", "corrected", "older"]).optional(),
    flags: z.array(text).max(10).optional(),
    data,
  })
  .meta({ id: "Unit" });
