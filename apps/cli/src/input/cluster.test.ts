import { expect, test } from "vitest";
import { workspace } from "../../test/run.js";

const { fail } = workspace();
/** It is no URL, so nothing can be sent. */
const URL = "http://annika:hunter2@";

test.each([
  [["search", "a", "--opensearch", URL], "must look like"],
  [["search", "a", `--opensarch=${URL}`], "unknown option"],
  [["search", "a", URL], "***@"],
  [["rebuild", URL], "index, memory"],
  [["rebuild", "index"], "Pass --opensearch"],
  [["search", "a", "faq.csv", "--opensearch", URL], "not both"],
  [["search", "a", "faq.csv", "--opensearch", ""], "is empty"],
  [["search", "a", "faq.csv", "--opensearch-name", "faq"], "needs --opensearch"],
  [["index", "faq.csv", "-o", "faq.index", "--opensearch", URL], "cannot be used with"],
  [["memory", "import", "hi.po", "--replace", "--opensearch", URL], "cannot be used with"],
  [["translate", "a", "-m", "hi.po", "--opensearch", URL], "cannot be used with"],
])("%j is refused without showing credentials", (args, message) => {
  const printed = fail(args);
  expect(printed).toContain(message);
  expect(printed).not.toMatch(/annika|hunter2/);
});
