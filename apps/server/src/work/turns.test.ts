import { expect, test } from "vitest";
import { Turns } from "./turns.js";

/** The order in which jobs that wait together are run. A name is the expected time, after "w" for a write. */
async function orderOf(names: string[]) {
  const turns = new Turns(1);
  const order = [];
  const run = (name) =>
    turns.run(async () => order.push(name), { expectedMs: Number(name.replace("w", "")), isWrite: name[0] === "w" });
  await Promise.all(["0", ...names].map(run));
  return order.slice(1);
}

test("a small job passes any number of large ones", async () => {
  expect((await orderOf([...Array(200).fill("400"), "1"]))[0]).toBe("1");
});

test("a large job is passed by no more work than its own", async () => {
  expect((await orderOf(["400", ...Array(200).fill("10")])).indexOf("400")).toBe(40);
});

test("no write passes a write", async () => {
  expect(await orderOf(["900", "w500", "w1", "2"])).toEqual(["2", "w500", "w1", "900"]);
});
