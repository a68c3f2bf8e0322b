import { expect, test } from "vitest";
import { choiceIn, readRecords } from "../index.js";

const read = (lines: string[], options?) => readRecords(lines.join("\n"), { name: "a.csv", ...options });
const choiceOf = (reading) => reading.then(() => undefined, choiceIn);

const TICKETS = [
  "1001,Problem,Email,My printer will not connect.",
  "1002,Incident,Phone,I was charged twice this month.",
  "1004,Question,Message,How do I reset my password?",
  "1005,Task,Email,Please close my account.",
];
const LABELS = ["Bug,Email,Printer jammed", "", "Question,Message,Password reset", "Task,Phone,Account closure"];

test.each([
  ["a header of unknown names", ["Ticket,Type,Channel,Details", ...TICKETS], undefined, 4],
  ["a column that the user names", ["Ticket,Type,Channel,Details", ...TICKETS], ["details"], 4],
  ["a header with an empty cell", [",Type,Channel,Details", ...TICKETS], ["Details"], 4],
  ["a title", ["Details", "Exported,today", "", "Ticket,Type,Channel,Details", ...TICKETS], ["Details"], 4],
  ["a header with fewer known names", ["Ticket,Type,Channel,Description", ...TICKETS], undefined, 4],
  ["headings above the header", ["About,,,Content", "Ticket,Type,Channel,Description", ...TICKETS], undefined, 4],
  ["a gap among the numbers", ["Ticket,Type,Channel,Details", ...TICKETS, "n/a,Task,Email,It is late."], undefined, 5],
  ["two labels alone", ["Kind,Description", "Bug,It is jammed.", "Task,Close it.", "Feedback,Summary"], undefined, 3],
  ["no header", TICKETS, undefined, 4],
  ["no header, and the labels in the first row", [TICKETS[2], ...TICKETS], undefined, 5],
  ["short texts and a blank line", ["Type,Channel,Summary", ...LABELS], undefined, 3],
  ["a header that is repeated", ["id,text", "1,Lost card", "", "id,text", "2,New card"], ["text"], 3],
  [
    "a wide title, and a named column",
    ["Desk,Support,By,Anna", "Ref,Type,Channel,Details", ...TICKETS],
    ["Details"],
    4,
  ],
])("no row is taken for the header, with %s", async (_, lines, columns, count) => {
  const { rows, textColumns } = await read(lines, { columns });
  expect([rows.length, textColumns]).toEqual([count, [lines.at(-1).split(",").length - 1]]);
});

test("a name that is only a label in the data is no column", async () => {
  await expect(read(["Ticket,Type,Channel,Details", ...TICKETS], { columns: ["Message"] })).rejects.toThrow(
    'There is no column "Message"',
  );
});

test.each([
  ["Ticket,Issue,Response", ["Issue", "Response"]],
  ["Ref,Comment,Resolution", ["Comment", "Resolution"]],
  ["Ref,Symptom,Fix", ["Symptom", "Fix"]],
])("the two texts of %s are named", async (header, candidates) => {
  const lines = [header, "1,Printer jammed,Open the tray and pull it out.", "2,Login fails,Reset your password first."];
  await expect(read(lines)).rejects.toThrow(`holds the text: "${candidates.join('", "')}". Pass`);
  expect(await choiceOf(read(lines))).toEqual({ option: "columns", candidates, count: 1 });
});

test.each([
  [["Printer Jam", "VPN Drops"]],
  [["I cannot log in.", "I cannot log in.", "I cannot log in.", "It is jammed."]],
])("%j could be the text, though capitalised or repeated", async (issues) => {
  const lines = ["Ticket,Issue,Response", ...issues.map((issue, row) => `${row},${issue},Switch it off and on.`)];
  expect(await choiceOf(read(lines))).toMatchObject({ candidates: ["Issue", "Response"] });
});

test("names, a status and the numbers of questions are no rivals to a text", async () => {
  const rows = ["Q1,Anna Smith,In progress,Plants make food.", "Q2,Raj Gupta,In progress,They need light."];
  expect((await read(["Question,Student,Status,Answer", ...rows])).textColumns).toEqual([3]);
});

test("an unclear header or list is offered as a choice", async () => {
  expect(await choiceOf(read(["Gripe", "It never came.", "It was broken."]))).toEqual({
    option: "header",
    candidates: [1, false],
  });
  expect(await choiceOf(readRecords('{"open": [{"text": "a"}], "closed": [{"text": "b"}]}'))).toEqual({
    option: "sheet",
    candidates: ["open", "closed"],
  });
});
