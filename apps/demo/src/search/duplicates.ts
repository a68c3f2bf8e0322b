import { engine } from "../engine.js";
import { type Child, fill, h } from "../ui/dom.js";
import { live } from "../ui/live.js";
import { longList } from "../ui/long-list.js";
import { counted } from "../ui/numbers.js";
import { scoreText } from "../ui/score.js";
import { note, section } from "../ui/view.js";
import type { GroupsAnswer } from "../worker/search.js";
import { downloadButton } from "./download.js";
import { recordRow } from "./hits.js";

/** More records than this take long enough that the user should ask. */
const MAX_UNASKED_RECORDS = 500;
const SHOWN_GROUPS = 10;
const SHOWN_MEMBERS = 8;
const IGNORABLE = ["number", "name"] as const;

function groupItem(members: GroupsAnswer["groups"][number]): HTMLElement {
  const row = (member: (typeof members)[number]) => {
    const score = member === members[0] ? h("span", { class: "badge" }, "first") : scoreText(member.score);
    return recordRow(member.id, score, h("p", { class: "prose" }, member.text));
  };
  return h("li", {}, longList(h("ul", { class: "records" }), members, SHOWN_MEMBERS, row));
}

function groupList({ groups, file }: GroupsAnswer): Child {
  if (groups.length === 0) return note("No two records mean the same.");
  const extra = groups.reduce((sum, members) => sum + members.length - 1, 0);
  const summary = `${counted(extra, "duplicate")} in ${counted(groups.length, "group")}`;
  const download = downloadButton("Download all rows with their groups", file);
  return [
    h("div", { class: "toolbar" }, h("p", { class: "hint", role: "status" }, summary), download),
    longList(h("ol", { class: "groups" }), groups, SHOWN_GROUPS, groupItem),
  ];
}

export function duplicatesPanel() {
  const output = h("div");
  const groups = live(
    output,
    (ignore: (typeof IGNORABLE)[number][]) => engine.groupRecords(ignore),
    (answer) => fill(output, groupList(answer)),
  );
  const boxes = IGNORABLE.map(() => h("input", { type: "checkbox", onchange: find }));
  const labels = IGNORABLE.map((kind, index) => h("label", {}, boxes[index], `Ignore ${kind}s`));
  const start = h("button", { onclick: find }, "Find duplicates");

  function find(): void {
    start.hidden = true;
    groups.element.hidden = false;
    engine.abandonGrouping();
    groups.ask(IGNORABLE.filter((_, index) => boxes[index].checked));
  }

  /** Starts again for new records. */
  function reset(recordCount: number): void {
    groups.drop();
    fill(output);
    start.hidden = false;
    groups.element.hidden = true;
    if (recordCount <= MAX_UNASKED_RECORDS) find();
  }

  const hint = "Each record is scored against its group’s first. Records in conflict are kept apart.";
  const controls = h("div", { class: "switches" }, labels, start);
  return { element: section("duplicates", "Duplicates", hint, controls, groups.element), reset };
}
