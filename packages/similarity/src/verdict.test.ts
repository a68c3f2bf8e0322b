import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { checkAnswer, compare, describeComparison, diff } from "./index.js";

// Both files are model-written and model-labelled, and nothing is trained on them.
const casesOf = (name) =>
  readFileSync(new URL(`fixtures/${name}.jsonl`, import.meta.url), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const conflictsOf = (a, b) => compare(a, b).conflicts.map(({ kind, a, b }) => `${kind}: ${a.text} / ${b.text}`);

describe("isSame", () => {
  it("says yes to most rewordings, and to hardly anything else", () => {
    const cases = casesOf("same");
    const yesCount = (wanted) => cases.filter(({ a, b, same }) => same === wanted && compare(a, b).isSame).length;
    expect(yesCount(true)).toBeGreaterThanOrEqual(38);
    expect(yesCount(false)).toBeLessThanOrEqual(1);
  });

  it.each([
    ["All data will be deleted.", "Some data will be deleted.", "quantifier: All / Some"],
    ["It renews if you agree.", "It renews unless you agree.", "condition: if / unless"],
    ["Ice is less dense than water.", "Ice is denser than water.", "comparison: less / denser"],
    ["Pay within 30 days.", "Pay after 30 days.", "time: within / after"],
    ["The clinic shuts on Monday.", "The clinic shuts on Friday.", "time: Monday / Friday"],
    ["The buyer shall pay.", "The buyer may pay.", "modality: shall / may"],
    ["The gate is locked.", "The gate was locked.", "tense: is locked / was locked"],
    ["Heat it to 100°C.", "Heat it to 100°F.", "number: 100°C / 100°F"],
    ["We meet at 3 pm.", "We meet at 3 am.", "number: 3 pm / 3 am"],
    ["Paint the fence green.", "Paint the fence yellow.", "substitution: green / yellow"],
    ["What is 9 * 3?", "What is 9 / 3?", "substitution: * / /"],
    ["He is overpaid.", "He is underpaid.", "antonym: overpaid / underpaid"],
    ["Do not unlock the door.", "Lock the door.", "negation: not unlock / Lock"],
    ["We flew to Key West.", "We flew to Palm Springs.", "name: Key West / Palm Springs"],
  ])("finds the conflict of %s and %s", (a, b, conflict) => {
    expect(conflictsOf(a, b)).toEqual([conflict]);
    expect(compare(a, b).isSame).toBe(false);
  });

  it.each([
    ["We go to Oslo in May and Rome in June.", "We go to Rome in June and Oslo in May."],
    ["The No. 2 Ford won.", "The number 2 Ford won."],
    ["The NYPD closed the road.", "New York City police closed the road."],
    ["The tenant shall not smoke.", "The tenant is prohibited from smoking."],
    ["It opens in March 2026.", "It opens on 4 March 2026."],
  ])("finds no conflict in %s and %s", (a, b) => expect(conflictsOf(a, b)).toEqual([]));

  it("calls no word a name that the name finder does not", () => {
    expect(compare("Click Save Changes", "Click Discard Drafts").conflicts.map(({ kind }) => kind)).not.toContain(
      "name",
    );
  });

  it("gives a frame no weight, and shows it", () => {
    const { isSame, score, alignment } = compare(
      "Hi, how do I close my account please? Thanks!",
      "Hi. How do I close my account?",
    );
    expect([isSame, score]).toEqual([true, expect.closeTo(1)]);
    expect(alignment[0]).toMatchObject({ a: { text: "Hi" }, b: { text: "Hi" } });
  });

  it("is ruled out by one sentence, however long the rest", () => {
    const rest = Array.from({ length: 60 }, (_, day) => `Rain fell on day ${day + 2}.`).join(" ");
    expect(compare(`${rest} The pump works.`, `The pump works. ${rest}`).isSame).toBe(true);
    expect(compare(`${rest} The pump works.`, `${rest} The pump leaks.`).isSame).toBe(false);
    expect(compare(`${rest} The pump works.`, rest).isSame).toBe(false);
  });

  it("matches no word with one in an unrelated sentence", () => {
    const { unmatched } = compare(
      "Owls eat mice. Cats chase birds. Owls chase cats away.",
      "Owls eat mice. Cats chase birds.",
    );
    expect(unmatched.a.map(({ text }) => text)).toEqual(["Owls", "chase", "cats", "away"]);
  });

  it("is the same under every method", () => {
    const texts = ["The doctor bought a car.", "The physician purchased a car."];
    const { isSame, sameness } = compare(...texts);
    for (const method of ["trigram-pmi", "wu-palmer"])
      expect(compare(...texts, { method })).toMatchObject({ isSame, sameness });
  });

  it("is described by its verdict first", () => {
    const described = (a, b) => describeComparison(compare(a, b));
    expect(described("It weighs 2 kg.", "It weighs 2000 g.")).toBe("same meaning");
    expect(described("He will come", "He won't come")).toMatch(/in conflict$/);
  });

  it("accounts for all of the score", () => {
    const { score, scoreParts } = compare("My discount code doesn't work", "My promo code isn't working");
    expect(scoreParts.words + scoreParts.vectors).toBeCloseTo(score, 12);
    expect(Math.min(scoreParts.words, scoreParts.vectors)).toBeGreaterThan(0.2);
  });
});

describe("diff", () => {
  const summaryOf = (before, after) =>
    diff(before, after).map(({ status, before, after }) => `${status}: ${(after ?? before).text}`);

  it("tells each kind of change, in the order of the new text", () => {
    const before =
      "1. Rent is due monthly.\n2. The tenant shall pay for water.\n3. Pets are not allowed.\n4. The deposit is $500.\n5. Smoking voids the lease.";
    const after =
      "1. The deposit is $900.\n2. Rent is due monthly.\n3. The tenant must pay for water.\n4. Smoking voids the lease.\n5. Bicycles go in the cellar.";
    expect(summaryOf(before, after)).toEqual([
      "changed: 1. The deposit is $900.",
      "unchanged: 2. Rent is due monthly.",
      "reworded: 3. The tenant must pay for water.",
      "removed: 3. Pets are not allowed.",
      "unchanged: 4. Smoking voids the lease.",
      "added: 5. Bicycles go in the cellar.",
    ]);
    expect(diff(before, after)[0].conflicts).toMatchObject([
      { kind: "number", a: { text: "$500" }, b: { text: "$900" } },
    ]);
  });

  it("pairs a sentence with the two that it was split into", () => {
    const changes = diff(
      "Snow fell. The bridge opened in 1932 and carries six lanes.",
      "Snow fell. The bridge opened in 1932. It carries six lanes.",
    );
    expect(changes.map(({ after }) => after.text)).toEqual([
      "Snow fell.",
      "The bridge opened in 1932. It carries six lanes.",
    ]);
  });

  it("finds one change in a text too long for compare", () => {
    const lines = Array.from({ length: 3000 }, (_, at) => `Valve ${at} stays open during the test.`);
    const changes = diff(
      lines.join("\n\n"),
      lines.with(1700, "Valve 1700 stays shut during the test.").reverse().join("\n\n"),
    );
    expect(changes.filter(({ status }) => status !== "unchanged")).toMatchObject([
      { status: "changed", before: { text: lines[1700] } },
    ]);
  });

  it("takes empty texts, and refuses one past its limit", () => {
    expect([summaryOf("", ""), summaryOf("", "Snow fell.")]).toEqual([[], ["added: Snow fell."]]);
    expect(() => diff("a ".repeat(1_000_001), "")).toThrow(expect.objectContaining({ code: "INPUT_TOO_LARGE" }));
  });
});

describe("checkAnswer", () => {
  const statusesOf = (reference, answer, options?) =>
    checkAnswer(reference, answer, options).claims.map(({ status }) => status);

  it("passes most right answers, and hardly any wrong one", () => {
    const passedCount = (wanted) =>
      casesOf("answers").filter((each) => each.pass === wanted && checkAnswer(each.reference, each.answer).passed)
        .length;
    expect(passedCount(true)).toBeGreaterThanOrEqual(19);
    expect(passedCount(false)).toBeLessThanOrEqual(2);
  });

  it("judges each claim, with its evidence", () => {
    const reference = "The museum opens at 9 am. Entry costs $12. Dogs must stay outside.";
    const { passed, claims } = checkAnswer(
      reference,
      "Good question. Entry costs $15. The museum opens at nine in the morning.",
    );
    expect(passed).toBe(false);
    expect(claims.map(({ status, evidence }) => [status, evidence?.text])).toEqual([
      ["stated", "The museum opens at nine in the morning."],
      ["contradicted", "Entry costs $15."],
      ["missing", undefined],
    ]);
  });

  it.each([
    ["Which gas do plants give off?", "Plants give off oxygen.", "Oxygen.", "Nitrogen."],
    ["Which planet is the largest?", "Jupiter is the largest planet.", "It is Jupiter.", "It is Saturn."],
    ["Who treats teeth?", "A dentist treats teeth.", "A dentist", "A nurse"],
    ["What colour is a ripe lemon?", "A ripe lemon is yellow.", "yellow", "orange"],
  ])("takes no word of the same kind for the answer to %s", (question, reference, right, wrong) => {
    expect([right, wrong].map((answer) => checkAnswer(reference, answer, { question }).passed)).toEqual([true, false]);
  });

  it.each([
    ["The flag is red, white and blue.", "The flag is red and white."],
    ["The warranty covers parts and labour.", "Yes, the warranty always covers the parts."],
    ["Take the tablet with food.", "Take the tablet."],
  ])("takes no part for the whole of %s", (reference, answer) => {
    expect(statusesOf(reference, answer)).toEqual(["missing"]);
  });

  it("takes no list of nouns for a statement", () => {
    expect(checkAnswer("Bees turn nectar and pollen into honey and wax.", "bees nectar pollen honey wax").passed).toBe(
      false,
    );
  });

  it("does not owe the words of the question", () => {
    const [reference, question] = ["The capital of Australia is Canberra.", "What is the capital of Australia?"];
    expect(statusesOf(reference, "Canberra.", { question })).toEqual(["stated"]);
    expect(statusesOf(reference, "Sydney.", { question })).not.toEqual(["stated"]);
    expect(statusesOf(reference, question, { question })).not.toEqual(["stated"]);
  });

  it.each([
    ["I doubt that bats are blind.", "missing"],
    ["Some people say bats are blind.", "missing"],
    ["Are bats blind?", "missing"],
    ["It is a myth that bats are blind.", "contradicted"],
    ["", "missing"],
  ])("does not take %j as a statement", (answer, status) =>
    expect(statusesOf("Bats are blind.", answer)).toEqual([status]),
  );

  it("refuses a reference with no words", () => expect(() => checkAnswer("", "Yes.")).toThrow(/no words/));
});

describe("wordings that only look alike, or only look different", () => {
  it.each([
    ["Only nurses can open the ward.", "Nurses can only open the ward.", false],
    ["You must return the parcel this week.", "You may send back the package this week.", false],
    ["List the files in ascending order.", "List the files in descending order.", false],
    ["He was rude.", "He was impolite.", true],
    ["My discount code doesn't work", "My promo code isn't working", true],
    ["How do you make risotto?", "What is the best way to make risotto?", true],
    ["How do I export my data?", "Why should I export my data?", false],
    ["Can I pay the invoice?", "Can you pay the invoice?", false],
    ["Prices rose slightly.", "Prices rose sharply.", false],
    ["The contract is void.", "The contract is voidable.", false],
    ["The road is closed northbound.", "The road is closed southbound.", false],
    ["I did not recieve the letter.", "I did not receive the letter.", true],
  ])("%s / %s", (a, b, isSame) => expect(compare(a, b).isSame).toBe(isSame));

  it("takes no fragment for an answer", () => {
    expect(checkAnswer("The capital of Peru is Lima.", "Lima.").passed).toBe(false);
    expect(checkAnswer("Avoid salted butter.", "Salted butter.").passed).toBe(false);
  });
});
