import { engine } from "../engine.js";
import { type Child, fill, h } from "../ui/dom.js";
import { live } from "../ui/live.js";
import { longList } from "../ui/long-list.js";
import { counted } from "../ui/numbers.js";
import { scoreText } from "../ui/score.js";
import { note, section } from "../ui/view.js";
import type { GroupsAnswer } from "../worker/search.js";
import { downloadButton } from "./download.js";
import { recordRow } from "./record.js";

/** More records than this take long enough that the user should ask. */
const MAX_UNASKED_RECORDS = 500;
const SHOWN_GROUPS = 10;
const SHOWN_MEMBERS = 8;
const IGNORABLE = ["number", "name"] as const;

function groupItem(members: GroupsAnswer[number]): HTMLElement {
  const row = (member: (typeof members)[number]) =>
    recordRow(member, member === members[0] ? h("span", { class: "badge" }, "first") : scoreText(member.score));
  return h("li", {}, longList(h("ul", { class: "records" }), members, SHOWN_MEMBERS, row));
}

function groupList(groups: GroupsAnswer, download: HTMLElement): Child {
  if (groups.length === 0) return note("No two records mean the same.");
  const extra = groups.reduce((sum, members) => sum + members.length - 1, 0);
  const summary = `${counted(extra, "duplicate")} in ${counted(groups.length, "group")}`;
  return [
    h("div", { class: "toolbar" }, h("p", { class: "hint", role: "status" }, summary), download),
    longList(h("ol", { class: "groups" }), groups, SHOWN_GROUPS, groupItem),
  ];
}

export function duplicatesPanel() {
  const output = h("div");
  const download = downloadButton("Download all rows with their groups", () => engine.groupsFile());
  const groups = live({
    body: output,
    job: { name: "duplicates", label: () => "Finding duplicates", onCancel },
    answer: (ignore: (typeof IGNORABLE)[number][]) => engine.groupRecords(ignore),
    show: (answer) => fill(output, groupList(answer, download)),
  });
  const boxes = IGNORABLE.map(() => h("input", { type: "checkbox", onchange: find }));
  const labels = IGNORABLE.map((kind, index) => h("label", {}, boxes[index], `Ignore ${kind}s`));
  const start = h("button", { onclick: find }, "Find duplicates");

  function find(): void {
    if (document.activeElement === start) boxes[boxes.length - 1].focus();
    start.hidden = true;
    groups.ask(IGNORABLE.filter((_, index) => boxes[index].checked));
  }

  function clear(): void {
    groups.drop();
    fill(output);
    start.hidden = false;
  }

  function onCancel(): void {
    clear();
    start.focus();
  }

  /** Starts again for new records. */
  function reset(recordCount: number): void {
    clear();
    if (recordCount <= MAX_UNASKED_RECORDS) find();
  }

  const hint = "Only records that say the same are grouped. Each is scored against its group’s first.";
  const controls = h("div", { class: "switches" }, labels, start);
  return { element: section("duplicates", "Duplicates", hint, controls, groups.element), reset };
}
