import { checkAnswer, compare } from "@samesense/similarity";
import { describe, expect, test } from "vitest";
import { jsonLines, workspace } from "../../test/run.js";

const { succeed, fail, json, write, read } = workspace();

describe("two texts", () => {
  test("shows the alignment, conflicts and coverage without colour", () => {
    const { stdout } = succeed(["compare", "The hot soup contains nuts", "The soup contains no nuts"]);
    expect(stdout).toMatch(/^[a-z, ]*in conflict\nSameness {2}0\.\d{3}\n/);
    const [score, words, vectors] = /^Score +(\S+): (\S+) from the words, (\S+) from the vectors$/m
      .exec(stdout)
      .slice(1);
    expect(Number(words) + Number(vectors)).toBeCloseTo(Number(score), 6);
    expect(stdout).toContain("A  The [hot] soup");
    expect(stdout).toMatch(/^B .*\{no\b/m);
    expect(stdout).toMatch(/soup += +soup +1\.00 +same/);
    expect(stdout).toMatch(/^Conflict {2}negation/m);
    expect(stdout).toMatch(/^Coverage {2}B says \d+% of A/m);
  });

  test.each(["aligned", "wu-palmer"])("only the verdict can say same meaning, under %s", (method) => {
    const verdictOn = (b: string) => succeed(["compare", "The café opens at nine.", b, "-m", method]).stdout;
    expect(verdictOn("The cafe opens at 9.")).toMatch(/^same meaning\n/);
    expect(verdictOn("The café opens at ten.")).not.toContain("same meaning");
  });

  test.each(["aligned", "wu-palmer"] as const)("--json gives the library's result for %s", (method) => {
    const [a, b] = ["A dog runs", "The puppy is running"];
    expect(json(["compare", a, b, "--method", method])).toEqual([compare(a, b, { method })]);
  });

  test("reads a file and standard input, whatever their line ends and marks", () => {
    const file = write("a.txt", Buffer.from("\uFEFFThe café is open.\r\n", "utf16le"));
    expect(json(["compare", file, "-"], { input: "The café is open.\n" })[0].score).toBe(1);
  });

  test("never guesses between a text and a file", () => {
    write("cat", "A violin.");
    expect(fail(["compare", "cat", "dog"])).toContain("both a text and a file");
    expect(fail(["compare", "notes.txt", "ntoes.txt"])).toContain("no file ntoes.txt");
    expect(fail(["compare", "-", "dog"])).toContain("no text in standard input");
    expect(fail(["compare", "-", "-"])).toContain("only once");
    expect(json(["compare", "--text", "cat", "cats"])[0].alignment[0].a.text).toBe("cat");
  });

  test("takes a vocabulary and kinds to ignore", () => {
    const options = ["--vocabulary", "vocabulary.json", "--ignore", "number,name"];
    const [{ alignment, conflicts }] = json(["compare", "Add 3 seats", "Add 40 licences", ...options]);
    expect(conflicts).toEqual([]);
    expect(alignment.map(({ relation }) => relation)).toEqual(["same", "ignored", "synonym"]);
  });

  test("names what is wrong", () => {
    expect(fail(["compare", "one"])).toContain("two texts");
    expect(fail(["compare", "a", "b", "--method", "best"])).toContain("wu-palmer");
    expect(fail(["compare", "a", "b", "--no-header"])).toContain("--no-header needs --pairs");
    expect(fail(["compare", "a", "b", "--model", "faq.csv"])).toMatch(/faq\.csv: This is not a samesense/);
    const vocabulary = write("bad.json", '{ "synonym": [] }');
    expect(fail(["compare", "a", "b", "--vocabulary", vocabulary])).toMatch(/bad\.json: .*"synonym"/);
  });
});

describe("--pairs", () => {
  test("adds a score and a verdict to each row, and reports the correlations apart", () => {
    const { stdout, stderr } = succeed(["compare", "--pairs", "pairs.csv"]);
    expect(stdout).toMatch(/^\uFEFFa,b,gold,score,is_same,sameness,verdict\r\n/);
    expect(stdout).toMatch(/^The café opens.*,5,[\d.]+,true,[\d.]+,same meaning\r$/m);
    expect(stderr).toMatch(/^Pearson 0\.\d+, Spearman 0\.\d+ against "gold" over 6 pairs\.\n$/);
  });

  test("keeps empty and oversized rows, other columns, and formulas as text", () => {
    const input = `a\tb\tscore\n=1+1\t=1+1\t5\n\tlonely\t1\n${"word ".repeat(6000)}\tword\t2\n`;
    const { stdout, stderr } = succeed(["compare", "--pairs", "-"], { input });
    const lines = stdout.split("\n").map((line) => line.split("\t", 4).join("\t"));
    expect(lines.slice(0, 3)).toEqual(["a\tb\tscore\tsamesense_score", "'=1+1\t'=1+1\t5\t1", "\tlonely\t1\t"]);
    expect(lines[3]).toMatch(/\tword\t2\t$/);
    expect(stderr).toMatch(/Line 3 has an empty text.*\n.*Line 4: .*limit/);
  });

  test("grades against a reference", () => {
    const reference = "Plants make their food from sunlight, water and carbon dioxide.";
    const [whole, part, negated] = json(["compare", "--pairs", "answers.csv", "--reference", reference]);
    expect(whole).toMatchObject({ student: "s1", coverage: 1, missing: "" });
    expect(part.missing).toContain("water");
    expect(negated.conflicts).toContain("negation");
    expect([whole.passed, part.passed, negated.passed]).toEqual([true, false, false]);
    expect(negated.contradicted_claims).toBe(reference);
    expect(Object.keys(whole).slice(2, 7)).toEqual(["score", "coverage", "missing", "conflicts", "passed"]);
  });

  test("takes each row's reference and question from columns, and goes on past rows without them", () => {
    const file = write("graded.csv", `${read("quiz.csv")}Why?,,Because.\nWhy?,It rained.,\n`);
    const args = ["compare", "--pairs", file, "--reference-column", "reference"];
    const { stdout, stderr } = succeed([...args, "--question-column", "question", "--json"]);
    expect(jsonLines(stdout).map(({ passed }) => passed)).toEqual([true, false, false, null, null]);
    expect(stderr).toMatch(/Line 5: The reference has no words.\n.*Line 6 has an empty text/);
    const { reference, answer, question, answer_score } = jsonLines(stdout)[0];
    expect(answer_score).toBeCloseTo(checkAnswer(reference, answer, { question }).score, 3);
    expect(json([...args, "--question", question])[0].answer_score).toBe(answer_score);
    expect(fail([...args, "--question-column", "asked"])).toContain('no column "asked"');
    expect(fail(["compare", "--pairs", "answers.csv", "--reference", ""])).toContain("reference has no words");
    expect(fail(["compare", "--pairs", "pairs.csv", "--question", "Why?"])).toContain("needs --reference");
  });

  test("gives the same rows in the same order on several threads", () => {
    const rows = Array.from({ length: 1500 }, (_, index) => `I have ${index} cats\tI own ${index % 7} cats`);
    const args = ["compare", "--pairs", write("many.tsv", `a\tb\n${rows.join("\n")}`), "--explain", "--threads"];
    succeed([...args, "2", "-o", "many.jsonl"]);
    expect(jsonLines(read("many.jsonl"))).toEqual(json([...args, "1"]));
  });

  test("overwrites no input, and leaves no half-written output", () => {
    expect(fail(["compare", "--pairs", "pairs.csv", "-o", "./pairs.csv"])).toContain("would overwrite");
    const rows = Buffer.concat([Buffer.from(`a,b\n${"one cat,two cats\n".repeat(9000)}`), Buffer.of(0xe9, 10)]);
    expect(fail(["compare", "--pairs", write("latin.csv", rows), "-o", write("out.csv", "old")])).toContain(
      "--encoding",
    );
    expect(read("out.csv")).toBe("old");
  });
});
