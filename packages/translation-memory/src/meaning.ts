import type { Comparison, Conflict } from "@samesense/similarity";
import type { Meaning } from "./repair/context.js";
import { isDateWord } from "./repair/locale-names.js";
import { type English, isNegator, isTaggedVerb } from "./text/english.js";
import { overlaps, type Sentence, type Token } from "./text/sentence.js";
import type { Query, Tools } from "./tools.js";
import type { ReviewReason } from "./types.js";

const MIN_SYNONYM_SCORE = 0.6;
const MIN_PARAPHRASE_SCORE = 0.6;
const SAME_MEANING = new Set(["synonym", "spelling", "abbreviation", "negated-antonym"]);
/** Small words whose swap may turn a text round. */
const PIVOTS = new Set(
  "on off in out up down before after above below more less fewer most least if unless".split(" "),
);
/** Messages say "could not" in these words too. */
const FAILURES = new Set(["unable", "fail", "failure", "error", "impossible"]);

/** The kinds that repair does not deal with. Any other is a difference of words, which has its own reason for review. */
const CONFLICT_MESSAGES: Partial<Record<Conflict["kind"], string>> = {
  negation: "One text denies what the other says",
  antonym: "The texts say opposite things",
  comparison: "The texts compare the other way round",
  condition: "The texts set different conditions",
  time: "The texts speak of different times",
  role: "The same words have other roles",
};

export function conflictReason({ kind, a, b }: Conflict): ReviewReason {
  const words = [a, b].flatMap((span) => (span ? [JSON.stringify(span.text)] : []));
  return { code: "conflict", message: `${CONFLICT_MESSAGES[kind]}: ${words.join(" and ")}.` };
}

export const negatorIn = ({ tokens }: Sentence) => tokens.find(isNegator);

/** "Nor" only carries on an earlier one. */
const startsNegation = (token: Token) => isNegator(token) && token.form !== "nor";

/** Where one text has more negators than the other, one of those: "cannot … without" is not "can … without". */
function oddNegator(query: Sentence, source: Sentence): { a?: Token; b?: Token } {
  const ours = query.tokens.filter(startsNegation);
  const theirs = source.tokens.filter(startsNegation);
  const odd = (more: Token[], fewer: Token[]) =>
    more.find(({ form }) => !fewer.some((token) => token.form === form)) ?? more.at(-1);
  if (ours.length === theirs.length) return {};
  return ours.length > theirs.length ? { a: odd(ours, theirs) } : { b: odd(theirs, ours) };
}

const tellsOfFailure = ({ tokens }: Sentence) => tokens.some(({ key }) => FAILURES.has(key));

export function wordsLacking({ tokens }: Sentence, { tokens: others }: Sentence): Token[] {
  const lacking: Token[] = [];
  for (const token of tokens) {
    let at = 0;
    while (at < others.length && others[at].id !== token.id) at++;
    if (at === others.length && token.kind === "word") lacking.push(token);
  }
  return lacking;
}

/** Whether comparing could find a synonym, an opposite or a change of roles. It costs more than all the rest. */
function isWorthComparing(query: Query, source: Sentence): boolean {
  const { sentence } = query;
  if (!negatorIn(sentence) !== !negatorIn(source)) return true;
  const lacking = wordsLacking(sentence, source);
  const extra = wordsLacking(source, sentence);
  if (lacking.length === 0)
    return extra.length === 0 && sentence.tokens.some(({ key }, index) => key !== source.tokens[index]?.key);
  if (extra.length === 0) return false;
  // "Turn on" and "turn off" differ in a small word, and "log in" and "sign in" in half of a phrase.
  const isParticle = ({ form }: Token) => PIVOTS.has(form);
  if (lacking.some(isParticle) && extra.some(isParticle)) return true;
  return lacking.some((token) =>
    query
      .relatedTo(token)
      .some(({ parts }) => extra.some(({ key, form }) => parts.includes(key) || parts.includes(form))),
  );
}

/** "Not correct" is "incorrect", but "do not turn off" is not "turn on". */
function isDenialOfOpposite(
  { relation, a, b }: Comparison["alignment"][number],
  query: English,
  source: Sentence,
): boolean {
  const isVerb = (token: Token) => overlaps(token, a) && isTaggedVerb(query, token);
  const isFailure = source.tokens.some((token) => overlaps(token, b) && FAILURES.has(token.key));
  return (
    relation === "negated-antonym" &&
    !isFailure &&
    query.tokens.some((token) => isVerb(token) && !FAILURES.has(token.key))
  );
}

const NOTHING_FOUND: Meaning = { synonyms: [], conflicts: [], isParaphrase: false };

/** What the query says against a stored source. `looksAlike` is false where they share too little to ask. */
export function meaningOf(query: Query, source: Sentence, looksAlike: boolean, { comparer }: Tools): Meaning {
  const { sentence } = query;
  const comparison =
    looksAlike && isWorthComparing(query, source) ? comparer.compare(sentence.document(), source.plain) : undefined;
  const { a, b } = oddNegator(sentence, source);
  if (!comparison && !a && !b) return NOTHING_FOUND;
  const { alignment = [], conflicts: all = [], unmatched } = comparison ?? {};
  const synonyms = alignment.filter(
    (pair) =>
      SAME_MEANING.has(pair.relation) && pair.score >= MIN_SYNONYM_SCORE && !isDenialOfOpposite(pair, sentence, source),
  );
  const isExplained =
    synonyms.some(({ relation }) => relation === "negated-antonym") || tellsOfFailure(a ? source : sentence);
  // A weekday or a month is swapped as a value is.
  const isDate = ({ a }: Conflict) =>
    sentence.tokens.some((token) => a && overlaps(token, a) && isDateWord(token, sentence));
  const conflicts = all
    .filter((conflict) => !isDate(conflict))
    .filter(({ kind }) => kind in CONFLICT_MESSAGES && !(kind === "negation" && !a !== !b && isExplained));
  if (!a !== !b && !isExplained && !conflicts.some(({ kind }) => kind === "negation")) {
    conflicts.push({ kind: "negation", ...(a ? { a } : { b }) });
  }
  const isAllSaid =
    unmatched !== undefined &&
    all.filter(({ kind }) => kind !== "name" && kind !== "negation").length +
      conflicts.length +
      unmatched.a.length +
      unmatched.b.length ===
      0;
  const isClose =
    (comparison?.score ?? 0) >= MIN_PARAPHRASE_SCORE && alignment.every(({ relation }) => relation !== "related");
  return { synonyms, conflicts, isParaphrase: isAllSaid && isClose };
}
