import { CORPUS_FILES, type Random, readLines, readRows, readWritten } from "@samesense/datasets";
import { analyze } from "@samesense/document";

/** A hit is right if its record has the query's label. Some queries have a label that no record has. */
export interface Collection {
  kind: string;
  records: Labelled[];
  queries: Labelled[];
}

type Labelled = [text: string, label: string];

const QUERY_COUNT = 250;
/** The share of labels that are left out of the records, to make queries with no answer. */
const LEFT_OUT = 0.15;

function byLabel(rows: readonly Labelled[]): Labelled[][] {
  const groups = new Map<string, Labelled[]>();
  for (const row of rows) groups.set(row[1], [...(groups.get(row[1]) ?? []), row]);
  return [...groups.values()];
}

function intents(random: Random): Collection[] {
  const smallTalk = readLines("everyday/persona-chat.txt.gz");
  const sets = ["dstc11", "hwu64", "multidogo", "nlupp", "chitchat"].map(
    (name) => readRows(`intents/${name}-train.tsv.gz`) as Labelled[],
  );
  return sets.flatMap((rows) =>
    [1, 2, 5, 5].map((perLabel, round): Collection => {
      const groups = byLabel(rows)
        .filter(({ length }) => length > 7)
        .map((group) => random.shuffle(group));
      const records = groups.filter(() => random.next() > LEFT_OUT).flatMap((group) => group.slice(0, perLabel));
      const queries = Array.from({ length: QUERY_COUNT }, (): Labelled => {
        const elsewhere = random.pick(sets.filter((other) => other !== rows));
        if (random.next() < 0.2)
          return [random.next() < 0.3 ? random.pick(smallTalk) : random.pick(elsewhere)[0], "none"];
        const [text, label] = random.pick(random.pick(groups).slice(perLabel));
        // People seldom come straight to the point.
        return [round === 1 ? `${random.pick(smallTalk)} ${text}` : text, label];
      });
      return { kind: "intents", records, queries };
    }),
  );
}

/** Each record is a text, alone or with more on its subject, and each query is a rewording. */
function rewordings(random: Random): Collection[] {
  const triples = readWritten("train");
  return [12, 30, 30, 100, 100, 400].map((size, round) => {
    const chosen = random.shuffle([...triples]).slice(0, Math.ceil(1.3 * size));
    const records = chosen
      .slice(0, size)
      .map(([text, , nearMiss]): Labelled => [round % 2 ? `${text}\n${nearMiss}` : text, text]);
    return {
      kind: "rewordings",
      records,
      queries: chosen.slice(-QUERY_COUNT).map(([text, rewording]) => [rewording, text]),
    };
  });
}

/** Science questions and their reference answers, either one as the record. */
function answers(random: Random): Collection[] {
  const rows = readRows("grading/scientsbank-train.tsv.gz").filter((row) => row[3] === "correct");
  const kept = byLabel(rows.map(([question, reference]): Labelled => [reference, question]))
    .map(([first]) => first)
    .filter(() => random.next() > LEFT_OUT);
  const queries = random
    .shuffle(rows)
    .slice(0, 2 * QUERY_COUNT)
    .map(([question, , answer]): Labelled => [answer, question]);
  return [
    { kind: "answers", records: kept.map(([reference, question]) => [`${question}\n${reference}`, question]), queries },
  ];
}

/** Neighbouring paragraphs, asked for by some words of one sentence and one or two that it lacks. */
function paragraphs(random: Random): Collection[] {
  const all = readLines(CORPUS_FILES[2]).filter(({ length }) => length > 400 && length < 1200);
  const contentOf = (text: string) =>
    random
      .pick(analyze(text).sentences)
      .body.filter(({ isContent }) => isContent)
      .map((word) => word.text);
  return [20, 100, 300, 300, 300].map((size) => {
    const first = Math.floor(random.next() * (all.length - 2 * size));
    const texts = all.slice(first, first + Math.ceil(1.15 * size));
    const queries = Array.from({ length: QUERY_COUNT }, (): Labelled => {
      const text = random.pick(texts);
      const kept = 2 + 4 * random.next();
      const words = contentOf(text).filter((_, __, { length }) => random.next() < kept / length);
      const others = random.shuffle(contentOf(random.pick(texts))).slice(0, Math.floor(3 * random.next()));
      return [
        `${random.pick(["What did the", "Who was", "When was the", "Which", "How many"])} ${[...words, ...others].join(" ")}?`,
        text,
      ];
    });
    return { kind: "paragraphs", records: texts.slice(0, size).map((text) => [text, text]), queries };
  });
}

/** One word is asked for. It may be in one record, or in none. */
function keywords(random: Random): Collection[] {
  const texts = readWritten("train").map(([text]) => text);
  return [5, 10, 40, 150].map((size) => {
    const chosen = random.shuffle(texts).slice(0, 2 * size);
    const nouns = chosen.map((text) => analyze(text).words.filter(({ pos }) => pos === "NOUN"));
    const holdersOf = (key: string) =>
      chosen.filter((_, at) => at < size && nouns[at].some((word) => word.key === key));
    const queries = nouns
      .flat()
      .filter(({ key }) => holdersOf(key).length <= 1)
      .map(({ text, key }): Labelled => [text, holdersOf(key)[0] ?? "none"]);
    return {
      kind: "keywords",
      records: chosen.slice(0, size).map((text) => [text, text]),
      queries: random.shuffle(queries).slice(0, QUERY_COUNT),
    };
  });
}

export const trainingCollections = (random: Random): Collection[] =>
  [intents, rewordings, answers, paragraphs, keywords].flatMap((make) => make(random));
