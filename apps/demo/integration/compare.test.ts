import { compare, describeComparison, diff, MAX_WORDS, METHODS, similarity } from "@samesense/similarity";
import { defaultSocPmi, explainSocPmi, socPmi } from "@samesense/soc-pmi";
import { trigramSimilarity, trigrams } from "@samesense/trigram";
import { explainWup } from "@samesense/wup";
import { describe, expect, it } from "vitest";
import { EXAMPLES } from "../src/compare/examples.js";
import { settled, valuesIn } from "./site.js";
import {
  actionsOn,
  closeTo,
  dataFiles,
  holdBack,
  isData,
  isFocused,
  isInView,
  MARKUP,
  markupElements,
  useTab,
} from "./tab.js";

const tab = useTab();
const { box, clipboard, message, press, reload, texts, type } = actionsOn(tab);

async function write(a, b) {
  await type("Text A", a);
  await type("Text B", b);
}

const boxes = async () => [await box("Text A").inputValue(), await box("Text B").inputValue()];
const radio = (method) => tab.page.locator(`input[value="${method}"]`);

async function useMethod(method) {
  await radio(method).check();
  await settled(tab.page);
}

async function expectScoresOf(a, b) {
  const { sameness, score, scoreParts, coverage } = compare(a, b);
  const figures = [sameness, score, scoreParts.words, scoreParts.vectors, coverage.a, coverage.b];
  expect(await valuesIn(tab.page, ".verdict")).toEqual(closeTo(figures));
  expect(await valuesIn(tab.page, ".methods")).toEqual(closeTo(METHODS.map((method) => similarity(a, b, { method }))));
}

/** Presses each cell in turn, and gives the last figure of the evidence that is then shown. */
const evidenceOfCells = (selector) =>
  tab.page.evaluate(async (figures) => {
    const values = [];
    for (const cell of document.querySelectorAll(".heat-map tbody td")) {
      cell.click();
      while (document.querySelector("[aria-busy]")) await new Promise((resolve) => setTimeout(resolve));
      const shown = [...document.querySelectorAll(figures)].filter((data) => data.checkVisibility());
      values.push(Number(shown.at(-1).value));
    }
    return values;
  }, selector);

describe("Compare", () => {
  it("leads with Node's verdict and conflicts for every example, and then gives its scores", async () => {
    await tab.visit("#compare");
    for (const [name, { a, b }] of Object.entries(EXAMPLES)) {
      await press(name);
      await expectScoresOf(a, b);
      const comparison = compare(a, b);
      const [first] = await texts(".verdict p");
      expect(first).toBe(`${comparison.isSame ? "Yes" : "No"} ${describeComparison(comparison)}`);
      const quoted = comparison.conflicts.slice(0, 5).flatMap(({ a, b }) => [a.text, b.text]);
      expect(await texts(".verdict .conflicts q")).toEqual(quoted);
    }
  });

  it("gives each cell the value that its evidence comes to", async () => {
    const [a, b] = [
      "Ram goes to school and books the colourful zorbs.",
      "Raj's schooling went well, and he reads a book.",
    ];
    await tab.visit("#compare");
    await write(a, b);
    for (const method of METHODS) {
      await useMethod(method);
      const { scores } = compare(a, b, { method, matrix: true }).matrix;
      // A learnt score has no formula to check, so there the evidence only states it.
      expect(await evidenceOfCells(method === "aligned" ? ".pair data" : ".measure data")).toEqual(
        closeTo(scores.flat()),
      );
    }
  });

  it("shows the working of both papers", async () => {
    await tab.visit("#compare");
    await press("Kavitha et al.");
    const { a, b } = EXAMPLES["Kavitha et al."];
    const { steps, score } = compare(a, b, { method: "trigram-pmi" });
    expect(await texts(".kept.a del")).toEqual(steps.dropped.a.map(({ text }) => text));
    expect(await texts(".shared li")).toEqual(["fathers", "day", "celebration"]);
    const picks = steps.picks.flatMap((pick) => [pick.trigram, pick.socPmi ?? [], pick.score].flat());
    expect(await valuesIn(tab.page, ".picks")).toEqual(closeTo(picks));
    expect((await texts(".working .formula")).at(-1)).toBe(
      `= (3 + ${(steps.sum - 3).toFixed(3)}) / (3 + 7) = ${score.toFixed(3)}`,
    );
    expect((await texts(".paper-note"))[0]).toContain(`0.678 for this example, and this page ${score.toFixed(3)}`);

    await useMethod("wu-palmer");
    const other = compare(a, b, { method: "wu-palmer" });
    const maxima = [other.steps.rowMaxima, other.steps.columnMaxima].flatMap((cells) => cells.slice(0, 12));
    expect(await valuesIn(tab.page, ".maxima")).toEqual(closeTo(maxima.map((cell) => cell.score)));
    expect((await valuesIn(tab.page, ".working .formula")).at(-1)).toBeCloseTo(other.score, 9);
  });

  it("finds a partner for every word of two identical paragraphs, repeated or not", async () => {
    const text = `${EXAMPLES.Paragraphs.a} ${EXAMPLES.Paragraphs.b} ${EXAMPLES["Kavitha et al."].a}`;
    await tab.visit("#compare");
    await write(text, text);
    await useMethod("trigram-pmi");
    await tab.page.getByLabel(/unchanged sentences/).check();
    for (const button of await tab.page.getByRole("button", { name: "Show its words" }).all()) {
      await button.click();
      await settled(tab.page);
      expect(await texts(".word.unmatched")).toEqual([]);
    }
    expect(await texts(".lane.a .word")).toContain("society");
  });

  it("lists only real words as neighbours", async () => {
    const pair = defaultSocPmi()
      .neighbours("entrance_intents")
      .slice(0, 2)
      .map(({ word }) => word);
    expect(
      explainSocPmi(...pair)
        .slice(0, 12)
        .map(({ word }) => word),
    ).toContain("entrance_intents");
    await tab.visit("#compare");
    await write(...pair);
    expect(await texts(".neighbours li")).not.toContain("entrance_intents");
  });

  it.each(METHODS)("draws the alignment and the matrix of %s", async (method) => {
    const [a, b] = ["The dog slept in the garden.", "A cat was sleeping in the yard."];
    await tab.visit("#compare");
    await write(a, b);
    await tab.page.locator(`input[value="${method}"]`).check();
    await settled(tab.page);
    await expectScoresOf(a, b);
    const { matrix, alignment, conflicts } = compare(a, b, { method, matrix: true });
    expect(await texts(".lane.a .word")).toEqual(matrix.rows.map(({ text }) => text));
    expect(await texts(".heat-map thead th")).toEqual(matrix.columns.map(({ text }) => text));
    const cells = (await texts(".heat-map tbody td")).map((text) => Number(text) || 0);
    expect(cells).toEqual(matrix.scores.flat().map((score) => expect.closeTo(score, 1.6)));
    expect(await tab.page.locator(".lines path").count()).toBe(alignment.length + conflicts.length);
    expect(await tab.page.locator("td.aligned").count()).toBeGreaterThanOrEqual(alignment.length);
  });

  it("names a conflict in words, on its line too", async () => {
    await tab.visit("#compare");
    await write("Take two tablets.", "Take six tablets.");
    expect(await texts(".conflicts li")).toEqual(["≠ other number two against six"]);
    expect(await texts(".word.conflict")).toEqual(["two", "six"]);
    expect(await texts(".lines text")).toEqual(["≠ other number"]);
  });

  it("explains a word within a conflict by its own partner", async () => {
    await tab.visit("#compare");
    await press("Who did what");
    await tab.page.locator(".lane.a .word.conflict", { hasText: "dog" }).click();
    await settled(tab.page);
    expect(await texts(".pair > span")).toEqual(["dog and dog"]);
  });

  it("explains a pair chosen by keyboard", async () => {
    await tab.visit("#compare");
    await write("red tiger", "red leopard");
    await tab.page.locator(".heat-map tbody td").first().focus();
    for (const key of ["ArrowDown", "End", "Enter"]) await tab.page.keyboard.press(key);
    await settled(tab.page);
    const pair = ["tiger", "leopard"];
    const wup = explainWup(...pair, { pos: "noun" });
    expect(await valuesIn(tab.page, ".measure")).toEqual(
      closeTo([trigramSimilarity(...pair), socPmi(...pair), wup.score]),
    );
    expect(await texts(".grams li")).toEqual(pair.flatMap((word) => trigrams(word)));
    expect(explainSocPmi(...pair).map(({ word }) => word)).toContain((await texts(".neighbours li"))[0]);
    expect(await texts(".word-pair code")).toEqual([wup.ancestor.name, wup.a.name, wup.b.name]);

    await tab.page.locator(".lane.a .word").first().focus();
    for (const key of ["ArrowDown", "Space"]) await tab.page.keyboard.press(key);
    await settled(tab.page);
    expect(await texts(".pair > span")).toEqual(["red and red"]);
    expect(await tab.page.locator('.evidence :is(td, .word)[tabindex="0"]').count()).toBe(2);
  });

  it("shows what became of each sentence, opens on a conflict, and links to it", async () => {
    const same = Array.from({ length: 10 }, (_, n) => `Room ${n + 1} has a window.`).join(" ");
    const [a, b] = [`${same} Dogs bark at night. The fee is 20 dollars.`, `${same} The fee is 90 dollars.`];
    await tab.visit("#compare");
    await write(a, b);
    expect(
      diff(a, b)
        .slice(-2)
        .map(({ status }) => status),
    ).toEqual(["removed", "changed"]);
    expect(await texts(".diff [role=status]")).toEqual(["1 changed, 1 left out, 10 unchanged"]);
    expect(await texts(".change.removed p")).toEqual(["aDogs bark at night.", "bNot said in B."]);
    expect(await texts(".lane.a .word")).toContain("fee");
    await tab.page.getByRole("link", { name: /other number/ }).click();
    expect([await isFocused(tab, ".change.changed"), await isInView(tab, ".change.changed")]).toEqual([true, true]);

    await tab.page.getByLabel("Show 10 unchanged sentences").check();
    await tab.page.getByRole("button", { name: "Show its words" }).first().click();
    await settled(tab.page);
    expect(await texts(".heat-map thead th")).toContain("window");
    expect(await isInView(tab, ".diagram")).toBe(true);
  });

  it("keeps typed texts through a reload, an example, a link and Back, and sends them nowhere", async () => {
    const own = ["My secret zebra.", "Your secret horse."];
    await tab.visit("#compare");
    await write(...own);
    await reload();
    expect(await boxes()).toEqual(own);
    await press("Negation");
    await type("Text B", "This soup is hot.");
    await press("Your text");
    expect(await boxes()).toEqual(own);
    for (const elsewhere of [`${tab.url}#compare?a=One&b=Two`, "about:blank"]) {
      await tab.page.goto(elsewhere);
      await tab.page.goBack();
      await expect.poll(boxes, { timeout: 30_000 }).toEqual(own);
    }
    await press("Your text 2");
    expect(await boxes()).toEqual([EXAMPLES.Negation.a, "This soup is hot."]);
    expect([tab.page.url(), ...tab.requests].filter((url) => url.includes("secret"))).toEqual([]);
  });

  it("shows whole words and errors in a phone's window", async () => {
    await tab.page.setViewportSize({ width: 375, height: 667 });
    await tab.visit("#compare");
    await write(
      "The environmental organisation has responsibilities.",
      "The international administration has obligations.",
    );
    const cut = await tab.page.locator(".word, .heat-map th span").evaluateAll((all) =>
      all
        .filter((word) => {
          const range = document.createRange();
          range.selectNodeContents(word);
          return range.getClientRects().length > 1 || word.scrollWidth > word.clientWidth + 1;
        })
        .map((word) => word.textContent),
    );
    expect(cut).toEqual([]);
    await type("Text A", "x ".repeat(50_001));
    expect(await isInView(tab, ".message")).toBe(true);
  });

  it("draws little of very long texts, and scores them by another method only on request", async () => {
    const [a, b] = ["word after word ".repeat(500), "one more word ".repeat(500)];
    await tab.visit("#compare");
    await write(a, b);
    expect(await tab.page.locator(".heat-map tbody td").count()).toBeLessThan(200 * 200);
    expect(await valuesIn(tab.page, ".methods")).toEqual(closeTo([similarity(a, b)]));
    await tab.page.locator('input[value="wu-palmer"]').check();
    await settled(tab.page);
    const scores = [similarity(a, b), similarity(a, b, { method: "wu-palmer" })];
    expect(await valuesIn(tab.page, ".methods")).toEqual(closeTo(scores));
  });

  it("restores a comparison from its link, and keeps texts out of the URL until asked", async () => {
    const [a, b] = ["Is 100% + 1 = more? #tag & café 🙂", "Two lines,\nnot one."];
    await tab.visit("#compare");
    await write(a, b);
    await tab.page.locator('input[value="wu-palmer"]').check();
    expect(tab.page.url()).toBe(`${tab.url}#compare`);
    await press("Copy link");
    const link = await clipboard();
    await tab.page.goto("about:blank");
    await tab.visit(new URL(link).hash);
    expect([await boxes(), await radio("wu-palmer").isChecked()]).toEqual([[a, b], true]);
    await expectScoresOf(a, b);
    await write(b, a);
    expect(tab.page.url()).toBe(`${tab.url}#compare`);
  });

  it("opens on the example when a link is damaged", async () => {
    await tab.page.goto(`${tab.url}#constructor?method=%E0%A4`);
    await settled(tab.page);
    await expectScoresOf(EXAMPLES.Paraphrase.a, EXAMPLES.Paraphrase.b);
  });

  it("lets no method wait for another's download, and gives up on one that stalls", async () => {
    await holdBack(tab, "soc-pmi");
    await tab.page.goto(tab.url);
    await radio("trigram-pmi").check();
    await tab.page.getByRole("progressbar", { name: "Loading the SOC-PMI model" }).first().waitFor();
    await radio("wu-palmer").check();
    await box("Text B").fill("Bananas are yellow.");
    await tab.page.locator(".maxima.b", { hasText: "Bananas" }).waitFor();
    await tab.page.locator(".measure", { hasText: "Wu-Palmer" }).waitFor();
    expect(await valuesIn(tab.page, ".methods")).toHaveLength(2);
    expect(await tab.page.getByRole("progressbar").count()).toBe(0);

    await useMethod("trigram-pmi");
    expect(await message()).toContain("The download of the SOC-PMI model failed");
    expect(await tab.page.getByRole("progressbar").count()).toBe(0);
    await tab.context.unrouteAll({ behavior: "ignoreErrors" });
    await press("Try again");
    await expectScoresOf(EXAMPLES.Paraphrase.a, "Bananas are yellow.");
  });

  it("goes on with the other methods when one's download fails", async () => {
    await tab.context.route(isData("soc-pmi"), (route) => route.abort());
    await tab.visit("#compare");
    expect(await message()).not.toMatch(/fetch|http/i);
    expect((await texts(".method-score"))[1]).toBe("not loaded");
    await useMethod("wu-palmer");
    expect(await tab.page.locator(".working").isVisible()).toBe(true);
    expect(await tab.page.locator(".message:visible, .progress:visible").count()).toBe(0);
    expect(dataFiles(tab).filter((name) => name === "graph")).toHaveLength(1);
    tab.errors.length = 0;
  });

  it("shows progress, and never shows an answer that typing has overtaken", async () => {
    const release = await holdBack(tab, "graph");
    await tab.page.goto(tab.url);
    await tab.page.getByRole("progressbar", { name: "Loading the language models" }).waitFor();
    await tab.page.evaluate(() => {
      window.seen = new Set();
      const note = () => window.seen.add(document.querySelector(".lane.b")?.textContent);
      new MutationObserver(note).observe(document.querySelector(".diagram"), { childList: true });
    });
    await box("Text B").fill("");
    await box("Text B").pressSequentially("A new car");
    release();
    await settled(tab.page);
    expect(await tab.page.evaluate(() => [...window.seen])).toEqual(["BAnewcar"]);
    expect(await tab.page.getByRole("progressbar").count()).toBe(0);
  });

  it("recovers when a download fails", async () => {
    await tab.context.route("**/graph-*.bin", (route) => route.fulfill({ status: 503 }), { times: 1 });
    await tab.visit("#compare");
    expect(await message()).toContain("The download of the language models failed");
    tab.errors.length = 0;
    await press("Try again");
    await expectScoresOf(EXAMPLES.Paraphrase.a, EXAMPLES.Paraphrase.b);
  });

  it("says so when its worker cannot start", async () => {
    await tab.context.route("**/main-*.js", (route) => route.fulfill({ status: 404 }));
    await tab.visit("#compare");
    expect(await message()).toContain("Reload the page");
    tab.errors.length = 0;
  });

  it("says what is wrong with a text, and goes on working", async () => {
    await tab.visit("#compare");
    await write("word ".repeat(MAX_WORDS + 1), "A cat.");
    expect(await message()).toContain(`the limit is ${MAX_WORDS}`);
    expect(await tab.page.locator(".overall").isVisible()).toBe(false);
    await write("A cat.", "x".repeat(100_001));
    expect(await message()).toContain("Text B has 100001 characters");
    await write(" ", "A cat.");
    expect(await tab.page.getByText("Write something in both boxes").isVisible()).toBe(true);
    await write("?!", "A cat.");
    expect(await tab.page.getByText("no words to pair").isVisible()).toBe(true);
    await write("A kitten.", "A cat.");
    expect(await texts(".message")).toEqual([]);
    await expectScoresOf("A kitten.", "A cat.");
  });

  it("runs under a strict Content-Security-Policy", async () => {
    const response = await tab.page.goto(tab.url);
    await settled(tab.page);
    expect(response.headers()["content-security-policy"]).toBe("default-src 'self'");
  });

  it("keeps markup as text", async () => {
    const long = `${EXAMPLES.Paragraphs.a} ${MARKUP}`;
    await tab.visit(`#compare?${new URLSearchParams({ a: long, b: MARKUP })}`);
    expect((await texts(".change .prose")).join(" ")).toContain("bold</b>");
    expect(await markupElements(tab)).toBe(0);
  });
});
