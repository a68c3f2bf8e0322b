import { describe, expect, test } from "vitest";
import { workspace } from "../../test/run.js";

const { succeed, fail, json, write, read } = workspace();

describe("a text", () => {
  test("shows the stored pair, the differences and the repairs, sentence by sentence", () => {
    const { stdout } = succeed(["translate", "Raj goes to school. Violins are loud.", "--memory", "en-hi.tmx"]);
    expect(stdout).toMatch(/^राज स्कूल जाता है। Violins are loud\.\n/);
    expect(stdout).toMatch(/Stored +\[Ram\] goes to school\.\n +\[राम\] स्कूल/);
    expect(stdout).toMatch(/Repair +name: "राम" → "राज"/);
    expect(stdout).toContain('Nothing in the memory is close to "Violins are loud."');
  });

  test("needs the language of a file that names none", () => {
    const args = [
      "translate",
      "Delete 7 files",
      "--plain",
      "-m",
      write("two.tsv", "source\ttarget\nDelete 3 files\t3 Dateien löschen"),
    ];
    expect(fail(args)).toContain("--target-language");
    expect(succeed([...args, "-l", "de"]).stdout).toBe("7 Dateien löschen\n");
  });

  test("says where the text goes when --memory took it", () => {
    expect(fail(["translate", "--memory", "en-hi.tmx", "Thank you."])).toContain("text first");
  });
});

describe("--file", () => {
  test("marks all but exact matches, and counts by band, the same on a worker", () => {
    const args = ["translate", "--file", "hi.po", "--memory", "en-hi.tmx", "-o"];
    const [report] = json([...args, "filled.po"]);
    expect(report).toMatchObject({ untranslated: 5, filled: 4, marked: 3, bands: { exact: 1, near: 3, none: 1 } });
    expect(read("filled.po")).toContain('#: menu.c:8\nmsgid "Open the file"\nmsgstr "फ़ाइल खोलें"');
    expect(read("filled.po")).toContain('#, fuzzy\nmsgid "You have 12 new messages."\nmsgstr "आपके पास 12 नए');
    expect(succeed([...args, "again.po", "--threads", "2"]).stdout).toMatch(/exact +1 /);
    expect(read("again.po")).toBe(read("filled.po"));
  });

  test("changes the file itself only with --in-place", () => {
    const args = ["translate", "--file", write("own.po", read("hi.po")), "--memory", "en-hi.tmx", "--min-score", "1"];
    expect(fail([...args, "-o", "own.po"])).toContain("would overwrite");
    succeed([...args, "--in-place"]);
    expect(read("own.po")).toBe(
      read("hi.po").replace('"Open the file"\nmsgstr ""', '"Open the file"\nmsgstr "फ़ाइल खोलें"'),
    );
  });

  test("writes clean answers into JSON, and the rest into a review CSV", () => {
    succeed(["translate", "--file", "de.json", "--source", "en.json", "-o", "out.json"]);
    expect(JSON.parse(read("out.json"))).toEqual({
      storage: { small: "Sie erhalten 5 GB Speicherplatz.", large: "Sie erhalten 50 GB Speicherplatz." },
      save: "Datei speichern",
    });
    expect(read("out.review.csv")).toContain("saveAll,,Save the file now,");
  });
});

describe("memory", () => {
  test("an import adds to the memory, reports what it skipped, and keeps to one language", () => {
    succeed(["memory", "import", "en-hi.tmx", "-o", "hi.memory"]);
    expect(succeed(["memory", "import", "hi.po", "-o", "hi.memory"]).stderr).toBe(
      "hi.po: 1 unit; skipped 5 untranslated.\nhi.memory holds 13 units into hi.\n",
    );
    expect(json(["translate", "Thank you.", "-m", "hi.memory"])[0].translation).toBe("धन्यवाद।");
    expect(fail(["memory", "import", "de.json", "--source", "en.json", "-o", "hi.memory"])).toContain("de, not hi");
    expect(fail(["translate", "Thank you.", "-m", "hi.memory", "-l", "de"])).toContain("hi, not de");
  });

  test("an import replaces nothing but a memory", () => {
    expect(fail(["memory", "import", "-o", "hi.po", "en-hi.tmx"])).toContain("is no samesense memory");
  });
});

test("transliterate gives each name's spellings, best first", () => {
  expect(succeed(["transliterate", "Raj", "-", "-n", "1"], { input: "Ram\r\n" }).stdout).toMatch(
    /^Raj\tराज [\d.]+\nRam\tराम [\d.]+\n$/,
  );
});
