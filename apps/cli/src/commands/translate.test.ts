import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { BIN, workspace } from "../../test/run.js";

const { folder, succeed, fail, json, write, read } = workspace();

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
  test("marks all but exact matches and swapped values, and counts by band, the same on a worker", () => {
    const args = ["translate", "--file", "hi.po", "--memory", "en-hi.tmx", "-o"];
    const [report] = json([...args, "filled.po"]);
    expect(report).toMatchObject({ untranslated: 5, filled: 4, marked: 2, bands: { exact: 1, near: 3, none: 1 } });
    expect(read("filled.po")).toContain('#: menu.c:8\nmsgid "Open the file"\nmsgstr "फ़ाइल खोलें"');
    expect(read("filled.po")).toMatch(/#, fuzzy.*\n#\| msgid ".+"\nmsgid /);
    expect(read("filled.po")).toContain('\nmsgid "You have 12 new messages."\nmsgstr "आपके पास 12 नए');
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

describe("the review file", () => {
  const english = { a: "No.", b: "No", c: "Violins", d: "no", n_one: "One tuba", n_other: "{{count}} tubas" };
  const run = (folder, ...rest) =>
    json(["translate", "--file", `${folder}/de.json`, "--source", `${folder}/en.json`, ...rest])[0];
  function start(folder, ...rest) {
    write(`${folder}/en.json`, JSON.stringify(english));
    write(`${folder}/de.json`, '{"a": "Nr."}');
    return run(folder, ...rest);
  }

  test("finishes the job", () => {
    expect(start("job", "--in-place").review).toMatchObject({ count: 2, blank: 2 });
    const edit = (change) => write("job/de.review.csv", change(read("job/de.review.csv")));
    edit((csv) => csv.replace("b,,No,Nr,", "b,,No,Nein,").replace("One tuba,", "One tuba,Eine Tuba"));
    expect(run("job", "--in-place")).toMatchObject({ reviewed: 1 });
    expect(JSON.parse(read("job/de.json"))).toEqual({ a: "Nr.", b: "Nein" });
    edit((csv) =>
      csv
        .replace("Violins,", "Violins,Geigen")
        .replace("tubas,", "tubas,{{count}} Tuben")
        .replace(/(d,,no,\w+,)/, "$1x"),
    );
    expect(run("job", "--in-place")).toMatchObject({ reviewed: 3, review: null });
    expect(JSON.parse(read("job/de.json"))).toMatchObject({
      c: "Geigen",
      n_one: "Eine Tuba",
      n_other: "{{count}} Tuben",
    });
    expect(existsSync(join(folder, "job/de.review.csv"))).toBe(false);
  });

  test("says why it does not take a correction that would break the program", () => {
    start("odd", "--in-place");
    write("odd/de.review.csv", read("odd/de.review.csv").replace("Violins,", "Violins,{{x}} Geigen"));
    expect(run("odd", "--in-place").refused).toMatchObject([{ source: "Violins" }]);
    expect(read("odd/de.review.csv")).toContain("{{x}} Geigen");
  });

  test("keeps a correction for as long as the file itself lacks it", () => {
    start("copy", "-o", "copy/out.json");
    write("copy/out.review.csv", read("copy/out.review.csv").replace("b,,No,Nr,", "b,,No,Nein,"));
    for (const _ of [1, 2]) expect(run("copy", "-o", "copy/out.json").reviewed).toBe(1);
    expect(JSON.parse(read("copy/out.json")).b).toBe("Nein");
  });
});

test("--in-place keeps an edit that is saved during the run", async () => {
  const path = join(folder, write("edited.po", read("hi.po")));
  const child = spawn(process.execPath, [BIN, "translate", "--file", path, "--in-place", "--memory", "-"]);
  // The memory is read after the file, and a write this large ends only once the command is reading it.
  await new Promise((done) => child.stdin.write(read("en-hi.tmx") + " ".repeat(1 << 21), done));
  write("edited.po", read("hi.po").replace('"Open the file"\nmsgstr ""', '"Open the file"\nmsgstr "मेरा"'));
  child.stdin.end();
  expect(await once(child, "exit")).toEqual([0, null]);
  expect(read("edited.po")).toMatch(/"मेरा".*आपके पास 12|आपके पास 12.*"मेरा"/s);
});

describe("memory", () => {
  const po = (language, target) => `msgid ""\nmsgstr "Language: ${language}\\n"\n\nmsgid "Save"\nmsgstr "${target}"\n`;

  test("a corrected file comes first, and the change is reported", () => {
    succeed(["memory", "import", write("old.po", po("de", "Sparen")), "-o", "de.memory"]);
    const { stderr } = succeed(["memory", "import", write("new.po", po("de", "Speichern")), "-o", "de.memory"]);
    expect(stderr).toContain('Corrected "Save": "Sparen" is now "Speichern".');
    expect(json(["translate", "Save", "-m", "de.memory"])[0]).toMatchObject({
      translation: "Speichern",
      needsReview: false,
    });
  });

  test("a saved memory fills a file for another region only for review", () => {
    succeed(["memory", "import", write("pt.po", po("pt_PT", "Guardar")), "-o", "pt.memory"]);
    const fill = () =>
      json(["translate", "--file", write("br.po", po("pt_BR", "")), "-m", "pt.memory", "--in-place"])[0];
    expect(fill()).toMatchObject({ filled: 1, marked: 1 });
    succeed(["memory", "import", write("br.po", po("pt_BR", "Salvar")), "-o", "pt.memory"]);
    expect(fill()).toMatchObject({ filled: 1, marked: 0 });
    expect(read("br.po")).toContain("Salvar");
  });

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
