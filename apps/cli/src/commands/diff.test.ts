import { spawn } from "node:child_process";
import { once } from "node:events";
import { checkAnswer, diff } from "@samesense/similarity";
import { describe, expect, test } from "vitest";
import { BIN, jsonLines, workspace } from "../../test/run.js";

const { run, succeed, fail, write, read, folder } = workspace();
const TERMS = ["terms-old.txt", "terms-new.txt"];

describe("diff", () => {
  test("shows what changed in meaning, with its lines, and exits with 1", () => {
    const { status, stdout } = run(["diff", ...TERMS]);
    expect(status).toBe(1);
    expect(stdout).toMatch(/^changed {2}old line 1, new line 2\n- .*\{30 days\}.*\n\+ .*\{14 days\}.*\n +Conflict/m);
    expect(stdout).toMatch(/^removed {2}old line 4\n- .*Support/m);
    expect(stdout).toMatch(/^added {2}new line 5\n\+ .*Disputes/m);
    expect(stdout).not.toContain("cancel");
    expect(stdout).not.toContain("\u001b");
    expect(run(["diff", ...TERMS], { env: { FORCE_COLOR: "1" } }).stdout).toContain("\u001b[31m");
  });

  test("--json gives the library's result", () => {
    const { status, stdout } = run(["diff", ...TERMS, "--json"]);
    expect([status, jsonLines(stdout)]).toEqual([1, diff(read(TERMS[0]), read(TERMS[1]))]);
  });

  test("rewording, moving and another encoding change nothing", () => {
    const file = write("old.txt", Buffer.from("\uFEFFThe doctor bought a car.\r\nIt rains.\r\n", "utf16le"));
    const input = "It rains.\nThe doctor purchased a car.\n";
    expect(succeed(["diff", file, "-"], { input }).stdout).toBe("No meaning changed: 1 reworded, 1 unchanged.\n");
    expect(succeed(["diff", file, "-", "--reworded"], { input }).stdout).toContain("reworded  old line 1, new line 2");
  });

  test("an empty file is a document", () => {
    const { status, stdout } = run(["diff", write("empty.txt", ""), TERMS[0]]);
    expect([status, stdout.split("\n").at(-2)]).toEqual([1, "The meaning changed: 5 added."]);
  });

  test("finds one change in 100,000 words", () => {
    const clause = (number: number) => `Tenant ${number} pays the rent for the flat by the first day.\n\n`;
    const text = Array.from({ length: 8400 }, (_, number) => clause(number)).join("");
    const files = [write("a.txt", text), write("b.txt", text.replace("4000 pays", "4000 never pays"))];
    expect(run(["diff", ...files]).stdout).toMatch(/^changed {2}old line 8001.*1 changed, 8,399 unchanged\.\n$/s);
  });

  test.each([
    [["terms-old.txt"], "missing required"],
    [[...TERMS, "--jsno"], "unknown option"],
    [["terms-old.txt", "terms new"], "no file terms new"],
    [["terms-old.txt", "."], "Cannot read it"],
    [[...TERMS, "--ignore", "colour"], "ignore"],
    [["terms-old.txt", write("latin.txt", Buffer.from("The café is open.", "latin1"))], "--encoding"],
  ])("exits with 2 for %j", (args, words) => {
    expect(fail(["diff", ...args], { status: 2 })).toContain(words);
  });

  test("keeps its status when the reader closes the pipe", async () => {
    const files = [write("none.txt", ""), write("many.txt", "It rains today.\n\n".repeat(20_000))];
    const child = spawn(process.execPath, [BIN, "diff", ...files], { cwd: folder });
    child.stdout.once("data", () => child.stdout.destroy());
    expect(await once(child, "exit")).toEqual([1, null]);
  });
});

describe("check", () => {
  test("passes an answer that leaves out the question's words", () => {
    const [reference, question] = ["The capital of Australia is Canberra.", "What is the capital of Australia?"];
    const { stdout } = succeed(["check", reference, "Canberra.", "-q", question, "--json"]);
    expect(JSON.parse(stdout)).toEqual(checkAnswer(reference, "Canberra.", { question }));
  });

  test("shows each claim, and exits with 1 for a wrong answer and 2 for an error", () => {
    const { status, stdout } = run(["check", "It costs $5. Dogs are welcome. We open daily.", "-"], {
      input: "We open daily. It costs $8.",
    });
    expect(status).toBe(1);
    expect(stdout).toMatch(/^failed: 1 of 3 claims stated.*^contradicted +It costs \{\$5\}.*^missing.*^stated/ms);
    expect(run(["check", "It rains.", "-"]).status).toBe(1);
    expect(fail(["check", "", "It rains."], { status: 2 })).toContain("no words");
  });
});
