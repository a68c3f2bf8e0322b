import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { findDuplicates, SearchIndex } from "./index.js";

const recordsOf = (texts) => texts.map((text, position) => ({ id: String(position), text }));
function indexOf(records) {
  const index = new SearchIndex();
  index.addAll(records);
  return index;
}
const groupsOf = (texts, options?) =>
  findDuplicates(recordsOf(texts), options).map(({ members }) => members.map(({ id }) => Number(id)));

const FAQ = [
  "How do I reset my password?",
  "When will my parcel arrive?",
  "Can I get a refund?",
  "Do you sell gift cards?",
];

test.each([
  ["wifi", "The Wi-Fi drops at night"],
  ["null pointer", "It stops with NullPointerException"],
  ["KX200", "Toner for the KX-200"],
  ["2000 g", "Rice, 2 kg"],
  ["I want my money back", FAQ[2]],
])("%s finds %s", (query, text) =>
  expect(indexOf(recordsOf([...new Set([...FAQ, text])])).search(query)[0]?.text).toBe(text),
);

test("confidence is comparable between queries, and minConfidence moves the cut", () => {
  const index = indexOf(recordsOf(FAQ));
  const [right] = index.search("I forgot my password");
  const [leastBad] = index.search("How tall do oak trees grow?", { minConfidence: 0 });
  expect(right.confidence).toBeGreaterThan(0.6);
  expect(leastBad.confidence).toBeLessThan(0.2);
  expect(index.search("How tall do oak trees grow?")).toEqual([]);
});

test("a hit is compared when it is first read, and clones as plain data", () => {
  const index = indexOf(recordsOf(FAQ));
  const { comparer } = index.stages;
  const { compare } = comparer;
  let count = 0;
  comparer.compare = (a, b) => {
    count++;
    return compare(a, b);
  };
  const [hit] = index.search("refund");
  expect(count).toBe(0);
  expect(structuredClone(hit)).toMatchObject({ id: "2", highlights: [{ text: "refund" }] });
  expect(count).toBe(1);
});

describe("filter", () => {
  const data = [
    { team: "a", size: 3, tags: ["x", "y"], day: "2026-01-09" },
    { team: "b", size: "12", day: "2026-02-01" },
    { team: null },
    undefined,
  ];
  const index = indexOf([
    ...data.map((each, at) => ({ id: String(at), text: `The printer on the stairs makes a noise ${at}`, data: each })),
    ...Array.from({ length: 400 }, (_, at) => ({ id: `other ${at}`, text: "printer", data: { team: "z" } })),
  ]);

  test.each([
    [{ team: "a" }, "0"],
    [{ team: ["b", null] }, "1,2"],
    [{ size: { min: 4 } }, "1"],
    [{ size: 12 }, "1"],
    [{ day: { max: "2026-01-31" } }, "0"],
    [{ tags: "y", size: { min: 3, max: 3 } }, "0"],
    [{ constructor: "Object" }, ""],
  ])("%j applies before the cut", (filter, ids) => {
    expect(
      index
        .search("printer", { filter, limit: 3, minScore: 0 })
        .map(({ id }) => id)
        .sort()
        .join(),
    ).toBe(ids);
  });

  test.each([{ size: { over: 3 } }, { size: { min: 1, max: "9" } }, { size: undefined }])("%j is refused", (filter) => {
    expect(() => index.search("printer", { filter })).toThrow(/The filter on "size"/);
  });
});

describe("documents", () => {
  const code = `# not a heading\n\n${"retry --again\n".repeat(80)}`;
  const markdown = `---\ntitle: x\n---\n# Kettle\n\nIt boils water.\n\n## Cleaning\n\nUse vinegar monthly.\n\n\`\`\`sh\n${code}\`\`\`\n\nWarranty\n--------\n\nIt lasts two years.\n`;
  const html = `<html><head><title>x</title><style>p{}</style></head><body><h1>Kettle</h1><p>It boils water.<h2>Cleaning</h2><p>Use vinegar monthly.</p><pre>${code}</pre><script>vinegar()</script><h2><a href="#w">Warranty</a></h2>It lasts two years.</body></html>`;

  test.each([
    ["markdown", markdown],
    ["markdown", markdown.replaceAll("\n", "\r\n")],
    ["html", html],
  ])("%s is cut at its headings (%#)", (format, text) => {
    const index = SearchIndex.fromBytes(indexOf([{ id: "manual", text, format }]).toBytes());
    expect(index.get("manual").format).toBe(format);
    expect(index.search("warranty")[0].passage).toMatchObject({
      text: "It lasts two years.",
      headings: ["Kettle", "Warranty"],
    });
    const { passage } = index.search("vinegar")[0];
    expect(passage.headings).toEqual(["Kettle", "Cleaning"]);
    expect(passage.text.match(/retry/g)).toHaveLength(80);
    expect(index.search("kettle", { passages: 5, minScore: 0 })).toHaveLength(3);
  });

  // Never write this fixture again: it stands for the files that users already have.
  test("an index saved in format 2 opens", () => {
    const index = SearchIndex.fromBytes(readFileSync(new URL("fixtures/index-format-2.bin", import.meta.url)));
    expect([...index]).toEqual([
      { id: "guide", text: "# Kettle\n\nUse vinegar monthly.", data: { page: 2 }, format: "markdown" },
      { id: "faq", text: "Can I get a refund?" },
    ]);
    expect(index.search("vinegar")[0].passage.headings).toEqual(["Kettle"]);
  });
});

describe("duplicates", () => {
  const template =
    "Raised through the depot portal, which keeps every request for audit and for the training of new staff:";
  const tickets = ["the gate jams", "a forklift leaks", "the roof drips", "wasps nest by the bins"].map(
    (matter) => `${template} ${matter}.`,
  );

  test.each([undefined, { threshold: 0.6 }, { allowConflicts: true }])(
    "shared text outweighs no difference under %j",
    (options) => {
      expect(groupsOf([...tickets, `Hello, ${tickets[2]}`], options)).toEqual([[2, 4]]);
    },
  );

  test("a pair with no content word in common is found among thousands", () => {
    const filler = Array.from({ length: 3500 }, (_, at) => `Part ${at + 2} fits slot ${at + 9}.`);
    expect(groupsOf(["The doctor bought a car.", ...filler, "The physician purchased an automobile."])).toEqual([
      [0, 3501],
    ]);
  });

  test("short texts whose vectors are far apart are found among thousands", () => {
    const filler = Array.from({ length: 3500 }, (_, at) => `Part ${at + 2} fits slot ${at + 9}.`);
    expect(groupsOf(["He was rude.", ...filler, "He was impolite."])).toEqual([[0, 3501]]);
  });

  test("long texts are compared by sentence", () => {
    const long = Array.from({ length: 1200 }, (_, day) => `Rain fell on day ${day + 2}.`).join(" ");
    expect(groupsOf([long, `${long} Thanks.`, `${long} The roof gave way.`])).toEqual([[0, 1]]);
  });
});
