// Checks each publishable workspace the way that its users will get it: packed, then installed alone.
//
//   npm run check:packages [-- NAME...]      (after a build)
import { mkdtemp, rm } from "node:fs/promises";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { checkInstalled } from "./packages/installed.js";
import { checkTarball, describeSize, pack } from "./packages/tarball.js";
import { chooseWorkspaces, publicWorkspaces, type Workspace, withDependencies } from "./packages/workspaces.js";

const all = await publicWorkspaces();
const chosen = chooseWorkspaces(all, process.argv.slice(2));
const scratch = await mkdtemp(join(tmpdir(), "samesense-packages-"));

try {
  const tarballs = await pack([...new Set(chosen.flatMap((each) => withDependencies(each, all)))], scratch);

  async function check(workspace: Workspace) {
    const needed = withDependencies(workspace, all).flatMap(({ name }) =>
      tarballs.filter((each) => each.name === name),
    );
    const faults = [
      ...(await checkTarball(workspace, needed)),
      ...(await checkInstalled(workspace, needed, await mkdtemp(join(scratch, "install-")))),
    ];
    console.log(`${faults.length > 0 ? "FAIL" : "ok  "} ${workspace.name} (${describeSize(needed[0].size)})`);
    for (const fault of faults) console.log(fault.trimEnd().replace(/^/gm, "       "));
    if (faults.length > 0) process.exitCode = 1;
  }

  // The lanes share one iterator, so each takes the next workspace that is free.
  const queue = chosen.values();
  const lane = async () => {
    for (const workspace of queue) await check(workspace);
  };
  await Promise.all(Array.from({ length: Math.min(4, availableParallelism()) }, lane));
} finally {
  await rm(scratch, { recursive: true, force: true });
}
