import { createNeural } from "@samesense/neural";
import { expect, test } from "vitest";
import { workspace } from "../../test/run.js";

const { succeed, fail, json, write } = workspace();

test("an index of other vectors is refused by name, and can be made again with its options", async () => {
  const embed = async (texts: string[]) => texts.map(() => new Float32Array(384).fill(384 ** -0.5));
  const index = createNeural({ name: "even", embed }).createIndex({ ignore: ["number"] });
  const record = {
    id: "late",
    text: "# Late\n\nOrder 5 is late.",
    format: "markdown" as const,
    data: { team: "post" },
  };
  await index.add(record);
  write("even.index", index.toBytes());
  expect(fail(["search", "late", "even.index"])).toMatch(/holds even vectors. Pass --neural.*index even.index -o/);
  succeed(["index", "even.index", "-o", "plain.index"]);
  expect(json(["search", "Order 7 is late.", "plain.index"])).toMatchObject([{ ...record, conflicts: [] }]);
  expect(fail(["search", "late", "plain.index", "--neural"])).toContain("holds built-in vectors");
});

test("a model that cannot be loaded is an error, not a verdict", () => {
  const args = ["diff", "terms-old.txt", "terms-new.txt", "--neural-model", "absent"];
  expect(fail(args, { status: 2 })).toMatch(/npm install|does not hold the model/);
});
