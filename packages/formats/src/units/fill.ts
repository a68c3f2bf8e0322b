import { assertOptions, rule, SamesenseError } from "@samesense/core";
import { fitsMessage } from "@samesense/messages";
import { openBytes, wholeText } from "../decode.js";
import { listed, naming } from "../errors.js";
import { byteChunks, type Input, joinBytes, whole } from "../streams.js";
import { isFilled } from "../tables/cells.js";
import { editable } from "./document.js";
import { decodeAs, detectFormat, FORMATS } from "./formats.js";
import {
  type Answer,
  defined,
  type Edit,
  type Fillable,
  type PendingEntry,
  type Slot,
  UNIT_RULES,
  type UnitFile,
  type UnitOptions,
} from "./types.js";

export interface AnsweredEntry {
  /** Its place in `pending`. */
  index: number;
  entry: PendingEntry;
  targets: string[];
}

export interface FillResult {
  bytes: Uint8Array;
  /** Written. `needsReview` is also set for an answer whose placeholders differ from its source's. */
  filled: (AnsweredEntry & { needsReview: boolean })[];
  /** Not written, because they need review and JSON has no mark for that. See `reviewCsv`. */
  review: AnsweredEntry[];
  /** Not written, because they would make the file invalid. */
  refused: (AnsweredEntry & { reason: string })[];
}

export interface FileToFill extends UnitFile {
  format: "po" | "xliff" | "i18next" | "arb";
  /** Without one, an answer that needs review is not written. */
  hasReviewMark: boolean;
  /** The entries without a translation. Fuzzy and partly translated ones are somebody's work, and are left alone. */
  pending: PendingEntry[];
  unfillable: Fillable["unfillable"];
  /** Takes an answer or undefined for each of `pending`, in order. Each call starts from the original file. */
  fill(answers: readonly (Answer | undefined)[]): FillResult;
}

const TARGETS = rule.listOf(rule.string);

function assertAnswers(answers: readonly (Answer | undefined)[], count: number): void {
  const isAnswer = (answer?: Answer) =>
    answer === undefined ||
    (TARGETS.accepts(answer?.targets) &&
      rule.boolean.accepts(answer.needsReview) &&
      TARGETS.accepts(Object.values(defined(answer.from ?? {}))));
  if (Array.isArray(answers) && answers.length === count && answers.every(isAnswer)) return;
  throw new SamesenseError(
    "INVALID_INPUT",
    `answers must be an array with { targets, needsReview } or undefined for each of the ${count} pending entries.`,
  );
}

function isInDoubt({ source, plural }: PendingEntry, { targets, needsReview }: Answer): boolean {
  const sources = plural ? [source, plural.source] : [source];
  return needsReview || !targets.every((target) => sources.some((each) => fitsMessage(each, target)));
}

function answerSlots(slots: Slot[], answers: readonly (Answer | undefined)[], hasReviewMark: boolean) {
  const edits: Edit[] = [];
  const report: Omit<FillResult, "bytes"> = { filled: [], review: [], refused: [] };
  for (const [index, { entry, write, protect }] of slots.entries()) {
    const answer = answers[index];
    if (!answer) continue;
    const targets = protect ? answer.targets.map(protect) : answer.targets;
    const answered = { index, entry, targets };
    const forms = entry.plural?.forms ?? 1;
    const needsReview = isInDoubt(entry, answer) || targets.some((target, form) => target !== answer.targets[form]);
    if (targets.length !== forms || !targets.every(isFilled)) {
      report.refused.push({
        ...answered,
        reason: forms > 1 ? `it lacks some of the ${forms} plural forms` : "it is not one text",
      });
    } else if (needsReview && !hasReviewMark) report.review.push(answered);
    else {
      const written = write({ targets, needsReview, from: answer.from });
      if (typeof written === "string") report.refused.push({ ...answered, reason: written });
      else {
        edits.push(...written);
        report.filled.push({ ...answered, needsReview });
      }
    }
  }
  return { edits, report };
}

/**
 * Opens a PO, POT, XLIFF, ARB or i18next file to fill in its missing translations. For the last two the input is the target
 * file, which may be empty. Filling changes no other byte, but for header fields that a template leaves open.
 */
export async function openForFilling(input: Input, options: UnitOptions = {}): Promise<FileToFill> {
  assertOptions(options, UNIT_RULES);
  return naming(options.name, async () => {
    const original =
      typeof input === "string" ? new TextEncoder().encode(input) : joinBytes(await whole(byteChunks(input)));
    const bytes = await openBytes(original);
    const format = detectFormat(bytes, options);
    const { open, hasReviewMark = false } = format ? FORMATS[format] : {};
    if (!format || !open)
      throw new SamesenseError("INVALID_INPUT", "Only PO, POT, XLIFF, ARB and i18next JSON files can be filled.");
    const decoded = await decodeAs(format, bytes, typeof input === "string" ? { encoding: "utf-8" } : options);
    const document = await editable(original, await wholeText(decoded.chunks), decoded);
    const { units, skipped, sourceLanguage, targetLanguage, found, slots, unfillable, finish } = await open(
      document,
      options,
      true,
    );
    if (units.length + slots.length === 0 && skipped.some(({ reason }) => reason === "other-language")) {
      throw new SamesenseError(
        "INVALID_OPTION",
        `The file's languages are ${listed(found)}, not ${sourceLanguage} and ${targetLanguage}.`,
      );
    }
    if (targetLanguage) for (const { entry } of slots) entry.language = targetLanguage;
    function fill(answers: readonly (Answer | undefined)[]): FillResult {
      assertAnswers(answers, slots.length);
      const { edits, report } = answerSlots(slots, answers, hasReviewMark);
      return { bytes: document.apply(edits.length > 0 ? finish(edits) : []), ...report };
    }
    return defined({
      format: format as FileToFill["format"],
      hasReviewMark,
      sourceLanguage,
      targetLanguage,
      units,
      skipped,
      pending: slots.map(({ entry }) => entry),
      unfillable,
      fill,
    });
  });
}
