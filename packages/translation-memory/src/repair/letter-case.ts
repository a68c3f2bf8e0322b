import { capitalize, isAllCapitals, isCapitalized, isShouted, uncapitalize } from "../text/case.js";
import type { RepairContext } from "./context.js";
import { byPlace } from "./draft.js";
import { recase } from "./splice.js";

function recaseWords(change: (text: string, isFirst: boolean) => string, { draft, query }: RepairContext): void {
  const { target } = draft.pair;
  for (const edit of draft.edits) {
    if (isShouted(query) && (edit.kind === "word" || edit.kind === "name")) edit.text = change(edit.text, false);
  }
  for (const { text: old, start, end, kind } of target.tokens) {
    const isAsInQuery = query.tokens.some(({ text }) => text === old && isAllCapitals(text));
    const text = kind === "word" && !isAsInQuery ? change(old, start === target.start) : old;
    if (text !== old) draft.edit({ start, end, text, kind: "word", origin: "rule", confidence: 0.9 });
  }
}

/** Keeps the capital on the first word when edits have changed which word that is. */
function keepCapital(context: RepairContext): void {
  const { draft, lexicon, query } = context;
  const { source, target } = draft.pair;
  const [first] = target.tokens;
  const opening = draft.edits.filter((edit) => edit.start === target.start && edit.kind !== "punctuation");
  if (opening.length === 0 || !first || !isCapitalized(first.isContent ? first.text : query.plain.trimStart())) return;
  const firstKept = Math.max(...opening.map(({ end }) => end));
  const lead = draft.edits
    .toSorted(byPlace)
    .find(({ start, text }) => (start === target.start || start === firstKept) && text !== "");
  if (lead && lead.origin !== "query") lead.text = capitalize(lead.text);
  if (!lead && target.tokens.some(({ start, isContent }) => start === firstKept && isContent))
    recase(firstKept, capitalize, context);
  // German nouns keep their capital, and so does a name that the source shares.
  const keepsCapital = lexicon.language.base === "de" || source.tokens.some(({ text }) => text === first.text);
  if (firstKept === target.start && first.isContent && !keepsCapital) recase(target.start, uncapitalize, context);
}

/** Gives the translation the query's letter case, where the stored target follows its own source's. */
export function repairCase(context: RepairContext): void {
  const { draft, query, lexicon, isName } = context;
  const { source, target } = draft.pair;
  const { tag, base } = lexicon.language;
  const [now, before] = [query.tokens[0], source.tokens[0]];
  const startsSmall = now?.kind === "word" && !isCapitalized(now.text);
  if (isShouted(query) !== isShouted(source) && isShouted(source) === isShouted(target)) {
    const lower = (text: string, isFirst: boolean) =>
      isFirst && !startsSmall ? capitalize(text.toLocaleLowerCase(tag)) : text.toLocaleLowerCase(tag);
    recaseWords(isShouted(query) ? (text) => text.toLocaleUpperCase(tag) : lower, context);
    return;
  }
  keepCapital(context);
  const [first] = target.tokens;
  if (now?.kind !== "word" || before?.kind !== "word" || first?.kind !== "word" || isName(now) || isName(before))
    return;
  if (startsSmall !== isCapitalized(before.text) || isCapitalized(first.text) !== startsSmall) return;
  if (startsSmall && base === "de") return;
  const change = startsSmall ? uncapitalize : capitalize;
  const lead = draft.edits.find(({ start, text }) => start === target.start && text !== "");
  if (!lead) recase(target.start, change, context);
  else if (lead.kind === "word") lead.text = change(lead.text);
}
