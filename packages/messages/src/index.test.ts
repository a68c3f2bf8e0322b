import fc from "fast-check";
import { expect, test } from "vitest";
import * as api from "./index.js";
import {
  countsByForm,
  customaryPluralForms,
  findCodes,
  fitOfLocales,
  fitsMessage,
  matchForms,
  parseLocale,
  parsePluralForms,
  pluralCategories,
  toGettextLocale,
} from "./index.js";

test("exports", () => {
  expect(Object.keys(api).sort().join(" ")).toBe(
    "PLURAL_CATEGORIES countsByForm customaryPluralForms findCodes fitOfLocales fitsMessage formOfCount isPluralScheme isSequential matchForms parseLocale parsePluralForms pluralCategories positionOf toGettextLocale usualPluralForm withPosition",
  );
});

test.each([
  [
    "same",
    "de de_DE.UTF-8@euro, zh_TW zh-Hant, zh zh_CN, sr@latin sr-Latn-RS, pt-br pt_BR, no nb, iw he, pt-rBR pt-BR",
  ],
  ["region", "pt_PT pt_BR, pt pt_BR, de de-CH, es es-419, zh_HK zh_TW, ca ca@valencia, sr sr@ijekavian"],
  ["none", "zh_CN zh_TW, sr sr@latin, uz uz@cyrillic, nb nn, hi hi-Latn, de nonsense"],
])("locales that fit as %s", (fit, pairs) => {
  for (const pair of pairs.split(", ")) expect([pair, fitOfLocales(...pair.split(" "))]).toEqual([pair, fit]);
});

test("a locale is written for XML and for gettext", () => {
  expect(["sr@latin", "pt_br", "", "German"].map((code) => parseLocale(code)?.tag)).toEqual([
    "sr-Latn",
    "pt-BR",
    undefined,
    undefined,
  ]);
  expect(["sr-Latn-RS", "zh-Hant", "es-419", "ca-valencia"].map(toGettextLocale)).toEqual([
    "sr_RS@latin",
    "zh_Hant",
    "es_419",
    "ca@valencia",
  ]);
});

test.each("ar br cs cy fr ga gd gv he is ja lt lv mt pl ro ru shi sl".split(" "))(
  "the Plural-Forms for %s agrees with CLDR",
  (language) => {
    const header = customaryPluralForms(language);
    expect(parsePluralForms(`nplurals=${header.forms}; plural=(${header.rule});`)).toEqual(header);
    const rules = new Intl.PluralRules(language);
    const categories = countsByForm(header, header.forms).flatMap((counts) => [
      ...new Set(counts.map((count) => rules.select(count))),
    ]);
    expect(categories).toEqual(pluralCategories(language).filter((name) => categories.includes(name)));
  },
);

test.each([
  ["sl", "n%100==1 ? 1 : n%100==2 ? 2 : n%100==3 || n%100==4 ? 3 : 0", 4, [1, 2, 3, 0], true],
  ["lv", "n%10==1 && n%100!=11 ? 0 : n != 0 ? 1 : 2", 3, [2, 0, 1], true],
  ["es", "n != 1", 2, [0, 1, 1], true],
  ["hi", "n != 1", 2, [0, 1], true],
  ["cy", "n==1 ? 0 : n==2 ? 1 : n != 8 && n != 11 ? 2 : 3", 4, [2, 0, 1, 2, 2, 2], false],
  ["pl", "n != 1", 2, [0, 1, 1, 1], false],
])("%s: %s gives CLDR's categories", (language, rule, forms, indexes, isSure) => {
  const categories = pluralCategories(language);
  expect(matchForms({ rule, forms }, { categories, forms: categories.length }, language)).toEqual({ indexes, isSure });
});

test("a formula is never run as code", () => {
  expect(parsePluralForms("nplurals=2; plural=process.exit();")).toEqual({ forms: 2 });
});

test.each([
  ["%d of %s", "%2$s: %1$Id", true],
  ["%5.2f%%", "%.1f %", true],
  ["%d of %s", "%s: %d", false],
  ["%s %s", "%s %2$s", false],
  ["{} of {}", "{1}: {0}", true],
  ["The :attribute", ":Attribute ist", true],
  ["The :attribute", "Das :Attribut", false],
  ["Name: value", "Nom :valeur", true],
  ["See $t(help)", "Siehe $t(Hilfe)", false],
  ["<b>a</b>", "</b>a<b>", false],
  ["{n, plural, one {<b>#</b> day} other {<b>#</b> days}}", "{n, plural, other {<b>#</b>日}}", true],
  ["{n, plural, one {# day} other {# days}}", "{n}日", true],
  ["{n, plural, one {# day} other {# days}}", "{n, plural, eins {# Tag} andere {# Tage}}", false],
  ["{g, select, male {He} other {They}}", "{g, select, männlich {Er} other {Sie}}", false],
  ["{g, select, male {He} other {They}}", "{g, select, male {Er} female {Sie} other {Es}}", true],
])("%j as %j fits: %s", (source, translation, fits) => {
  expect(fitsMessage(source, translation)).toBe(fits);
});

test("codes are in order and apart, whatever the text", () => {
  const pieces = [
    "{n, plural, other {",
    "}",
    "{n}",
    "#",
    "'",
    "%",
    "Id",
    ":ab",
    "$t(",
    ")",
    "<b>",
    " ",
    "😀",
    "é",
    "a.com/",
  ];
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...pieces), maxLength: 12 }), (text) => {
      const edges = [0, ...findCodes(text).flatMap(({ start, end }) => [start, end]), text.length];
      expect(edges).toEqual(edges.toSorted((a, b) => a - b));
    }),
    { numRuns: 3000 },
  );
});
