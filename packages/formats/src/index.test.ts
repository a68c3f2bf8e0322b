import { expect, test } from "vitest";
import * as formats from "./index.js";
import * as node from "./index.node.js";

test("exports", () => {
  expect(Object.keys(formats).sort().join(" ")).toBe(
    "choiceIn collectRows createTableWriter describeRow describeSkipped isSameLanguage needsSourceFile openForFilling readJson readPairs readRecords readReview readText " +
      "readUnits reviewCsv streamLines streamPairs streamRecords streamText streamUnits tableFormatOf unitFormatOf unitsForLocale writeBack writeUnits writeWorkbook",
  );
  expect(Object.keys(node).sort().join(" ")).toBe(
    "assertNotInput listFiles lockFile readBytes stampOf streamFile streamRecordFile streamRecordFiles streamUnitFiles updateFile writeFileAtomic",
  );
});

test("wrong arguments get our own errors", async () => {
  await expect(formats.readRecords(null)).rejects.toMatchObject({ code: "INVALID_INPUT" });
  await expect(formats.readRecords("a", { colums: [] })).rejects.toMatchObject({ code: "INVALID_OPTION" });
  await expect(formats.readUnits(7)).rejects.toMatchObject({ code: "INVALID_INPUT" });
  await expect(formats.writeUnits([{ source: "a" }], { format: "po" })).rejects.toMatchObject({
    code: "INVALID_INPUT",
  });
  await expect(formats.writeUnits([])).rejects.toMatchObject({ code: "INVALID_OPTION" });
});
