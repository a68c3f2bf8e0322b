import type { Random } from "@samesense/datasets";
import { CASING_SHIFT, FLAG, flagsOf, type Lexicon, LISTED, MOSTLY_CAPITALISED } from "../src/lexicon.js";
import { hurried, recase, recast, replaceSpans } from "./alter.js";
import { namesByType, readCorpora } from "./examples.js";
import { createGenerator, type Example } from "./generate.js";
import { PLAIN_PATTERNS } from "./phrases.js";
import { readFalseStarts, readStockNames, readTechnical } from "./unlabelled.js";
import { capitalise, type OwnLists, readOwnLines, readWordLists } from "./word-lists.js";

/** Returns a function that draws one epoch: listed names in the corpora and in made sentences, and their other uses. */
export function createGazetteerExamples(own: OwnLists, lexicon: Lexicon, random: Random): () => Example[] {
  const { pick } = random;
  const lists = readWordLists();
  const corpora = readCorpora();
  const standard = corpora.filter(({ source }) => source === 0);
  const namedStandard = standard.filter(({ entities }) => entities.length);
  const generator = createGenerator(lists, lexicon, namesByType(corpora), random);
  const stock = readStockNames(lexicon);
  const stockInside = stock.filter(({ entities }) => entities.some(({ start }) => start > 0));
  const withPlace = stock.filter(({ entities }) => entities.at(-1)?.type === "LOCATION");
  const companies = new Set(own.companies);
  const technical = readTechnical(lexicon).filter(({ text }) => !text.split(/\W+/).some((word) => companies.has(word)));
  const falseStarts = readFalseStarts(lexicon, new Set(lists.nouns));
  const plain = corpora.filter(({ text, entities }) => !entities.length && text.length < 60);
  const patterns = readOwnLines("sentences.txt");

  const having = (names: string[], flags: number) => names.filter((name) => flagsOf(lexicon, name) & flags);
  const lacking = (names: string[], flags: number) => names.filter((name) => !(flagsOf(lexicon, name) & flags));
  const givenNames = [...own.female, ...own.male];
  /** Products that are named after people, and people who are named after things. */
  const namesakes = having(own.products, FLAG.person | FLAG.givenName);
  const wordNames = having(givenNames, FLAG.ordinary);
  const otherUses = (LISTED & ~FLAG.organization) | FLAG.frequent | FLAG.demonym;
  const [sureCompanies, sureProducts] = [lacking(own.companies, otherUses), lacking(own.products, otherUses)];

  const brandWords = having([...own.companies, ...own.products], FLAG.ordinary).filter(
    (name) => flagsOf(lexicon, name) >> CASING_SHIFT < MOSTLY_CAPITALISED,
  );

  const person = () => pick(random.next() < 0.1 ? namesakes : pick([givenNames, givenNames, givenNames, wordNames]));
  const slots = {
    G: person,
    O: () => pick(own.companies),
    S: () => pick(pick([own.products, own.products, namesakes])),
  };
  const coined = generator.invented;
  const everyday = () => generator.fill(pick(patterns), slots);
  const withPeople = (example: Example) =>
    replaceSpans(example, ({ type }) => (type === "PERSON" ? person() : generator.nameOf(type)));
  const anyStock = () => withPeople(pick(pick([stock, stockInside])));
  // A brand stays a brand where a person or a place is more usual.
  const withBrand = (name: string, type?: string) => {
    const example = withPeople(pick(pick([stock, stockInside, withPlace])));
    return recast(example, example.entities.length - 1, name, type);
  };
  const withCompany = () => withBrand(pick(sureCompanies), "ORGANIZATION");
  const withProduct = () => withBrand(pick(sureProducts));
  const lower = (example: Example) => recase(hurried(example), (text) => text.toLowerCase());
  const draw = (count: number, make: () => Example) => Array.from({ length: count }, make);
  return () =>
    random.shuffle([
      ...corpora,
      ...standard,
      ...draw(9000, everyday),
      ...draw(3000, anyStock),
      ...draw(3000, () => generator.fill(pick(patterns), { G: coined, P: coined, L: coined, O: coined, S: coined })),
      ...draw(2500, () => replaceSpans(pick(pick([stock, stockInside])), coined)),
      ...draw(2000, generator.withNames),
      ...draw(2000, () => replaceSpans(pick(namedStandard), ({ type }) => generator.nameOf(type))),
      ...draw(1500, withCompany),
      ...draw(1000, withProduct),
      ...draw(1500, () => lower(pick([everyday, everyday, anyStock, withCompany, withProduct])())),
      ...draw(3000, () => lower(pick(corpora))),
      ...draw(2000, () => pick(technical)),
      ...draw(2000, () => pick(falseStarts)),
      ...draw(5000, generator.withoutNames),
      ...draw(3000, () =>
        generator.fill(pick(PLAIN_PATTERNS), { V: () => pick(brandWords), N: () => pick(brandWords) }),
      ),
      ...draw(2000, () => recase(pick(plain), capitalise)),
    ]);
}
