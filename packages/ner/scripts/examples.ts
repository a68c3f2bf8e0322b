import { NAME_CORPORA, type Random, readNames } from "@samesense/datasets";
import type { Lexicon } from "../src/lexicon.js";
import { hurried, join, recase, replaceSpans, withLead } from "./alter.js";
import { createGenerator, type Example } from "./generate.js";
import { readFalseStarts, readStockNames, readTaught, readTechnical } from "./unlabelled.js";
import { capitalise, type WordLists } from "./word-lists.js";

/** `source` is 0 for text labelled as the package should label it, and otherwise stands for a corpus. `isMade` marks generated and altered text. */
export type SourcedExample = Example & { source: number; isMade?: boolean };

const TEACHER = NAME_CORPORA.length;
export const SOURCE_COUNT = TEACHER + 1;
const STANDARD_CORPORA = 2;
const LEADING_WORDS =
  /^(?:(?:the|mr|mrs|ms|miss|dr|doctor|prof|professor|sir|lady|lord|captain|colonel|president|aunt|uncle|madame|monsieur|rev|judge|senator|sen|gen|general) ?\.? )+(?=\S)/i;

/** Drops handles, and cuts titles, a leading "the" and possessive endings from names. */
function standardise({ text, entities }: Example): Example {
  const trimmed = entities.map(({ type, start, end }) => {
    const name = text.slice(start, end);
    const lead = name.match(type === "PERSON" ? LEADING_WORDS : /^the /)?.[0].length ?? 0;
    return { type, start: start + lead, end: /.['’]s$/.test(name) && type === "PERSON" ? end - 2 : end };
  });
  return { text, entities: trimmed.filter(({ start }) => text[start] !== "@" && text[start - 1] !== "@") };
}

export const readCorpora = (): SourcedExample[] =>
  NAME_CORPORA.flatMap((corpus, index) =>
    readNames(corpus, "train").map((row) => ({ ...standardise(row), source: index < STANDARD_CORPORA ? 0 : index })),
  );

/** The names in the corpora that are labelled as the package should label. */
export function namesByType(corpora: SourcedExample[]): Map<string, string[]> {
  const standard = corpora.filter(({ source }) => source === 0);
  const seen = new Map<string, string[]>();
  for (const type of ["PERSON", "LOCATION", "ORGANIZATION"]) {
    const names = standard.flatMap(({ text, entities }) =>
      entities.filter((span) => span.type === type).map(({ start, end }) => text.slice(start, end)),
    );
    seen.set(type, [...new Set(names.filter((name) => /^\p{Lu}/u.test(name)))]);
  }
  return seen;
}

/** Returns a function that draws one epoch: the corpora, the unlabelled text, altered copies of both, and generated sentences. */
export function createExamples(
  lists: WordLists,
  lexicon: Lexicon,
  labelsPath: string,
  random: Random,
): (progress: number) => SourcedExample[] {
  const corpora = readCorpora();
  const standard = corpora.filter(({ source }) => source === 0);
  const generator = createGenerator(lists, lexicon, namesByType(corpora), random);
  const taught = readTaught(labelsPath);
  const [taughtCorpus, taughtEveryday] = [taught.corpus, taught.everyday].map((rows) =>
    rows.map((row) => ({ ...standardise(row), source: TEACHER })),
  );
  const stock = readStockNames(lexicon);
  const technical = readTechnical(lexicon);
  const falseStarts = readFalseStarts(lexicon, new Set(lists.nouns));
  const withPerson = [...standard, ...stock].filter(({ text, entities }) => {
    const person = entities.find(({ type }) => type === "PERSON");
    return person && /(?:^|[a-z,] )$/.test(text.slice(0, person.start)) && /^[A-Z]/.test(text.slice(person.start));
  });
  const stockInside = stock.filter(({ entities }) => entities.some(({ start }) => start > 0));
  const withListedNames = [...standard, ...taughtEveryday].filter(
    ({ text, entities }) =>
      text.length < 120 && entities.some(({ start }, i) => text.slice(entities[i - 1]?.end, start) === ", "),
  );
  const named = corpora.filter(({ entities }) => entities.length);
  const namedStandard = named.filter(({ source }) => source === 0);
  const plain = corpora.filter(({ text, entities }) => !entities.length && /^[A-Z][a-z ,']{8,60}[.?!]?$/.test(text));

  const rename = (example: Example) => replaceSpans(example, ({ type }) => generator.nameOf(type));
  const withRealNames = (example: Example) => replaceSpans(example, ({ type }) => generator.realNameOf(type));
  const lower = (example: Example) => recase(example, (text) => text.toLowerCase());
  const upper = (example: Example) => recase(example, (text) => text.toUpperCase());
  const title = (example: Example) => recase(example, capitalise);
  const draw = (count: number, make: () => Example) =>
    Array.from({ length: count }, () => ({ source: 0, ...make(), isMade: true }));
  const { pick } = random;
  const employed = () => withLead(withRealNames(pick(withPerson)), generator.role());
  // The teacher's labels fade out as `progress` nears 1, so that people's labels have the last word.
  return (progress) =>
    random.shuffle([
      ...corpora,
      ...standard,
      ...draw(1500, () => join(pick(standard), pick(standard))),
      ...draw(4000, () => lower(pick(corpora))),
      ...draw(400, () => upper(pick(named))),
      ...draw(500, () => title(pick(named))),
      ...draw(2500, () => {
        const example = pick(named);
        return { ...example, ...rename(example) };
      }),
      ...draw(5000, () => withRealNames(pick(namedStandard))),
      ...random.shuffle(taughtCorpus).slice(0, 34_000 * (1 - progress)),
      ...random.shuffle(taughtEveryday).slice(0, 2000 + 8000 * (1 - progress)),
      ...draw(2000, () => lower(hurried(pick(taughtEveryday)))),
      ...draw(1500, () => hurried(pick(withListedNames))),
      ...draw(700, () => lower(hurried(pick(withListedNames)))),

      ...draw(4000, () => rename(pick(stock))),
      ...draw(8000, () => rename(pick(stockInside))),
      ...draw(2500, () => lower(hurried(rename(pick(pick([stock, stockInside])))))),
      ...draw(400, () => upper(rename(pick(stock)))),
      ...draw(400, () => title(rename(pick(stock)))),
      ...draw(1500, employed),
      ...draw(3000, () => pick(technical)),
      ...draw(2000, () => pick(falseStarts)),
      ...draw(4000, generator.withNames),
      ...draw(1500, () => lower(hurried(generator.withNames()))),
      ...draw(1000, () => join(generator.withNames(), pick([generator.withNames, generator.withoutNames])())),
      ...draw(5000, generator.withoutNames),
      ...draw(1000, () => upper(generator.withoutNames())),
      ...draw(1000, () => title(pick(plain))),
      ...draw(600, () => upper(pick(plain))),
    ]);
}
