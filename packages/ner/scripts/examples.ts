import { type LabelledSpan, NAME_CORPORA, type Random, readNames, readRatedPairs } from "@samesense/datasets";
import type { Lexicon } from "../src/lexicon.js";
import { createGenerator, type Example } from "./generate.js";
import { capitalise, type WordLists } from "./word-lists.js";

/** `source` is 0 for text labelled as the package should label it, and otherwise stands for a corpus. `isMade` marks generated and altered text. */
export type SourcedExample = Example & { source: number; isMade?: boolean };

export const SOURCE_COUNT = NAME_CORPORA.length;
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

function replaceSpans(example: Example, replace: (span: LabelledSpan) => string): Example {
  let [text, from] = ["", 0];
  const entities = example.entities.map((span) => {
    text += example.text.slice(from, span.start);
    const start = text.length;
    text += replace(span);
    from = span.end;
    return { type: span.type, start, end: text.length };
  });
  return { text: text + example.text.slice(from), entities };
}

function recase(example: Example, change: (text: string) => string): Example {
  const text = change(example.text);
  return text.length === example.text.length ? { ...example, text } : example;
}

function join(first: Example, second: Example): Example {
  const shift = first.text.length + 1;
  const moved = second.entities.map(({ type, start, end }) => ({ type, start: start + shift, end: end + shift }));
  return { text: `${first.text} ${second.text}`, entities: [...first.entities, ...moved] };
}

/** Marks a subject or object that a name could replace, in a short sentence with no names. */
function withPersonSlot({ text, entities }: Example): Example[] {
  const found = /^(?:(?:A|The) (?:man|woman|boy|girl)(?= is| \w+s )|He|She)(?= )|\b(?:he|she|him)(?=[ .,?])/.exec(text);
  if (!found || entities.length || text.length > 110) return [];
  return [{ text, entities: [{ type: "PERSON", start: found.index, end: found.index + found[0].length }] }];
}

/** Returns a function that draws one epoch: the corpora, altered copies of them, and generated sentences. */
export function createExamples(lists: WordLists, lexicon: Lexicon, random: Random): () => SourcedExample[] {
  const corpora = NAME_CORPORA.flatMap((corpus, index) =>
    readNames(corpus, "train").map((row) => ({ ...standardise(row), source: index < STANDARD_CORPORA ? 0 : index })),
  );
  const standard = corpora.filter(({ source }) => source === 0);
  const seen = new Map<string, string[]>();
  for (const type of ["PERSON", "LOCATION", "ORGANIZATION"]) {
    const names = standard.flatMap(({ text, entities }) =>
      entities.filter((span) => span.type === type).map(({ start, end }) => text.slice(start, end)),
    );
    seen.set(type, [...new Set(names.filter((name) => /^\p{Lu}/u.test(name)))]);
  }
  const generator = createGenerator(lists, lexicon, seen, random);
  const captions = readRatedPairs("sts/stsb-train.tsv")
    .filter(({ a }) => /^(?:A|The|Two) [a-z ,]+\.?$/.test(a))
    .map(({ a }) => ({ text: a, entities: [] }));
  const personSlots = [...corpora, ...captions].flatMap(withPersonSlot);
  const named = corpora.filter(({ entities }) => entities.length);
  const namedStandard = named.filter(({ source }) => source === 0);
  const plain = corpora.filter(({ text, entities }) => !entities.length && /^[A-Z][a-z ,']{8,60}[.?!]?$/.test(text));

  const rename = (example: Example) => replaceSpans(example, ({ type }) => generator.nameOf(type));
  const lower = (example: Example) => recase(example, (text) => text.toLowerCase());
  const upper = (example: Example) => recase(example, (text) => text.toUpperCase());
  const title = (example: Example) => recase(example, capitalise);
  const draw = (count: number, make: () => Example) =>
    Array.from({ length: count }, () => ({ source: 0, ...make(), isMade: true }));
  const { pick } = random;
  return () =>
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
      ...draw(5000, () => replaceSpans(pick(namedStandard), ({ type }) => generator.realNameOf(type))),
      ...draw(3000, () => rename(pick(personSlots))),
      ...draw(9000, generator.withNames),
      ...draw(2500, () => lower(generator.withNames())),
      ...draw(500, () => upper(generator.withNames())),
      ...draw(500, () => title(generator.withNames())),
      ...draw(1000, () => join(generator.withNames(), pick([generator.withNames, generator.withoutNames])())),
      ...draw(5000, generator.withoutNames),
      ...draw(1000, () => upper(generator.withoutNames())),
      ...draw(1000, () => title(pick(plain))),
      ...draw(600, () => upper(pick(plain))),
    ]);
}
