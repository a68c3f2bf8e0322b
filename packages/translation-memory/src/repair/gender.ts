import { nameGender } from "@samesense/ner";
import type { Lexicon } from "../lexicon/lexicon.js";
import type { English } from "../text/english.js";
import { overlaps, type Token } from "../text/sentence.js";
import type { RepairContext } from "./context.js";
import { agreeing, type Gender, genderInMemory, isPostposition } from "./hindi.js";

/** Languages in which a verb or an adjective shows its subject's gender. */
const GENDERED =
  /^(?:hi|ur|mr|gu|pa|ne|ta|te|kn|ar|he|ru|uk|be|pl|cs|sk|sl|hr|sr|bs|bg|mk|lt|lv|el|fr|es|it|pt|ca|ro|is)$/;

/** Endings of Indian given names that men's names hardly have. */
const FEMININE_ENDING = /.(?:ita|ika|iya|ini|anti|[vw]ati|lata|shree|eeta|eena)$/;

function genderOf(subject: Token, query: English, lexicon: Lexicon): Gender | undefined {
  if (subject.form === "he" || subject.form === "she") return subject.form === "he" ? "male" : "female";
  const entity = query.document().names.find((name) => overlaps(name, subject));
  if (entity && entity.type !== "PERSON") return undefined;
  return (
    (lexicon.language.base === "hi" ? genderInMemory(subject, lexicon) : undefined) ??
    nameGender(subject.text) ??
    (FEMININE_ENDING.test(subject.form) ? "female" : undefined)
  );
}

const BEFORE_SUBJECT =
  /^(?:does|did|is|was|will|can|has|had|why|where|when|how|what|today|yesterday|now|mr|mrs|ms|dr|[.,])$/;

/** When the subject has become another person, makes a Hindi verb agree, and flags whatever else may have to. */
export function repairGender({ draft, query, lexicon }: RepairContext): void {
  const { pair } = draft;
  if (!GENDERED.test(lexicon.language.base)) return;
  const [subject, old] = [query, pair.source].map(({ tokens }) =>
    tokens.find(({ form }) => !BEFORE_SUBJECT.test(form)),
  );
  if (!subject || !old || subject.form === old.form) return;
  const edit = draft.edits.find((each) => each.query?.start === subject.start);
  const isPronoun = subject.form === "he" || subject.form === "she";
  const pronoun = isPronoun ? pair.target.tokens.find(({ form }) => /^(?:वह|वो|यह)$/.test(form)) : undefined;
  let subjectEnd = pronoun?.end ?? (isPronoun || edit?.kind === "name" ? edit?.end : undefined);
  if (subjectEnd === undefined) return;
  // A surname may follow, changed or not.
  const surname = query.tokens[query.tokens.indexOf(subject) + 1];
  if (!isPronoun && surname?.isContent && /^\p{Lu}/u.test(surname.text)) {
    subjectEnd = pair.target.tokens.find(({ start }) => start >= (subjectEnd as number))?.end ?? subjectEnd;
  }
  const gender = genderOf(subject, query, lexicon);
  const isHindi = lexicon.language.base === "hi";
  const next = pair.target.tokens.find(({ start }) => start >= (subjectEnd as number));
  if (isHindi && isPostposition(next?.form ?? "")) return;
  if (!gender || !isHindi || agreeing(pair.target, subjectEnd, gender).length === 0) {
    const oldGender = old.form === "he" ? "male" : old.form === "she" ? "female" : nameGender(old.text);
    const isPerson = gender || query.document().names.some((name) => name.type === "PERSON" && overlaps(name, subject));
    const hasVerb =
      agreeing(pair.target, subjectEnd, "male").length + agreeing(pair.target, subjectEnd, "female").length > 0;
    const isSettled = gender !== undefined && (gender === oldGender || hasVerb);
    if (!isSettled && (isPerson || hasVerb))
      draft.doubt("agreement", `Other words may have to agree with "${subject.text}".`);
    return;
  }
  if (pronoun && /^s?he$/.test(old.form) && agreeing(pair.target, subjectEnd, gender).length > 0)
    draft.markRepaired(subject);
  for (const [{ start, end }, text] of agreeing(pair.target, subjectEnd, gender)) {
    draft.edit({ start, end, text, kind: "agreement", origin: "rule", confidence: 0.85, query: subject, source: old });
  }
}
