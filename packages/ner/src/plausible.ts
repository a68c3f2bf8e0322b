import type { Match } from "./entity.js";
import type { Token } from "./tokens.js";
import { CASE } from "./word.js";

const BEFORE_DATE =
  /^(?:in|on|of|by|from|to|since|until|till|during|before|after|between|through|around|circa|for|every|each|year|early|late|mid|©)$/;
const BEFORE_IDENTIFIER =
  /^(?:port|room|version|v|no|number|page|line|code|error|id|pin|flight|route|model|ext|extension|box|suite|order|invoice|ticket|size|#|[-+*/=×x])$/;
const AFTER_COUNT = /^(?:[a-z]{2,}[^su']s|people|men|women|children|feet|[kcm]?m|kg|[kmg]b|px|rpm|[-+*/=×x%])$/;
const BEFORE_REFERENCE = /^(?:ratio|scale|score|odds|verse|chapter|psalm|john|luke|matthew|genesis|romans)$/;
const WEIGHING = /^(?:weigh(?:s|ed|t|ing)?|gain(?:s|ed)?|lift(?:s|ed)?|shed)$/;
/** Months and days that are also words, or are too short to trust alone. */
const DOUBTFUL_DATE =
  /^(?:may|march|august|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec|mon|tue|wed|weds|thu|sat|sun)$/;

/** Rules out matches whose neighbours show them to be verbs, counts, weights or identifiers. */
export function isPlausible(tokens: Token[], { type, tokenStart, tokenEnd }: Match): boolean {
  const keyAt = (index: number) => tokens[index]?.word.key ?? "";
  const [before, after] = [keyAt(tokenStart - 1), keyAt(tokenEnd)];
  const first = tokens[tokenStart].word;
  const last = tokens[tokenEnd - 1].word;
  if (type === "MONEY") {
    if (!last.key.startsWith("pound")) return true;
    return last.key === "pounds"
      ? ![1, 2, 3].some((back) => WEIGHING.test(keyAt(tokenStart - back)))
      : first.key === "one";
  }
  // Stand-ins blur these with "Good Friday" and "a minute earlier".
  if (/^(?:good|black)$/.test(first.key) && last.key !== "friday") return false;
  if (/^(?:early|late)$/.test(last.key)) return false;
  if (/^\d{8}$/.test(first.key) && BEFORE_IDENTIFIER.test(before)) return false;
  if (type === "TIME") return !BEFORE_REFERENCE.test(before);
  if (type !== "DATE") return true;
  // Part of a longer code, such as a telephone number.
  const isJoinedToFigure = (dash: number, figure: number) =>
    keyAt(dash) === "-" && tokens[figure]?.kind === "number" && tokens[dash - 1]?.end === tokens[dash + 1].start - 1;
  if (isJoinedToFigure(tokenStart - 1, tokenStart - 2)) return false;
  if (/^(?:version|v|release|build)$/.test(before) && /^[\d.]+$/.test(first.key) && first.key.length > 4) return false;
  if (first.letterCase === CASE.lower && /^(?:sat|sun|wed)$/.test(first.key) && !BEFORE_DATE.test(before)) return false;
  const isAlone = tokenEnd - tokenStart === 1;
  const isIntroduced = BEFORE_DATE.test(before);
  if (isAlone && /^\d{4}$/.test(first.key)) {
    if (/^(?:in|since|until|during)$/.test(before)) return first.key !== "1000" || !AFTER_COUNT.test(after);
    if (BEFORE_IDENTIFIER.test(before) || (before !== "the" && AFTER_COUNT.test(after))) return false;
    return first.key > "1900" ? first.key < "2040" || isIntroduced : isIntroduced && !first.key.endsWith("00");
  }
  if (isAlone && DOUBTFUL_DATE.test(first.key)) {
    if (first.letterCase === CASE.lower) return /^(?:in|since|until|till|during)$/.test(before) && first.key !== "sun";
    if (first.key.length > 3 && first.key !== "march") return true;
    if (first.key !== "may" && first.key !== "march") return isIntroduced;
    const isMidSentence = tokens[tokenStart - 1]?.word.letterCase === CASE.lower || before === ",";
    return (
      isIntroduced ||
      /^(?:is|was|and|to|or)$/.test(after) ||
      (isMidSentence && first.letterCase === CASE.capital && !/^(?:i|we|you)$/.test(after))
    );
  }
  // "These 2 may fail", "this may help" and "you may first ask" hold the verb.
  const isVerb = (word: typeof first) => word.letterCase === CASE.lower && /^(?:may|march)$/.test(word.key);
  if (tokenEnd - tokenStart > 2 || !(isVerb(first) || isVerb(last))) return true;
  return (
    isIntroduced ||
    tokens[tokenEnd]?.word.letterCase !== CASE.lower ||
    /^\d+[a-z]/.test(isVerb(first) ? last.key : first.key)
  );
}
