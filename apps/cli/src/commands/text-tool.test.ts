import { findEntities } from "@samesense/ner";
import { segment } from "@samesense/segmenter";
import { expect, test } from "vitest";
import { workspace } from "../../test/run.js";

const { succeed, fail, json, write, read } = workspace();

test("segment prints a sentence a line, unwrapped", () => {
  expect(succeed(["segment"], { input: "Dr. Rao left the\r\nroom early. See Fzg. Nine." }).stdout).toMatch(
    /^Dr\. Rao left the room early\.\n/,
  );
  expect(succeed(["segment", "See Fzg. Nine.", "--abbreviations", "fzg"]).stdout).toBe("See Fzg. Nine.\n");
});

test("tokenize keeps terms whole, unless told otherwise", () => {
  expect(succeed(["tokenize", "We ate ice cream"]).stdout).toBe("We\tPRON\tstop\nate\tVERB\nice cream\tNOUN\n");
  const tokens = json(["tokenize", "We ate ice cream.", "--no-phrases", "--content"]);
  expect(tokens.map(({ text }) => text)).toEqual(["ate", "ice", "cream"]);
});

test("normalize gives lemmas, keys and values", () => {
  expect(succeed(["normalize", "twelve colours"]).stdout).toMatch(
    /^twelve\ttwelve\t\S+\t12\ncolours\tcolour\tcolor\n$/,
  );
});

test("entities gives the library's result, with the file's name", () => {
  const expected = findEntities(read("notes.txt"), { names: { "Blue Kite": "ORGANIZATION" } });
  expect(json(["entities", "notes.txt", "--name", "Blue Kite=organization"])).toEqual(
    expected.map((entity) => ({ ...entity, file: "notes.txt" })),
  );
});

test("offsets hold across the pieces of a long stream", () => {
  const input = Array.from({ length: 5000 }, (_, index) => `Mrs. Lee paid $${index} for 😀 ice cream.`).join(" ");
  expect(json(["segment"], { input })).toEqual(segment(input));
  const tokens = json(["tokenize"], { input });
  expect(tokens.filter(({ text, start, end }) => input.slice(start, end) !== text)).toEqual([]);
  expect(tokens.filter(({ text }) => text === "ice cream")).toHaveLength(5000);
});

test("empty input gives nothing, and another encoding a remedy", () => {
  expect(succeed(["entities"]).stdout).toBe("");
  const file = write("old.txt", Buffer.from("The café is open.", "latin1"));
  expect(fail(["segment", file])).toMatch(/old\.txt: .*--encoding/);
  expect(succeed(["segment", file, "--encoding", "windows-1252"]).stdout).toBe("The café is open.\n");
});

test("a folder is read, and never taken for a text", () => {
  write("pages/a.md", "One page.");
  write("pages/more/b.txt", "Another page.");
  expect(succeed(["segment", "pages/"]).stdout).toBe("One page.\nAnother page.\n");
  expect(fail(["segment", "pages"])).toContain("./pages for the folder");
  expect(fail(["compare", "pages/", "a text"])).toContain("Cannot read");
});
